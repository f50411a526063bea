"""The parts of the server, put together."""

from collections.abc import AsyncIterator

from aiohttp import web

from spyfall.server import bot_routes, health_routes, pack_routes, page_routes, polling, room_routes, sockets
from spyfall.server.connections import Connections
from spyfall.server.headers import finish_headers
from spyfall.server.hub import Hub
from spyfall.server.options import Options
from spyfall.server.rates import Limiter
from spyfall.server.requests import CONNECTIONS, HUB, LIMITER, OPTIONS, answering
from spyfall.store.opening import open_store


def make_app(options: Options) -> web.Application:
    app = web.Application(middlewares=[answering])
    app[OPTIONS] = options
    app[LIMITER] = Limiter(enabled=options.rate_limits)
    app[CONNECTIONS] = Connections(limited=options.rate_limits)
    app.on_response_prepare.append(finish_headers)
    app.cleanup_ctx.append(_hub)
    app.cleanup_ctx.append(pack_routes.lifetime)
    app.on_shutdown.append(_dismiss_everybody)
    for module in (
        health_routes,
        room_routes,
        bot_routes,
        pack_routes,
        polling,
        sockets,
        page_routes,
    ):  # The page goes last: it takes any word as a room code.
        app.add_routes(module.routes)
    return app


async def _hub(app: web.Application) -> AsyncIterator[None]:
    store = await open_store(app[OPTIONS].store)
    app[HUB] = Hub(store, app[OPTIONS].max_rooms)
    app[HUB].spawn(app[CONNECTIONS].call_the_roll())
    yield
    await app[HUB].close()
    await store.close()


async def _dismiss_everybody(app: web.Application) -> None:
    app[CONNECTIONS].dismiss_all()
