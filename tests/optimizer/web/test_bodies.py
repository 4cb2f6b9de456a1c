"""How many requests the listening process holds, and what becomes of the rest."""

import asyncio
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from starlette.requests import ClientDisconnect, Request

from optimizer.web.protocol import PictureRequest
from optimizer.web.server._bodies import Room
from snl.inputs import InputError, limits
from tests.extreme_pictures import jpeg, png
from tests.optimizer.web.photos import photo, sent
from tests.optimizer.web.serving import Server


class Upload:
    """A request of `size` bytes, which sends what it is told to and is answered when told."""

    def __init__(self, room, size):
        self.body, self.asked = b'{"content": ""}'.ljust(size), False
        self.events, self.answered = asyncio.Queue(), asyncio.Event()
        scope = {"type": "http", "headers": [(b"content-length", b"%d" % size)]}
        self.outcome = asyncio.create_task(self._serve(room, Request(scope, self._receive)))

    async def _receive(self):
        self.asked = True
        return await self.events.get()

    async def _serve(self, room, http):
        try:
            async with room.request(http, PictureRequest, 50_000):
                await self.answered.wait()
        except InputError as error:
            return error.kind
        except ClientDisconnect:
            return "gone"
        return "answered"

    def send(self, part=None):
        event = {"type": "http.request", "body": part or self.body, "more_body": bool(part)}
        self.events.put_nowait(event)

    async def finish(self):
        self.send()
        self.answered.set()
        return await self.outcome


async def read(*uploads):
    """Which of them the server has begun to read, once it has nothing more to do."""
    for _ in range(20):
        await asyncio.sleep(0)
    return [upload.asked for upload in uploads]


def test_large_requests_wait_unread_and_small_ones_pass_them():
    async def scene():
        room = Room(100_000, most_waiting=2)
        first, second, third, fourth = (Upload(room, 40_000) for _ in range(4))
        assert await fourth.outcome == "server_busy"
        assert await Upload(room, 1_000).finish() == "answered"
        first.send()
        assert await read(first, second, third) == [True, False, False]
        first.answered.set()
        assert await read(second, third) == [True, False]
        second.events.put_nowait({"type": "http.disconnect"})
        assert (await third.finish(), await second.outcome) == ("answered", "gone")
        assert await Upload(room, 50_000).finish() == "answered"  # It needs all the room.

    asyncio.run(scene())


def test_a_stalled_upload_gives_up_its_room(monkeypatch):
    async def scene():
        room = Room(100_000, most_waiting=2)
        stalled, following = Upload(room, 40_000), Upload(room, 40_000)
        stalled.send(b"{")
        assert (await following.finish(), await stalled.outcome) == ("answered", "upload_too_slow")

    monkeypatch.setattr(limits, "WEB_SILENT_SECONDS", 0.05)
    asyncio.run(scene())


def test_neither_a_trickle_nor_a_wait_lasts_for_ever(monkeypatch):
    async def scene():
        room = Room(100_000, most_waiting=2)
        held, waiting, trickle = Upload(room, 40_000), Upload(room, 40_000), Upload(room, 20_000)
        held.send()
        while not trickle.outcome.done():
            trickle.send(b" ")
            await asyncio.sleep(0.01)
        assert (await trickle.outcome, await waiting.outcome) == ("upload_too_slow", "server_busy")

    monkeypatch.setattr(limits, "WEB_UPLOAD_SECONDS", 0.1)
    asyncio.run(scene())


@pytest.mark.slow
def test_a_body_that_would_swell_when_parsed_is_refused(server):
    body = b'{"board": {"a": [' + b"{}," * 1_000_000 + b"{}]}}"
    assert server.client.post("analyze", content=body).status_code == 413


@pytest.mark.slow
def test_stalled_uploads_hold_up_no_small_request(server, classic):
    head = "POST /api/v1/{} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{{"
    largest = {"picture": limits.WEB_BULKY_BYTES, "view": limits.WEB_REQUEST_BYTES}
    with ExitStack() as stack:
        stalled = []
        for route in [*largest] * 10:
            stalled.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            )
            stalled[-1].sendall(head.format(route, largest[route]).encode())
        assert server.ask("picture", content=sent(photo(0)))["picture"]
        assert server.ask("view", board=classic.to_dict())["picture"]
        stalled[-1].setblocking(False)
        with pytest.raises(BlockingIOError):  # It is still waiting.
            stalled[-1].recv(1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.usefixtures("server")  # Which has compiled the kernels.
def test_twenty_uploads_at_once_take_no_process_past_700_megabytes():
    files = [jpeg(9248, 6936, padding=39_000_000), png(6100, 6100, padding=39_000_000)]
    bodies = [json.dumps({"content": sent(file)}).encode() for file in files]
    with Server() as own, ThreadPoolExecutor(20) as senders:
        post = own.when_ready().client.post
        answers = senders.map(lambda body: post("picture", content=body), bodies * 10)
        assert {answer.status_code for answer in answers} == {200}
        for process in (own.process, *own.workers("desk")):
            status = Path(f"/proc/{process.pid}/status").read_text()
            assert int(status.partition("VmHWM:")[2].split()[0]) * 1024 < 700e6
