"""Requests wait their turn for a worker, within limits on the queue and on the time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from optimizer.web.protocol import CANCEL, Reply, Request, refusal
from optimizer.web.server._workers import Pool, Worker
from snl.text import Language, Message

_COMPILING_SECONDS = 120  # Added to the limit of a request that must first compile a kernel.
_GRACE_SECONDS = 3  # For a worker to drop work that nobody waits for.


class Queue:
    """Serves so many requests `at_once` from a pool, which other queues may share."""

    def __init__(self, pool: Pool, at_once: int, most_waiting: int) -> None:
        self.pool, self._most_waiting = pool, most_waiting
        self.waiting: list[Errand] = []
        self._places = asyncio.Semaphore(at_once)
        self._running: set[asyncio.Task[None]] = set()  # The event loop keeps no hold on them.

    @asynccontextmanager
    async def errand(
        self, request: Request, language: Language, seconds: float
    ) -> AsyncIterator["Errand"]:
        """Leaving abandons whatever of it is not done."""
        errand = Errand(self, request, language, seconds)
        if self.full:
            errand.replies.put_nowait(refusal(Message("server_busy"), language, 429))
            yield errand
            return
        self.waiting.append(errand)
        self._running.add(task := asyncio.create_task(self._serve(errand)))
        task.add_done_callback(self._running.discard)
        try:
            yield errand
        finally:
            if errand in self.waiting:
                self.waiting.remove(errand)
                task.cancel()
            errand.abandon()

    @property
    def full(self) -> bool:
        return len(self.waiting) >= self._most_waiting

    async def _serve(self, errand: "Errand") -> None:
        async with self._places:
            worker = await self.pool.take()
            self.waiting.remove(errand)
            try:
                await errand.run(worker)
            finally:
                self.pool.give_back(worker)


class Errand:
    """One request's way through a queue. `replies` gets its news, and then its answer."""

    def __init__(self, queue: Queue, request: Request, language: Language, seconds: float) -> None:
        self.replies: asyncio.Queue[Reply] = asyncio.Queue()
        self._queue, self._request, self._seconds = queue, request, seconds
        self._language = language
        self._under_way: tuple[Worker, asyncio.Timeout] | None = None

    @property
    def place(self) -> int:
        """In the queue, from 1; 0 once a worker has it."""
        waiting = self._queue.waiting
        return waiting.index(self) + 1 if self in waiting else 0

    async def run(self, worker: Worker) -> None:
        try:
            async with asyncio.timeout(self._seconds) as limit:
                self._under_way = worker, limit
                worker.send((self._request, self._language.code, len(self._queue.waiting)))
                while (reply := await worker.receive()).kind != "answer":
                    if reply.kind == "compiling":
                        limit.reschedule((limit.when() or 0) + _COMPILING_SECONDS)
                    else:
                        self.replies.put_nowait(reply)
        except (TimeoutError, EOFError) as error:
            self._under_way = None
            await worker.kill()
            reply = refusal(Message("server_fault"), self._language, 500)
            if isinstance(error, TimeoutError):
                late = Message("took_too_long", seconds=round(self._seconds))
                reply = refusal(late, self._language, 422)
        self._under_way = None
        self.replies.put_nowait(reply)

    def abandon(self) -> None:
        if self._under_way and not self._under_way[1].expired():
            worker, limit = self._under_way
            worker.send(CANCEL)
            limit.reschedule(asyncio.get_running_loop().time() + _GRACE_SECONDS)
