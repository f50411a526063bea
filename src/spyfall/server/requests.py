"""What every route needs from a request: its device, language, body and room; and how it is answered."""

import re
from base64 import urlsafe_b64encode
from hashlib import sha256

from aiohttp import web
from aiohttp.typedefs import Handler

from spyfall.room.state import Device
from spyfall.rules.refusal import Refused
from spyfall.server.audience import encode
from spyfall.server.hub import Hub
from spyfall.server.options import Options
from spyfall.server.refusal import Language, Trouble, explain, preferred_language, status_of
from spyfall.server.table import Table
from spyfall.store.protocol import Unavailable

MAX_MESSAGE_BYTES = 16 * 1024
COMPRESS_FROM_BYTES = 600

HUB = web.AppKey("hub", Hub)
OPTIONS = web.AppKey("options", Options)

_TOKEN = re.compile(r"[A-Za-z0-9_.~-]{22,128}")


def device_for(token: str) -> Device:
    """Only this hash is ever stored, so a copy of the store opens no seat."""
    if not _TOKEN.fullmatch(token):
        raise Refused(Trouble.BAD_TOKEN)
    return urlsafe_b64encode(sha256(token.encode()).digest()[:15]).decode()


def device_of(request: web.Request) -> Device:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return device_for(token.strip() if scheme.lower() == "bearer" else "")


def visitor_of(request: web.Request) -> Device | None:
    try:
        return device_of(request)
    except Refused:
        return None


def language_of(request: web.Request) -> Language:
    return preferred_language(request.query.get("lang") or request.headers.get("Accept-Language", ""))


async def body_of(request: web.Request, most: int = MAX_MESSAGE_BYTES) -> bytes:
    if (request.content_length or 0) > most:
        raise Refused(Trouble.TOO_LARGE, most=most)
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > most:
            raise Refused(Trouble.TOO_LARGE, most=most)
    return bytes(body)


async def table_of(request: web.Request) -> Table:
    return await request.app[HUB].table(request.match_info["code"])


def json_response(content: object, status: int = 200) -> web.Response:
    body = encode(content)
    response = web.Response(
        body=body, status=status, content_type="application/json", headers={"Cache-Control": "no-store"}
    )
    if len(body) >= COMPRESS_FROM_BYTES:
        response.enable_compression()
    return response


def as_refusal(error: Refused | Unavailable) -> Refused:
    return error if isinstance(error, Refused) else Refused(Trouble.STORE_UNAVAILABLE)


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refused, Unavailable) as error:
        refusal = as_refusal(error)
    except web.HTTPNotFound:
        refusal = Refused(Trouble.NO_SUCH_ROUTE)
    except web.HTTPMethodNotAllowed:
        refusal = Refused(Trouble.WRONG_METHOD)
    return json_response({"error": explain(refusal, language_of(request))}, status_of(refusal))
