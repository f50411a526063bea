"""A device on a WebSocket: a full view first, then patches, and an answer to each command."""

import struct
import time
from asyncio import Transport

import msgspec
from aiohttp import WSMsgType, web

from spyfall.room import commands
from spyfall.room.state import Device
from spyfall.room.view import view
from spyfall.rules.refusal import Refused
from spyfall.server.audience import encode
from spyfall.server.refusal import explain, preferred_language
from spyfall.server.requests import HUB, MAX_MESSAGE_BYTES, as_refusal, device_for, language_of, table_of
from spyfall.server.table import Table
from spyfall.store.protocol import Unavailable

HELLO_SECONDS = 5
HEARTBEAT_SECONDS = 25
MAX_UNSENT_BYTES = 512 * 1024
PING, PONG = '{"type":"ping"}', b'{"pong":true}'

routes = web.RouteTableDef()


class Hello(msgspec.Struct):
    token: str
    lang: str = ""


class _WithId(msgspec.Struct):
    id: str


_hellos = msgspec.json.Decoder(Hello)
_ids = msgspec.json.Decoder(_WithId)


class Line:
    """One open socket."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse, transport: Transport) -> None:
        self.device: Device = ""
        self.language = language_of(request)
        self._socket = socket
        self._transport = transport

    def send(self, message: bytes) -> None:
        # Straight to the transport, because aiohttp's own send would wait for a slow reader.
        if self._transport.is_closing() or self._socket.closed:
            return
        if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._transport.abort()
        else:
            self._transport.write(_text_frame(message))

    def dismiss(self, refusal: Refused) -> None:
        self.send(encode({"error": explain(refusal, self.language)}))
        self._transport.close()


def _text_frame(message: bytes) -> bytes:
    size = len(message)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + message
    if size < 65536:
        return struct.pack("!BBH", 0x81, 126, size) + message
    return struct.pack("!BBQ", 0x81, 127, size) + message


@routes.get("/api/rooms/{code}/socket")
async def serve_socket(request: web.Request) -> web.StreamResponse:
    socket = web.WebSocketResponse(
        compress=False, max_msg_size=MAX_MESSAGE_BYTES, heartbeat=HEARTBEAT_SECONDS
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    line = Line(request, socket, request.transport)
    try:
        first = await socket.receive(timeout=HELLO_SECONDS)
        if first.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            hello: Hello = commands.parse(first.data, _hellos)
            line.language = preferred_language(hello.lang) if hello.lang else line.language
            line.device = device_for(hello.token)
            await _converse(request, socket, line, await table_of(request))
    except (Refused, Unavailable) as error:
        line.send(encode({"error": explain(as_refusal(error), line.language)}))
    except TimeoutError:
        pass
    await socket.close()
    return socket


async def _converse(request: web.Request, socket: web.WebSocketResponse, line: Line, table: Table) -> None:
    await table.refresh(line.device)
    line.send(encode({"view": view(table.room, line.device, time.time())}))
    table.audience.add(line)
    try:
        async for message in socket:
            if message.data == PING:
                line.send(PONG)
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                line.send(encode(await _answer(table, line, message.data)))
    finally:
        request.app[HUB].stop_watching(table, line, time.time())


async def _answer(table: Table, line: Line, message: str | bytes) -> dict[str, object]:
    try:
        command = commands.parse(message)
        await table.command(line.device, command)
    except (Refused, Unavailable) as error:
        return {"ack": _id_in(message), "error": explain(as_refusal(error), line.language)}
    return {"ack": command.id}


def _id_in(message: str | bytes) -> str | None:
    try:
        return str(commands.parse(message, _ids).id)
    except Refused:
        return None
