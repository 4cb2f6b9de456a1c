"""Reading requests, within a limit on the bytes that are held at once.

A request takes room before it is read, and keeps it until it is answered. Until there is room its
body stays with the sender. It must leave as much room as it takes, so a small request gets past
any number of large ones.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

from starlette.requests import Request as HttpRequest

from optimizer.web.protocol import Request, parse_request
from snl.inputs import InputError, limits
from snl.text import Message

_Model = TypeVar("_Model", bound=Request)

_VALUE_BYTES = 150  # Allowed for a JSON value once it is parsed, however short its text.


class Room:
    """For requests of `size` bytes in all, while up to `most_waiting` more wait to be read."""

    def __init__(self, size: int, most_waiting: int) -> None:
        self._size, self._most_waiting = size, most_waiting
        self._held, self._waiting, self._freed = 0, 0, asyncio.Event()

    @asynccontextmanager
    async def request(
        self, http: HttpRequest, model: type[_Model], limit: int
    ) -> AsyncIterator[_Model]:
        chunked = "transfer-encoding" in http.headers
        taken = limit if chunked else int(http.headers.get("content-length", 0))
        if taken > limit:
            raise InputError(Message("request_too_large", limit=limit))
        await self._wait_for(2 * taken)
        self._held += taken
        try:
            body = await _body(http, limit)
            weight = len(body) + _VALUE_BYTES * sum(map(body.count, b",:[{"))
            if weight > self._size:
                most = len(body) * self._size // weight  # Of such a body.
                raise InputError(Message("request_too_large", limit=most))
            if self._held - taken + weight > self._size:
                raise InputError(Message("server_busy"))
            self._held, taken = self._held - taken + weight, weight
            request = parse_request(model, body)
            del body
            yield request
        finally:
            self._held -= taken
            self._freed.set()

    async def _wait_for(self, room: int) -> None:
        self._waiting += 1
        try:
            async with asyncio.timeout(limits.WEB_UPLOAD_SECONDS):
                while self._held + room > self._size:
                    if self._waiting > self._most_waiting:
                        raise TimeoutError
                    self._freed.clear()
                    await self._freed.wait()
        except TimeoutError:
            raise InputError(Message("server_busy")) from None
        finally:
            self._waiting -= 1


async def _body(http: HttpRequest, limit: int) -> bytes:
    body, parts = bytearray(), http.stream()
    try:
        async with asyncio.timeout(limits.WEB_UPLOAD_SECONDS):
            while len(body) <= limit:
                async with asyncio.timeout(limits.WEB_SILENT_SECONDS):
                    if not (part := await anext(parts)):
                        return bytes(body)
                body += part
        raise InputError(Message("request_too_large", limit=limit))
    except TimeoutError:
        raise InputError(Message("upload_too_slow")) from None
    finally:
        body.clear()  # A traceback may keep this frame until the next collection.
