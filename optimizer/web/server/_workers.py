"""The processes that do the work. One that dies, or is ended for passing a limit, is replaced."""

import asyncio
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from optimizer.control import FRAME_HEADER, frame, module_command, unframe
from optimizer.web.protocol import Reply

_MODULE = "optimizer.web.tasks._worker"
# Or glibc would keep the memory of one large picture, and add the next one's to it.
_RETURNING_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "8000000", "MALLOC_TRIM_THRESHOLD_": "16000000"}


class Worker:
    """`ready` is whether it ever was."""

    def __init__(self, process: Process) -> None:
        self._process, self._killed, self.ready = process, False, False
        self._reading = asyncio.Lock()  # A pipe takes one reader at a time.

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.returncode is None

    def send(self, value: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(frame(value))

    async def receive(self) -> Reply:
        """Raises `EOFError` if the process has ended."""
        assert self._process.stdout
        async with self._reading:
            (size,) = FRAME_HEADER.unpack(await self._process.stdout.readexactly(FRAME_HEADER.size))
            reply: Reply = unframe(await self._process.stdout.readexactly(size))
        return reply

    async def kill(self) -> None:
        self._killed = True
        with suppress(ProcessLookupError):
            self._process.kill()
        async with self._reading:
            await self._process.communicate()


class Pool:
    """Up to `size` workers in one `role`. Beyond the first, each starts when it is first missed."""

    def __init__(self, role: str, size: int) -> None:
        self._role, self._size = role, size
        self.ready = False  # Whether the first has started, or has failed to and will say so.
        self._workers: set[Worker] = set()
        self._starting: set[asyncio.Task[None]] = set()
        self._count = 0
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # The last used is warmest.

    def grow(self) -> None:
        """One at a time, since two would compile the same kernels."""
        if self._count < self._size and not self._starting:
            self._count += 1
            self._starting.add(task := asyncio.create_task(self._start()))
            task.add_done_callback(self._starting.discard)

    async def take(self) -> Worker:
        """One that failed to start is handed out too, so that its request hears of the fault."""
        while True:
            if self._idle.empty():
                self.grow()
            worker = await self._idle.get()
            if worker.alive or not worker.ready:
                return worker
            self.give_back(worker)

    def give_back(self, worker: Worker) -> None:
        if worker.alive:
            self._idle.put_nowait(worker)
        else:
            self._workers.discard(worker)
            self._count -= 1
            self.grow()

    async def close(self) -> None:
        self._size = 0
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        await asyncio.gather(*(worker.kill() for worker in self._workers))

    async def _start(self) -> None:
        command, settings = module_command(_MODULE)
        if self._role == "desk":
            settings["env"] |= _RETURNING_MEMORY
        process = await asyncio.create_subprocess_exec(
            *command, self._role, stdin=PIPE, stdout=PIPE, **settings
        )
        self._workers.add(worker := Worker(process))
        with suppress(EOFError):
            await worker.receive()
            worker.ready = True
        self.ready = True
        self._idle.put_nowait(worker)
