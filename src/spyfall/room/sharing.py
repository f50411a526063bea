"""Seats on a shared phone, and seats that move to another. Whatever could be used to snoop is made public."""

from typing import Literal

from msgspec.structs import replace

from spyfall.room import seating
from spyfall.room.refusal import Objection
from spyfall.room.state import Device, Moment, Notice, Room, SeatRequest
from spyfall.rules.phases import Questions
from spyfall.rules.refusal import Reason, Refused
from spyfall.rules.settings import Seat

REQUEST_SECONDS = 120
MAX_REQUESTS = 4


def open_card(room: Room, seat: Seat) -> Room:
    return room if seat in room.opened else replace(room, opened=(*room.opened, seat))


def look(room: Room, seat: Seat) -> Room:
    """One look while the cards go round is free; any other is announced."""
    room.match.current_round().check_playing(seat)
    free = room.match.phase == "cards" and seat not in room.opened
    return open_card(room, seat) if free else _announce(room, "look", seat)


def claim(room: Room, seat: Seat) -> Room:
    """Announce that a seat is about to try `reveal`. The card is not read, so the notice tells nothing."""
    round_ = room.match.current_round()
    round_.during(Questions)
    round_.check_playing(seat)
    return _announce(room, "claim", seat)


def request_seat(room: Room, device: Device, seat: Seat, moment: Moment) -> Room:
    if seat not in room.players:
        raise Refused(Reason.NO_SUCH_PLAYER)
    if room.players[seat].bot or room.players[seat].device == device:
        raise Refused(Objection.SEAT_CANNOT_MOVE)
    others = [request for request in room.seat_requests if request.device != device]
    # Both screens show the number, so that the approver can tell a friend's request from a stranger's.
    taken = {request.number for request in room.seat_requests}
    number = moment.rng.choice([number for number in range(100, 1000) if number not in taken])
    request = SeatRequest(number, device, seat, moment.now + REQUEST_SECONDS)
    farewells = {other: why for other, why in room.farewells.items() if other != device}
    return replace(room, seat_requests=(*others, request)[-MAX_REQUESTS:], farewells=farewells)


def approve_move(room: Room, device: Device, number: int, now: float) -> Room:
    request = _request(room, number)
    _check_approver(room, device, request)
    player = room.players[request.seat]
    beside = next(iter(room.seats_of(request.device)), None)
    room = replace(
        room,
        players={**room.players, request.seat: replace(player, device=request.device)},
        seat_requests=tuple(other for other in room.seat_requests if other.seat != request.seat),
    )
    room = _announce(seating.settle(room, now), "moved", request.seat, beside)
    return seating.bid_farewell(room, player.device, "moved")


def deny_move(room: Room, device: Device, number: int) -> Room:
    request = _request(room, number)
    if device != request.device:
        _check_approver(room, device, request)
        room = seating.bid_farewell(room, request.device, "denied")
    return replace(room, seat_requests=tuple(other for other in room.seat_requests if other != request))


def advance(room: Room, now: float) -> Room:
    if not room.seat_requests or room.seat_requests[0].expires > now:
        return room
    return replace(room, seat_requests=tuple(left for left in room.seat_requests if left.expires > now))


def _request(room: Room, number: int) -> SeatRequest:
    for request in room.seat_requests:
        if request.number == number:
            return request
    raise Refused(Objection.NO_SUCH_REQUEST)


def _check_approver(room: Room, device: Device, request: SeatRequest) -> None:
    if not {request.seat, room.host} & set(room.seats_of(device)):
        raise Refused(Objection.NOT_YOURS_TO_APPROVE)


def _announce(
    room: Room, kind: Literal["look", "claim", "moved"], seat: Seat, beside: Seat | None = None
) -> Room:
    times = sum(notice.times for notice in room.notices if (notice.kind, notice.seat) == (kind, seat))
    others = [notice for notice in room.notices if (notice.kind, notice.seat) != (kind, seat)]
    before_deal = kind == "moved" and not room.match.in_round
    return replace(room, notices=(*others, Notice(kind, seat, times + 1, beside, before_deal)))
