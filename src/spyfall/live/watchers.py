"""The devices that are watching a room from this process, and what each is sent when it changes."""

from collections.abc import KeysView
from typing import Protocol

from spyfall.live import limits
from spyfall.live.cards import padded_private
from spyfall.live.messages import encode
from spyfall.live.refusals import ServerReason
from spyfall.room import presence, view
from spyfall.room.state import Device, Room
from spyfall.rules.refusal import Refused
from spyfall.rules.view import View


class Watcher(Protocol):
    device: Device
    language: str
    takes_arrivals: bool

    def send(self, message: bytes) -> None:
        """Never waits: a slow phone must not delay the others."""

    def dismiss(self, refusal: Refused) -> None: ...


class Watchers:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._public = view.public(room)
        self._watchers: dict[Device, list[Watcher]] = {}
        self.renewal_due: float | None = None  # Of the first of their leases.

    @property
    def devices(self) -> KeysView[Device]:
        return self._watchers.keys()

    @property
    def everyone(self) -> list[Watcher]:
        return [watcher for watchers in self._watchers.values() for watcher in watchers]

    def admit(self, watcher: Watcher) -> None:
        """Spectators have a limit of their own, so they never keep a player out."""
        own = self._watchers.get(watcher.device, [])
        if len(own) >= limits.CONNECTIONS_PER_DEVICE:  # The oldest is the likeliest to be dead already.
            self._turn_out(own[0], ServerReason.TOO_MANY_CONNECTIONS)
        spectators = [each for each in self.everyone if each.device not in self._room.presence]
        for surplus in spectators[limits.SPECTATORS_PER_ROOM :]:  # Players have left since they came in.
            self._turn_out(surplus, ServerReason.TOO_MANY_SPECTATORS)
        if watcher.device not in self._room.presence and len(spectators) >= limits.SPECTATORS_PER_ROOM:
            raise Refused(ServerReason.TOO_MANY_SPECTATORS)
        self._watchers.setdefault(watcher.device, []).append(watcher)
        self._look_at_leases()

    def remove(self, watcher: Watcher) -> None:
        own = [each for each in self._watchers.get(watcher.device, ()) if each is not watcher]
        if own:
            self._watchers[watcher.device] = own
        else:
            self._watchers.pop(watcher.device, None)
            self._look_at_leases()

    def dismiss(self, refusal: Refused) -> None:
        for watcher in self.everyone:
            watcher.dismiss(refusal)

    def show(self, room: Room, card_bytes: int, now: float) -> None:
        before, public = self._public, view.public(room, self._public)
        patch = view.changes(before, public, now)
        self._room, self._public = room, public
        if room.presence is not before.room.presence:
            self._look_at_leases()
        if view.private_may_differ(before.room, room):
            for watcher in self.everyone:
                common = _with_arrivals(patch, before) if watcher.takes_arrivals else patch
                private = padded_private(room, watcher.device, watcher.language, card_bytes)
                watcher.send(encode({"patch": common | private}))
        elif patch:
            message = encode({"patch": patch})
            for watchers in self._watchers.values():
                for watcher in watchers:
                    watcher.send(message)

    def _look_at_leases(self) -> None:
        self.renewal_due = presence.renewal_due(self._room, self._watchers)

    def _turn_out(self, watcher: Watcher, why: ServerReason) -> None:
        self.remove(watcher)
        watcher.dismiss(Refused(why))


def _with_arrivals(patch: View, before: view.PublicView) -> View:
    """Or filling a table of twelve would send its players six times over."""
    seated = before.standing["players"]
    if "players" not in patch or patch["players"][: len(seated)] != seated:
        return patch
    others = {name: field for name, field in patch.items() if name != "players"}
    return others | {"arrivals": patch["players"][len(seated) :]}
