"""The HTTP API of a room."""

import asyncio
import time
from contextlib import suppress

import msgspec
from aiohttp import web

from spyfall.packs.builtin import question_ideas
from spyfall.room import commands
from spyfall.room.state import Device
from spyfall.room.view import view
from spyfall.rules.refusal import Refused
from spyfall.server.refusal import preferred_language
from spyfall.server.requests import HUB, body_of, device_of, json_response, table_of, visitor_of
from spyfall.server.table import Table

POLL_SECONDS = 20  # Under the 30 s after which many proxies give up on a request.

routes = web.RouteTableDef()


class NewRoom(msgspec.Struct):
    name: str = ""
    tv: bool = False


class Poll:
    """A device that waits for the next change with an HTTP request, where sockets do not get through."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.news = asyncio.Event()

    def send(self, message: bytes) -> None:
        self.news.set()

    def dismiss(self, refusal: Refused) -> None:
        self.news.set()


_new_rooms = msgspec.json.Decoder(NewRoom)


def view_response(table: Table, device: Device | None, status: int = 200) -> web.Response:
    response = json_response(view(table.room, device, time.time()), status)
    # Answers can overtake each other; the version lets a phone keep the later one.
    response.headers["Room-Version"] = str(table.version)
    return response


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[HUB].store.check()
    return json_response({"ok": True})


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    device = device_of(request)
    wanted: NewRoom = commands.parse(await body_of(request), _new_rooms)
    table = await request.app[HUB].create(device, None if wanted.tv else wanted.name)
    return view_response(table, device, 201)


@routes.get("/api/rooms/{code}")
async def show_room(request: web.Request) -> web.Response:
    table, device = await table_of(request), visitor_of(request)
    await table.refresh(device)
    return view_response(table, device)


@routes.get("/api/rooms/{code}/updates")
async def wait_for_change(request: web.Request) -> web.Response:
    table, poll = await table_of(request), Poll(device_of(request))
    table.audience.add(poll)
    try:
        await table.refresh()
        if request.query.get("after") == str(table.version):
            with suppress(TimeoutError):
                await asyncio.wait_for(poll.news.wait(), POLL_SECONDS)
        return view_response(table, poll.device)
    finally:
        request.app[HUB].stop_watching(table, poll, time.time())


@routes.post("/api/rooms/{code}/commands")
async def take_command(request: web.Request) -> web.Response:
    device, table = device_of(request), await table_of(request)
    await table.command(device, commands.parse(await body_of(request)))
    return view_response(table, device)


@routes.get("/api/rooms/{code}/locations")
async def list_locations(request: web.Request) -> web.Response:
    table = await table_of(request)
    await table.refresh(visitor_of(request))
    deck = table.room.deck_in_play
    english = preferred_language(request.query.get("lang", "")) == "en"
    return json_response(
        [
            {"id": place.id, "name": (english and place.name_en) or place.name, "picture": place.picture}
            for place in deck.locations(await table.pack(deck.pack))
        ]
    )


@routes.get("/api/ideas")
async def list_ideas(request: web.Request) -> web.Response:
    return json_response(question_ideas(preferred_language(request.query.get("lang", ""))))
