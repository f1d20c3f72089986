"""The local server: the page, and `POST /api/COMMAND` behind it. It listens on loopback only."""

import asyncio
import os
import socket
import sys
from contextlib import nullcontext

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.web import assets
from chessrate.web.routes import error_json, respond

HOST = "127.0.0.1"
_LARGE_BODY = 256 * 1024
_MEDIA_TYPES = {
    "html": "text/html",
    "js": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "png": "image/png",
}
_HEADERS = {
    "Content-Security-Policy": f"{assets.POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port), backlog=256)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(
            f"Cannot use port {port} ({cause}).", "port", remedy="Choose another with {port}."
        ) from None


def run_server(listener: socket.socket) -> None:
    # While a large file is rated, small requests wait for the interpreter at each of their steps.
    sys.setswitchinterval(0.0005)
    app = create_app(listener.getsockname()[1])
    config = uvicorn.Config(app, log_level="warning", lifespan="off", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])


def create_app(port: int) -> Starlette:
    page = assets.app_files(runtime=None)
    files = {f"app/{name}": data for name, data in page.items()}
    files["index.html"] = assets.index_html("app", page)
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
    origins = {None, *(f"http://{host}" for host in hosts)}
    # Large files take turns, which bounds memory and leaves room for small requests.
    large_requests = asyncio.Semaphore(1)

    async def guard(request: Request, proceed: RequestResponseEndpoint) -> Response:
        # Another site's page could otherwise reach this port, by name or by rebinding its own.
        if request.headers.get("host") not in hosts or request.headers.get("origin") not in origins:
            response = _error(403, f"This server answers only at http://{HOST}:{port}/.")
        else:
            response = await proceed(request)
        response.headers.update(_HEADERS)
        return response

    async def get_file(request: Request) -> Response:
        name = request.path_params["path"] or "index.html"
        if name not in files:
            return _error(404, "There is no such page. Commands take POST /api/COMMAND.")
        return Response(files[name], media_type=_MEDIA_TYPES.get(name.split(".")[-1], "text/plain"))

    async def calculate(request: Request) -> Response:
        body = await _read_body(request)
        if body is None:
            most = limits.REQUEST_BYTES // limits.MEBIBYTE
            return _error(413, f"The request is over the limit of {most} MiB: use the command.")
        async with large_requests if len(body) > _LARGE_BODY else nullcontext():
            status, answer = await run_in_threadpool(respond, request.path_params["path"], body)
        return Response(answer, status, media_type="application/json")

    routes = [Route("/{path:path}", get_file), Route("/{path:path}", calculate, methods=["POST"])]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])


async def _read_body(request: Request) -> bytes | None:
    """None if it is too large. A little more is drained, so that the sender sees the refusal."""
    if int(request.headers.get("content-length", 0)) > 4 * limits.REQUEST_BYTES:
        return None
    chunks, size = [], 0
    try:
        async for chunk in request.stream():
            size += len(chunk)
            if size > 4 * limits.REQUEST_BYTES:
                break
            if size <= limits.REQUEST_BYTES:
                chunks.append(chunk)
    except ClientDisconnect:
        return None
    return b"".join(chunks) if size <= limits.REQUEST_BYTES else None


def _error(status: int, message: str) -> Response:
    return Response(error_json(message), status, media_type="application/json")
