"""A device on a WebSocket: a full view first, then patches, and an answer to each command."""

import asyncio

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from spyfall.languages import negotiate
from spyfall.live.limits import MESSAGE_BYTES
from spyfall.live.live_room import LiveRoom
from spyfall.live.messages import encode, id_in, read_message
from spyfall.live.refusals import ServerReason, as_refusal
from spyfall.rules.refusal import Refused
from spyfall.server import limits
from spyfall.server.http.request import (
    LIMITER,
    METRICS,
    address_of,
    device_for,
    language_of,
    room_for,
)
from spyfall.server.transport.connections import CONNECTIONS
from spyfall.server.transport.socket_writer import SocketWriter

PINGS, PONG = (b'{"type":"ping"}', b'{"type": "ping"}'), b'{"pong":true}'
# Reading a message that has already arrived never yields, so a flood would have the process to itself.
_MESSAGES_IN_A_ROW = 16
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)

routes = web.RouteTableDef()


class Hello(msgspec.Struct):
    token: str
    lang: str = ""
    arrivals: bool = False


_hellos = msgspec.json.Decoder(Hello)


@routes.get("/api/rooms/{code}/socket", allow_head=False)
async def serve_socket(request: web.Request) -> web.StreamResponse:
    # A message somewhat over the limit is read, so that it can be refused in words; a huge one is not.
    socket = web.WebSocketResponse(compress=False, max_msg_size=2 * MESSAGE_BYTES, autoping=False, timeout=2)
    address = address_of(request)
    try:
        await socket.prepare(request)
    except (web.HTTPBadRequest, ValueError):
        raise Refused(ServerReason.SOCKET_EXPECTED) from None
    socket.headers.clear()  # They have been sent, and would be kept all evening.
    if (transport := request.transport) is None:
        return socket
    writer = SocketWriter(transport, language_of(request), request.app[METRICS].count_and_explain)
    try:
        request.app[CONNECTIONS].add(writer, address)
        await _Session(request, socket, writer, address).run()
    except Exception as error:
        writer.say_why(as_refusal(error))
    finally:
        request.app[CONNECTIONS].discard(writer)
    if transport.get_write_buffer_size():
        transport.abort()  # Closing politely would wait for ever for a device that has stopped reading.
    await socket.close(drain=False)
    return socket


class _Session:
    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, writer: SocketWriter, address: str
    ) -> None:
        self._request = request
        self._socket = socket
        self._writer = writer
        self._address = address
        self._limiter = request.app[LIMITER]

    async def run(self) -> None:
        writer = self._writer
        if not await self._hear_hello():
            return
        live = await room_for(self._request, writer.device)
        await live.refresh(writer.device)
        live.admit(writer)
        try:
            writer.send_view(encode({"view": live.view(writer.device, writer.language)}))
            await self._listen(live)
        finally:
            gone = not self._request.app[CONNECTIONS].closing
            live.stop_watching(writer, gone=gone, silent_for=writer.silent_for)

    async def _hear_hello(self) -> bool:
        writer = self._writer
        if (first := await self._first_message()) is None:
            return False
        hello: Hello = read_message(first, _hellos)
        writer.language = negotiate(hello.lang) if hello.lang else writer.language
        writer.device = device_for(hello.token)
        writer.takes_arrivals = hello.arrivals
        return True

    async def _first_message(self) -> bytes | None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                async for frame in self._socket:
                    if (message := self._content(frame)) is not None:
                        return message
                    await asyncio.sleep(0)
        except TimeoutError:
            raise Refused(ServerReason.TOO_SLOW) from None
        return None

    async def _listen(self, live: LiveRoom) -> None:
        while True:
            for _ in range(_MESSAGES_IN_A_ROW):
                if not await self._take(live, await self._socket.receive()):
                    return
            await asyncio.sleep(0)

    async def _take(self, live: LiveRoom, frame: WSMessage) -> bool:
        """Whether more may come."""
        writer = self._writer
        if frame.type in _ENDS or writer.closed:
            return False
        writer.heard()
        message = self._content(frame)
        if message is None or message in PINGS:
            self._limiter.charge(limits.PINGS, writer.device)
            if message:
                writer.send(PONG)
        else:
            await self._take_command(live, message)
        return True

    async def _take_command(self, live: LiveRoom, message: bytes) -> None:
        writer = self._writer
        writer.hold()
        try:
            self._limiter.charge(limits.COMMANDS, writer.device)
            self._limiter.charge(limits.REQUESTS, self._address)
            command = read_message(message)
            await live.command(writer.device, command)
        except Exception as error:
            writer.answer(id_in(message), as_refusal(error))
        else:
            writer.answer(command.id)

    def _content(self, frame: WSMessage) -> bytes | None:
        if frame.type is WSMsgType.TEXT:
            return str.encode(frame.data)
        if frame.type is WSMsgType.PING:
            self._writer.pong(bytes(frame.data))
        return bytes(frame.data) if frame.type is WSMsgType.BINARY else None
