"""Six phones on six sockets, in a room of the game or of the relay."""

import asyncio
import secrets
import time
from random import Random
from typing import NamedTuple

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse

from bench.load.players import QUESTION, Json, Players

PHONES = 6
PATIENCE_SECONDS = 60
# No clock runs out during a run, so whatever a phone is sent is the outcome of a tap.
_UNHURRIED = {"settings": {"mode": "written", "seconds": 3600}, "house": {"more_time": True}}


class Action(NamedTuple):
    kind: str
    seconds: float  # From the tap to the last phone.
    size: int  # Of all that the six phones were sent, with the frames' headers.


class RelayRoom:
    def __init__(self, session: ClientSession, number: int) -> None:
        self._session = session
        self._number = number
        self._rng = Random(number)
        self._phones: dict[str, ClientWebSocketResponse] = {}
        self._listeners: list[asyncio.Task[None]] = []
        self._heard: list[str] = []
        self._last_heard: asyncio.Future[float] | None = None

    async def open(self) -> None:
        for phone in range(PHONES):
            self._keep(str(phone), await self._session.ws_connect(f"/api/rooms/{self._number}/socket"))

    async def act(self) -> Action:
        seat, command = self._next_tap()
        tap = msgspec.json.encode(command | {"id": secrets.token_hex(5)}).decode()
        self._heard, self._last_heard = [], asyncio.get_running_loop().create_future()
        tapped = time.perf_counter()
        await self._phones[seat].send_str(tap)
        async with asyncio.timeout(PATIENCE_SECONDS):
            seconds = await self._last_heard - tapped
        self._read(self._heard)
        sizes = [len(message.encode()) for message in self._heard]
        return Action(command["type"], seconds, sum(size + (2 if size < 126 else 4) for size in sizes))

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._phones.values()), *self._listeners)

    def _keep(self, seat: str, socket: ClientWebSocketResponse) -> None:
        async def listen() -> None:
            async for message in socket:
                self._heard.append(message.data)
                over = len(self._heard) == PHONES or '"error":' in message.data
                if over and self._last_heard and not self._last_heard.done():
                    self._last_heard.set_result(time.perf_counter())

        self._phones[seat] = socket
        self._listeners.append(asyncio.create_task(listen()))

    @property
    def can_wait(self) -> bool:
        return True

    def _next_tap(self) -> tuple[str, Json]:
        return str(self._rng.randrange(PHONES)), {"type": "ask", "target": "p2", "text": QUESTION}

    def _read(self, messages: list[str]) -> None:
        pass


class GameRoom(RelayRoom):
    def __init__(self, session: ClientSession, number: int, questions_a_round: int) -> None:
        super().__init__(session, number)
        self.players = Players(questions_a_round, self._rng)
        self._address = {"X-Forwarded-For": f"2001:db8:{number:x}::1"}

    async def open(self) -> None:
        host, *guests = tokens = [secrets.token_urlsafe(24) for _ in range(PHONES)]
        room = "/api/rooms/" + (await self._post("/api/rooms", host, {"name": "Ana"}))["code"]
        await self._post(f"{room}/commands", host, {"type": "configure", "id": "1", **_UNHURRIED})
        for guest, name in zip(guests, ("Luis", "Marta", "Pablo", "Elena", "María José"), strict=True):
            await self._post(f"{room}/commands", guest, {"type": "join", "id": "1", "name": name})
        for token in tokens:
            socket = await self._session.ws_connect(f"{room}/socket", headers=self._address)
            await socket.send_json({"token": token, "lang": "es"})
            self.players.view = (await socket.receive_json())["view"]
            self._keep(self.players.view["you"][0], socket)

    @property
    def can_wait(self) -> bool:
        """Whether it can be left alone while thousands of other rooms are opened."""
        return self.players.view["countdown"] is None

    async def _post(self, path: str, token: str, body: Json) -> Json:
        headers = self._address | {"Authorization": f"Bearer {token}"}
        async with self._session.post(path, json=body, headers=headers, raise_for_status=True) as response:
            view: Json = await response.json()
            return view

    def _next_tap(self) -> tuple[str, Json]:
        seat, command = self.players.next_tap()
        return seat, command | {"step": self.players.view["step"]}

    def _read(self, messages: list[str]) -> None:
        heard = [msgspec.json.decode(message) for message in messages]
        if sum("ack" in message for message in heard) != 1 or any("error" in message for message in heard):
            raise RuntimeError(f"An action was not one patch to each phone: {messages}")
        for message in heard:
            self.players.hear(message["patch"], public_too="ack" in message)
