"""The bots of a room in play. Every process that serves the room plays them; each move counts once."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from spyfall.bots.pace import agenda
from spyfall.bots.seat import bots_in, move, reaction_key
from spyfall.live.services import Services
from spyfall.room import view
from spyfall.room.commands import AnyCommand
from spyfall.room.state import Device, Moment, Room
from spyfall.rules.pack import Pack
from spyfall.rules.refusal import Refused
from spyfall.rules.settings import Seat
from spyfall.store.protocol import Unavailable

TRY_AGAIN_SECONDS = 1.0


class RoomInPlay(Protocol):
    room: Room
    closed: bool

    async def refresh(self) -> None: ...

    async def pack(self, pack_id: str) -> Pack: ...

    async def command(self, device: Device, command: AnyCommand) -> None: ...


class BotDriver:
    def __init__(self, live: RoomInPlay, services: Services) -> None:
        self._live = live
        self._services = services
        self._reacting_to: Hashable | None = None
        self._reactions = 0

    def notice(self, room: Room) -> None:
        """Call it with every new state of the room."""
        # Most rooms have a device for each seat, which no bot has, and stop at the first test.
        awake = len(room.presence) < len(room.players) and bots_in(room) and _anybody_online(room)
        latest = reaction_key(room) if awake else None
        if latest != self._reacting_to:
            self._reacting_to, self._reactions = latest, self._reactions + 1
            if latest is not None:
                self._services.tasks.spawn(self._react(room, self._reactions, self._services.clock.now()))

    async def _react(self, room: Room, number: int, since: float) -> None:
        """A reaction that has been overtaken ends by itself: cancelling it could cut a save in half."""
        clock = self._services.clock
        for pause, seat in agenda(view.public(room).fields, bots_in(room), self._services.rng):
            await clock.sleep_until(since + pause)
            while self._is_current(number):
                try:
                    await self._act(seat, number)
                    break
                except Unavailable:
                    await clock.sleep(TRY_AGAIN_SECONDS)
                except Refused:  # Somebody else got in first. The seats after this one may still have to act.
                    break
            else:
                return

    async def _act(self, seat: Seat, number: int) -> None:
        live, services = self._live, self._services
        await live.refresh()
        room = live.room
        if not self._is_current(number) or seat not in room.players:
            return
        pack = room.deck_in_play.pack
        moment = Moment(services.clock.now(), services.rng, {pack: await live.pack(pack)})
        # A first decision loads the bots' data or indexes a pack.
        command = await services.run_slow(partial(move, room, seat, moment))
        if command and self._is_current(number):
            await live.command(room.players[seat].device, command)

    def _is_current(self, number: int) -> bool:
        return number == self._reactions and not self._live.closed


def _anybody_online(room: Room) -> bool:
    return any(lease.state == "online" for lease in room.presence.values())
