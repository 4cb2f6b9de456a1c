"""What a running search answers to: the clock, Ctrl-C and whoever watches its progress."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from snl.inputs import positive
from snl.runtime import thread_count

Progress = Callable[[str, float], None]  # What is being done, and the share of it that is done.

INTERRUPTED = "Ctrl-C cut the search short; this is the best board so far."
TIMED_OUT = "The time limit cut the search short; this is the best board so far."


class Control:
    def __init__(
        self,
        threads: int | None = None,
        time_limit: float | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.threads, self.evaluations, self.interrupted = thread_count(threads), 0, False
        self.time_limit = None if time_limit is None else positive(time_limit, "--time-limit", 1e7)
        self._progress, self._began, self._timed_out = progress, time.perf_counter(), False

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    @property
    def stopped(self) -> bool:
        """Asked before more work is begun."""
        self._timed_out = self.time_limit is not None and self.seconds > self.time_limit
        return self.interrupted or self._timed_out

    @property
    def notes(self) -> list[str]:
        return [INTERRUPTED] if self.interrupted else [TIMED_OUT] if self._timed_out else []

    def report(self, doing: str, share: float) -> None:
        if self._progress:
            self._progress(doing, share)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start the clock. Meanwhile the first Ctrl-C only sets `interrupted`."""

        def interrupt(*_: object) -> None:
            self.interrupted = True
            signal.signal(signal.SIGINT, signal.default_int_handler)

        ours = threading.current_thread() is threading.main_thread()
        ours = ours and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        self._began = time.perf_counter()
        if ours:
            signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            if ours:
                signal.signal(signal.SIGINT, signal.default_int_handler)
