"""The routes under /api/v1/, and the page's files.

A search answers with lines of JSON as it goes, and lasts as long as its connection. So there is
nothing to remember between requests, and any copy of the server can take any of them.
"""

import asyncio
import mimetypes
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

from fastapi import FastAPI, Response
from fastapi import Request as HttpRequest
from fastapi.responses import StreamingResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from optimizer.web import protocol
from optimizer.web.protocol import Reply, Request, json_reply, refusal
from optimizer.web.server._bodies import Room
from optimizer.web.server._guards import response_of
from optimizer.web.server._languages import language_in, language_named, page_messages
from optimizer.web.server._queues import Queue
from optimizer.web.server._workers import Pool
from snl.game import BUILTIN
from snl.inputs import InputError, defaults, limits, message_of
from snl.text import Language, Message

_Responder = Callable[[HttpRequest, Any], Awaitable[Response]]
_Search = protocol.SearchRequest | protocol.TuningRequest

_API = "/api/v1/"
_PAGE = Path(__file__).parents[1] / "page"
_BULKY = (protocol.DownloadRequest, protocol.PictureRequest)
_STATUSES = {"upload_too_slow": 408, "request_too_large": 413, "server_busy": 429}
_HEARTBEAT_SECONDS = 1.0  # A silent search says so often that it lives, and where it waits.
_FINISHING_SECONDS = 30  # Past its time limit, for a search to judge the boards that it has.

# Windows takes these from its registry, where another program may have changed them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def make_app() -> FastAPI:
    desks, searchers = Pool("desk", 2), Pool("search", 2)
    edits = Queue(desks, 2, limits.WEB_WAITING_EDITS)
    files = Queue(desks, 1, limits.WEB_WAITING_FILES)  # Which leaves a desk free for edits.
    searches = Queue(searchers, 2, limits.WEB_WAITING_SEARCHES)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        desks.grow()
        searchers.grow()
        yield
        await asyncio.gather(desks.close(), searchers.close())

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.get(_API + "setup")
    async def setup() -> Response:
        classic = BUILTIN["classic"].to_dict()
        most = round(limits.FILE_BYTES + limits.BACKGROUND_LETTERS, -3)
        return response_of(json_reply({"classic": classic, "file_bytes": most}))

    @app.get(_API + "status")
    async def status() -> Response:
        ready = desks.ready and searchers.ready
        return response_of(json_reply({"ready": ready, "waiting": len(searches.waiting)}))

    @app.get(_API + "language")
    def language(code: str = "") -> Response:
        return response_of(json_reply(page_messages(language_named(code))))

    def post(routes: Mapping[str, type[Request]], room: Room, respond: _Responder) -> None:
        for name, model in routes.items():
            app.router.routes.append(
                Route(_API + name, _Post(model, room, respond), methods=["POST"])
            )

    room = Room(limits.WEB_HELD_BYTES, limits.WEB_WAITING_EDITS)
    post(protocol.EDIT_ROUTES, room, partial(_ask, edits, limits.WEB_EDIT_SECONDS))
    room = Room(limits.WEB_HELD_FILE_BYTES, limits.WEB_WAITING_FILES)
    post(protocol.FILE_ROUTES, room, partial(_ask, files, limits.WEB_FILE_SECONDS))
    room = Room(limits.WEB_HELD_BYTES, limits.WEB_WAITING_SEARCHES)
    post(protocol.SEARCH_ROUTES, room, partial(_search, searches, edits))
    app.mount("/", StaticFiles(directory=_PAGE, html=True))
    for fault in (InputError, HTTPException, ClientDisconnect):
        app.add_exception_handler(fault, _refuse)
    return app


class _Post:
    """A route whose request keeps its room until the last of the answer is sent."""

    def __init__(self, model: type[Request], room: Room, respond: _Responder) -> None:
        self._model, self._room, self._respond = model, room, respond

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        http = HttpRequest(scope, receive)
        language_named(http.query_params.get("language", defaults.LANGUAGE))
        limit = limits.WEB_BULKY_BYTES if self._model in _BULKY else limits.WEB_REQUEST_BYTES
        async with self._room.request(http, self._model, limit) as request:
            response = await self._respond(http, request)
            await response(scope, receive, send)


async def _ask(queue: Queue, seconds: float, http: HttpRequest, request: Request) -> Response:
    return response_of(await _answer(http, queue, request, seconds))


async def _search(searches: Queue, edits: Queue, http: HttpRequest, request: _Search) -> Response:
    check, language = protocol.CheckRequest(search=request), language_in(http.scope)
    reply = await _answer(http, edits, check, limits.WEB_EDIT_SECONDS)
    if reply.status == 200 and searches.full:
        reply = refusal(Message("server_busy"), language, 429)
    if reply.status != 200:
        return response_of(reply)
    unbuffered = {"X-Accel-Buffering": "no"}
    return _Lines(_news(searches, request, language), 200, unbuffered, "application/x-ndjson")


async def _answer(http: HttpRequest, queue: Queue, request: Request, seconds: float) -> Reply:
    async with queue.errand(request, language_in(http.scope), seconds) as errand:
        answered = asyncio.ensure_future(errand.replies.get())
        gone = asyncio.ensure_future(http.receive())  # After the body comes only a disconnection.
        try:
            await asyncio.wait([answered, gone], return_when=asyncio.FIRST_COMPLETED)
            if answered.done():
                return answered.result()
            raise ClientDisconnect
        finally:
            answered.cancel()
            gone.cancel()


async def _news(
    searches: Queue, request: _Search, language: Language
) -> AsyncGenerator[bytes, None]:
    seconds = request.seconds + _FINISHING_SECONDS
    async with searches.errand(request, language, seconds) as errand:
        while True:
            try:
                async with asyncio.timeout(_HEARTBEAT_SECONDS):
                    reply = await errand.replies.get()
            except TimeoutError:
                reply = json_reply({"place": errand.place}, kind="news")
            yield reply.body + b"\n"
            if reply.kind == "answer":
                return


class _Lines(StreamingResponse):
    """Closes its lines as soon as the connection ends, and not when they are collected."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(cast(AsyncGenerator[bytes, None], self.body_iterator)):
            await super().__call__(scope, receive, send)


async def _refuse(http: HttpRequest, error: Exception) -> Response:
    language = language_in(http.scope)
    if isinstance(error, InputError):
        return response_of(refusal(message_of(error), language, _STATUSES.get(error.kind, 400)))
    if isinstance(error, HTTPException) and error.status_code == 405:
        return response_of(refusal(Message("wrong_method", method=http.method), language, 405))
    return response_of(refusal(Message("no_such_route"), language, 404))
