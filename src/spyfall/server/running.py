"""The server's life on a listening socket, from opening the store to a clean shutdown."""

import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from spyfall.server import limits
from spyfall.server.app import make_app
from spyfall.server.options import Options

SHUTDOWN_SECONDS = 3
_BACKLOG = 4096  # After a restart, every phone knocks at once.
_UNREAD_MILLISECONDS = 60_000

_Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


@asynccontextmanager
async def running(options: Options, listener: socket.socket) -> AsyncIterator[web.Application]:
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Ends a plain HTTP connection that never reads its answer.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    runner = web.AppRunner(
        make_app(options),
        access_log=None,  # It would hold every room's code.
        auto_decompress=False,  # A small body could stand for a huge one.
        keepalive_timeout=limits.IDLE_CONNECTION_SECONDS,
        shutdown_timeout=SHUTDOWN_SECONDS,
    )
    await runner.setup()
    if runner.server:
        runner.server.request_handler = _expecting_little(runner.server.request_handler)
    try:
        await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        yield runner.app
    finally:
        await runner.cleanup()


def _expecting_little(handler: _Handler) -> _Handler:
    """aiohttp answers an Expect header before any middleware runs, with a 500 if it is not ASCII."""

    async def refuse() -> web.StreamResponse:
        return web.Response(status=417)

    return lambda request: handler(request) if request.headers.get("Expect", "").isascii() else refuse()
