"""Serves the page and its API.

The token travels in a header, and there is no cookie. So another site's page has nothing that
the browser would send for it.
"""

import ipaddress
import logging
import os
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import quote

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from safety_monitor.console.acts import Acts
from safety_monitor.console.link import Link
from safety_monitor.console.permits import Permits
from safety_monitor.console.records import Places, Records
from safety_monitor.console.views import Views
from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import made_whole, read_text
from safety_monitor.util.paths import resource, state_file

_LOG = logging.getLogger(__name__)
_SHORTEST_TOKEN = 16
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; "
    "base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def serve(namespace: str, host: str, port: int, places: Places) -> None:
    token = _token()
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise SetupError(f"Cannot listen on {host}:{port}: {error}. Choose another port.") from None
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if not address.is_loopback:
        _LOG.warning("The console is open to the network, with no encryption. Prefer a tunnel.")
    name = socket.gethostname() if address.is_unspecified else f"[{host}]" if ":" in host else host
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), Link(namespace) as link:
        app = _application(link, Records(link, namespace, places), token)
        print(f"The console is at http://{name}:{port}/#{quote(token, safe='')}", flush=True)
        config = uvicorn.Config(
            app, lifespan="off", log_level="warning", timeout_graceful_shutdown=2
        )
        uvicorn.Server(config).run([listener])


def _application(link: Link, records: Records, token: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    page_files = {"/", *(f"/{path.name}" for path in resource("console").iterdir())}

    @app.middleware("http")
    async def guard(
        request: Request, proceed: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        given = request.headers.get("authorization", "").encode()
        is_page = request.scope["path"] in page_files
        if is_page or secrets.compare_digest(given, f"Bearer {quote(token, safe='')}".encode()):
            response = await proceed(request)
        else:
            response = JSONResponse(
                {"message": "Open the whole address that the console printed."}, 401
            )
        response.headers.update(_HEADERS)
        return response

    def explain(_request: Request, error: Exception) -> Response:
        return JSONResponse({"message": str(error)}, 409)

    for kind in (SetupError, OSError):
        app.add_exception_handler(kind, explain)
    permits = Permits(link)
    app.include_router(Views(link, records, permits).router)
    app.include_router(Acts(link, records, permits).router)
    app.mount("/", StaticFiles(directory=resource("console"), html=True))
    return app


def _token() -> str:
    """Kept in a file, so that an open page outlives a restart."""
    token = os.environ.get("SAFETY_MONITOR_CONSOLE_TOKEN", "").strip()
    path = state_file("console").with_suffix(".token")
    if not (token or path.exists()):
        path.parent.mkdir(parents=True, exist_ok=True)
        with made_whole(path) as partial:
            partial.touch(0o600)
            partial.write_text(secrets.token_urlsafe(24))
    if len(token := token or read_text(path).strip()) < _SHORTEST_TOKEN:
        raise SetupError(
            f"The console's token has under {_SHORTEST_TOKEN} characters. Lengthen "
            f"SAFETY_MONITOR_CONSOLE_TOKEN, or delete {path}."
        )
    return token
