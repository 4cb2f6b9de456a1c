"""What one search answers to: its threads, its clock and a monitor."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Self

from optimizer.control._monitor import Monitor
from snl.game import Board
from snl.inputs import limits, positive
from snl.runtime import thread_count, watching
from snl.text import Message, option


class _StoppedError(Exception):
    pass


@dataclass(frozen=True)
class Resources:
    """What a search may spend. Unless the time runs out, it has no bearing on the result."""

    threads: int = 1
    time_limit: float | None = None

    @classmethod
    def take(cls, options: dict[str, Any]) -> Self:
        """Remove and check a user's options of these names."""
        threads = thread_count(options.pop("threads", None))
        seconds = options.pop("time_limit", None)
        if seconds is not None:
            seconds = positive(seconds, option("time_limit"), limits.TIME_LIMIT)
        return cls(threads, seconds)


class Control:
    """`caption` rewords the search's progress, where it is one part of some larger work."""

    def __init__(
        self,
        resources: Resources,
        monitor: Monitor,
        caption: Callable[[Message], Message] = lambda doing: doing,
    ) -> None:
        self.threads, self.evaluations = resources.threads, 0
        self._time_limit, self._monitor, self._caption = resources.time_limit, monitor, caption
        self._began, self._timed_out = time.perf_counter(), False
        self._best: Board | None = None
        self._trial: tuple[Message, float] | None = None
        self._hidden = False

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    @property
    def interrupted(self) -> bool:
        return self._monitor.stopped

    def check_deadline(self) -> bool:
        """Whether the search must stop now. If its time has run out, the notes will say so."""
        self._timed_out = self._time_limit is not None and self.seconds > self._time_limit
        return self.interrupted or self._timed_out

    @property
    def notes(self) -> list[Message]:
        if self.interrupted:
            return [Message("interrupted")]
        return [Message("timed_out")] if self._timed_out else []

    def report(self, doing: Message, share: float) -> None:
        doing, share = self._trial or (doing, share)
        self._monitor.progress(self._caption(doing), share)

    def report_best(self, make: Callable[[], Board]) -> None:
        """Tell a listener of the best board so far. Without one, the board is never made."""
        if self._monitor.on_board and not self._hidden and (board := make()) != self._best:
            self._best = board
            self._monitor.on_board(board)

    @contextmanager
    def trying(self, doing: Message, share: float, *, shown: bool = False) -> Iterator[None]:
        """Surrounds a search on the side. Its own progress is of no interest, nor its boards
        unless they are to be `shown`."""
        self._trial, self._hidden = (doing, share), not shown
        try:
            self.report(doing, share)
            yield
        finally:
            self._trial, self._hidden = None, False

    @contextmanager
    def unless_stopped(self) -> Iterator[None]:
        """Leave the block if the search is stopped during a long sum. A short one is finished."""

        def check(*_: object) -> None:
            if self.check_deadline():
                raise _StoppedError

        with suppress(_StoppedError), watching(check):
            yield

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start the clock."""
        self._began = time.perf_counter()
        with self._monitor.searching():
            yield
        self._monitor.check()
