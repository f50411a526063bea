"""What a device sees: one public part that is the same for all, and a private part with its own cards."""

from msgspec import Struct
from msgspec.structs import replace

from spyfall.room import presence, seat_moves, succession
from spyfall.room.state import Device, Room
from spyfall.rules import view as game
from spyfall.rules.clock import Clock
from spyfall.rules.view import Clocks, View


class PublicView(Struct, frozen=True, gc=False):
    """The public part. The clocks stand apart because their reading changes when nothing else has."""

    standing: View
    moves: View  # The few fields that change while a phase lasts. They override `standing`.
    clocks: Clocks
    room: Room

    @property
    def fields(self) -> View:
        return self.standing | self.moves


def public(room: Room, earlier: PublicView | None = None) -> PublicView:
    """Most commands are a move that changes little, so the rest of an `earlier` view is used again."""
    clocks = game.clocks(room.match)
    if room.stage.beats and clocks.clock:  # It waits for the ceremony, so no screen may count it down.
        clocks = Clocks(Clock(clocks.clock.seconds))
    moves = game.moves(room.match)
    if earlier and _only_moves_apart(earlier.room, room):
        return PublicView(earlier.standing, moves, clocks, room)
    return PublicView(_about_the_room(room) | _people(room) | game.standing(room.match), moves, clocks, room)


def _only_moves_apart(before: Room, after: Room) -> bool:
    """It names what may differ, so a field that is added to the room is compared without being listed."""
    old, new = before.match.round, after.match.round
    if old is None or new is None or type(old.phase) is not type(new.phase):
        return False
    return after == replace(
        before,
        match=replace(before.match, round=replace(old, phase=new.phase, transcript=new.transcript)),
        presence=after.presence if presence.only_renewed(before, after) else before.presence,
        applied=after.applied,
        applied_by=after.applied_by,
        opened=after.opened,
    )


def _about_the_room(room: Room) -> View:
    return {
        "code": room.code,
        "step": room.step,
        "deals": room.deals,
        "departed": room.departed,
        "departed_faces": room.departed_faces,
        "locked": room.locked,
        "call_url": room.call_url,
        "bot_level": room.bot_level,
        "deck": {"in_play": room.deck_in_play.edition, "chosen": room.deck.edition},
        "notices": room.notices,
        "remarks": room.remarks,
        "events": room.events,
        "void_cause": room.void_cause,
        "early_end": room.early_end,
        "tv": room.stage.tv,
        "ceremony": room.stage.beats[0] if room.stage.beats else None,
    }


def _people(room: Room) -> View:
    scores = room.match.scores
    return {
        "host": room.host,
        "host_away": presence.host_is_away(room),
        "may_take_over": succession.may_take_over(room),
        "table_away": any(seat_moves.table_away(room, device) for device in room.presence),
        "players": [
            {"id": seat, "name": player.name, "score": scores[seat], "face": player.face}
            for seat, player in room.players.items()
        ],
        "bots": [seat for seat, player in room.players.items() if player.device not in room.presence],
        "offline": [
            seat
            for seat, player in room.players.items()
            if player.device in room.presence and room.presence[player.device].state != "online"
        ],
        "seat_requests": [
            {
                "number": request.number,
                "seat": request.seat,
                "beside": room.seats_of(request.device),
                "approvers": seat_moves.approvers(room, request),
            }
            for request in room.seat_requests
        ],
    }


def private(room: Room, device: Device | None) -> View:
    seats = room.seats_of(device)
    return {
        "you": seats,
        "cards": game.own_cards(room.match, seats),
        "farewell": room.farewells.get(device or ""),
        "your_request": next((asked.number for asked in room.seat_requests if asked.device == device), None),
    }


def private_may_differ(before: Room, after: Room) -> bool:
    """Decided without reading a card, so that being sent a private part tells a device nothing."""
    return (
        before.deals != after.deals
        or (before.match.round is None) != (after.match.round is None)
        or (before.players is not after.players and before.players != after.players)
        or before.farewells != after.farewells
        or before.seat_requests != after.seat_requests
    )


def view(room: Room, device: Device | None, now: float) -> View:
    seen = public(room)
    return {**seen.fields, **seen.clocks.at(now), **private(room, device)}


def changes(before: PublicView, after: PublicView, now: float) -> View:
    """The top-level fields that differ. A transcript that has only grown sends just its new `lines`."""
    same_standing = before.standing is after.standing
    old, fields = (before.moves, after.moves) if same_standing else (before.fields, after.fields)
    patch = {name: new for name, new in fields.items() if new is not old[name] and new != old[name]}
    said = len(old["transcript"])
    if "transcript" in patch and patch["transcript"][:said] == old["transcript"]:
        patch["lines"] = patch.pop("transcript")[said:]
    if after.clocks != before.clocks:
        patch |= after.clocks.at(now)
    return patch
