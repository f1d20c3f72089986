"""The local server: the page, and `POST /api/COMMAND` behind it. It listens on loopback only."""

import asyncio
import io
import os
import socket
import tempfile
from collections.abc import AsyncIterator, Coroutine
from contextlib import closing, suppress
from pathlib import Path, PurePath

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.web import assets
from chessrate.web.jobs import SMALL_BYTES, Busy, Jobs, Place
from chessrate.web.routes import IMPORT_LIST, Upload, error_json
from chessrate.web.worker import Answer

HOST = "127.0.0.1"
_SILENT_SECONDS = 30.0
_RETRY_SECONDS = 5
_MOST_DRAINED = 4 * limits.REQUEST_BYTES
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
        listener = socket.create_server((HOST, port), backlog=256)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(
            f"Cannot use port {port} ({cause}).", "port", remedy="Choose another with {port}."
        ) from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for the jobs. With their clients gone, they stop.
        ending = asyncio.create_task(super().shutdown(sockets))
        # A client that was accepted a moment ago joins the connections only after this has begun.
        while not ending.done():
            for connection in list(self.server_state.connections):
                connection.transport.abort()
            await asyncio.wait([ending], timeout=0.02)
        await ending


def run_server(listener: socket.socket) -> None:
    with closing(Jobs()) as jobs:
        app = create_app(listener.getsockname()[1], jobs)
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", timeout_graceful_shutdown=2
        )
        _Server(config).run([listener])


def create_app(port: int, jobs: Jobs) -> Starlette:
    page = assets.app_files(runtime=None)
    files = {f"app/{name}": data for name, data in page.items()}
    files["index.html"] = assets.index_html("app", page)
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
    origins = {None, *(f"http://{host}" for host in hosts)}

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
        try:
            return await _calculate(request, jobs)
        except (TimeoutError, ClientDisconnect):
            return _error(408, "The rest of the request did not arrive: send it again.")

    routes = [Route("/{path:path}", get_file), Route("/{path:path}", calculate, methods=["POST"])]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])


class _TooLarge(Exception):
    pass


async def _calculate(request: Request, jobs: Jobs) -> Response:
    declared = int(request.headers.get("content-length", 0))
    route, chunks = request.path_params["path"], _chunks(request)
    most = limits.LIST_BYTES if route == IMPORT_LIST else limits.REQUEST_BYTES
    try:
        if declared > most:
            raise _TooLarge
        with jobs.place() as place:
            if route == IMPORT_LIST:
                status, answer = await _import_list(request, chunks, jobs, place)
            else:
                body = await _read_body(chunks, declared, place)
                status, answer = await _while_connected(request, jobs.run(place, route, body))
        return Response(answer, status, media_type="application/json")
    except Busy:
        refusal = _error(503, "The server is busy with other work: try again in a few seconds.")
        refusal.headers["Retry-After"] = str(_RETRY_SECONDS)
    except _TooLarge:
        remedy = "use the command" if route.startswith("api/") else "zip the file, or split it up"
        size = most // limits.MEBIBYTE
        refusal = _error(413, f"The request is over the limit of {size} MiB: {remedy}.")
    most_drained = max(most, _MOST_DRAINED)
    if declared <= most_drained:
        await _drain(chunks, most_drained)
    return refusal


async def _import_list(
    request: Request, chunks: AsyncIterator[bytes], jobs: Jobs, place: Place
) -> Answer:
    """The body is the list, which goes to disk. The query has its name, and the request as JSON."""
    place.enlarge()
    name = PurePath(request.query_params.get("name", "")).name[-200:] or "list"
    body = request.query_params.get("request", "{}").encode()
    try:
        with tempfile.TemporaryDirectory(prefix="chessrate-", ignore_cleanup_errors=True) as folder:
            upload = Upload(name, Path(folder) / "list")
            await _save_body(chunks, upload.path)
            return await _while_connected(request, jobs.run(place, IMPORT_LIST, body, upload))
    except TimeoutError:
        raise  # It is an OSError too.
    except OSError as error:
        return 507, error_json(f"The list could not be received: {error.strerror}.").encode()


async def _save_body(chunks: AsyncIterator[bytes], path: Path) -> None:
    with path.open("wb") as file:
        async for chunk in chunks:
            if file.tell() + len(chunk) > limits.LIST_BYTES:
                raise _TooLarge
            await asyncio.to_thread(file.write, chunk)


async def _chunks(request: Request) -> AsyncIterator[bytes]:
    """A sender that falls silent would otherwise keep its place for good."""
    stream = request.stream()
    while True:
        async with asyncio.timeout(_SILENT_SECONDS):
            chunk = await anext(stream, None)
        if chunk is None:
            return
        yield chunk


async def _read_body(chunks: AsyncIterator[bytes], declared: int, place: Place) -> bytes:
    def make_room(size: int) -> None:
        if size > limits.REQUEST_BYTES:
            raise _TooLarge
        if size > SMALL_BYTES:
            place.enlarge()

    make_room(declared)
    with io.BytesIO() as body:
        async for chunk in chunks:
            make_room(body.tell() + len(chunk))
            body.write(chunk)
        return body.getvalue()


async def _drain(chunks: AsyncIterator[bytes], most: int) -> None:
    """Most senders read no answer until they have sent everything."""
    size = 0
    async for chunk in chunks:
        size += len(chunk)
        if size > most:
            return


async def _while_connected(request: Request, job: Coroutine[None, None, Answer]) -> Answer:
    # Once the body is read, the only message left to receive is that the client has gone.
    working, gone = asyncio.create_task(job), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        gone.cancel()
    with suppress(asyncio.CancelledError):
        return await working
    raise ClientDisconnect


def _error(status: int, message: str) -> Response:
    return Response(error_json(message), status, media_type="application/json")
