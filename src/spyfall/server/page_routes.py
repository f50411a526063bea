"""The app itself: its page, its files and its QR codes. Every address in them is relative, for sub-paths."""

import html
import io
import re
from urllib.parse import quote

import segno
from aiohttp import web

from spyfall.room.refusal import Objection
from spyfall.room.text import checked_link
from spyfall.rules.refusal import Refused
from spyfall.server.assets import Asset, asset, bundle
from spyfall.server.requests import OPTIONS

_FOR_GOOD = "public, max-age=31536000, immutable"
_LOOPBACK = re.compile(r"(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?", re.IGNORECASE)

routes = web.RouteTableDef()


def _respond(request: web.Request, file: Asset, cache_control: str) -> web.Response:
    headers = {"Content-Type": file.content_type, "Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.gzipped) < len(file.plain):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


def _address_for_phones(request: web.Request) -> str:
    """Empty when the address that this browser used is as good as any."""
    options = request.app[OPTIONS]
    on_this_machine = _LOOPBACK.fullmatch(request.host)
    return options.public_url or (options.lan_url if on_this_machine else None) or ""


@routes.get("/")
@routes.get("/{code:[A-Za-z0-9]+}")
async def page(request: web.Request) -> web.Response:
    stamp, assets = bundle()
    text = assets["index.html"].plain.decode()
    text = text.replace("{static}", f"static/{stamp}").replace(
        "{address}", html.escape(_address_for_phones(request))
    )
    return _respond(request, asset("index.html", text.encode()), "no-cache")


@routes.get("/{code:[A-Za-z0-9]+}/")
async def page_with_slash(request: web.Request) -> web.Response:
    query = f"?{quote(request.query_string, safe='=&')}" if request.query_string else ""
    return web.Response(status=308, headers={"Location": f"../{request.match_info['code']}{query}"})


@routes.get("/static/{stamp}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    stamp, assets = bundle()
    file = assets.get(request.match_info["name"])
    if file is None or request.match_info["name"] == "index.html":
        raise web.HTTPNotFound
    # A page opened before an upgrade still gets the files it loads late, but must not keep them.
    return _respond(request, file, _FOR_GOOD if request.match_info["stamp"] == stamp else "no-store")


@routes.get("/api/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    link = checked_link(request.query.get("link", ""))
    if link is None:
        raise Refused(Objection.MALFORMED, cause="link")
    drawing = io.BytesIO()
    segno.make_qr(link).save(drawing, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return _respond(request, asset("qr.svg", drawing.getvalue()), _FOR_GOOD)
