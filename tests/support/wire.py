"""What the server sends to each device when a room changes."""

from spyfall.room import view


def messages(before, after, devices, now):
    """A patch for each device, or None for one that is sent nothing at all."""
    earlier = view.public(before)
    patch = view.changes(earlier, view.public(after, earlier), now)
    assert patch == view.changes(earlier, view.public(after), now), "a stale part was used again"
    if view.private_may_differ(before, after):
        return {device: patch | view.private(after, device) for device in devices}
    return dict.fromkeys(devices, patch or None)
