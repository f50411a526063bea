"""The parts of the server, put together."""

from collections.abc import AsyncIterator

from aiohttp import web

from spyfall.rules.refusal import Refused
from spyfall.server import page_routes, room_routes, sockets
from spyfall.server.hub import Hub
from spyfall.server.options import Options
from spyfall.server.refusal import Trouble
from spyfall.server.requests import HUB, OPTIONS, refusals
from spyfall.store.opening import open_store


def make_app(options: Options) -> web.Application:
    app = web.Application(middlewares=[refusals])
    app[OPTIONS] = options
    app.cleanup_ctx.append(_hub)
    app.on_shutdown.append(_dismiss_everybody)
    for module in (
        room_routes,
        sockets,
        page_routes,
    ):  # The page goes last: it takes any word as a room code.
        app.add_routes(module.routes)
    return app


async def _hub(app: web.Application) -> AsyncIterator[None]:
    store = await open_store(app[OPTIONS].store)
    app[HUB] = Hub(store)
    yield
    await app[HUB].close()
    await store.close()


async def _dismiss_everybody(app: web.Application) -> None:
    for table in app[HUB].tables.values():
        table.audience.dismiss(Refused(Trouble.STORE_UNAVAILABLE))
