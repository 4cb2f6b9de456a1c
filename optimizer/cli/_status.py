"""What a long command is doing: a bar on a terminal, and elsewhere a line now and then.

A thread of its own shows it, so that it keeps coming while one long sum or drawing is under way.
"""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from snl.text import Message

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 1.0  # Seconds of silence before a bar appears.
_LOG_EVERY = 7.0  # Seconds between lines, where there is no terminal for a bar.
_TICK = 0.1


class _Status:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._doing: tuple[Message, float | None] = Message("working"), None
        self._bar: Progress | None = None
        self._began = self._due = 0.0

    def report(self, doing: Message, share: float | None = None) -> None:
        self._doing = doing, share

    @contextmanager
    def shown(self) -> Iterator[None]:
        self.report(Message("working"))
        self._bar, self._began, ended = _new_bar(), time.monotonic(), threading.Event()
        self._due = self._began + (_PATIENCE if self._bar else _LOG_EVERY)
        ticker = threading.Thread(target=self._tick, args=[ended], daemon=True)
        ticker.start()
        try:
            yield
        finally:
            ended.set()
            ticker.join()
            with self.set_aside():
                self._bar = None

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Surrounds other printing, which must not run into the bar."""
        with self._lock:
            if self._bar and self._bar.live.is_started:
                self._bar.stop()
            yield
            self._due = max(self._due, time.monotonic() + _PATIENCE)

    def _tick(self, ended: threading.Event) -> None:
        while not ended.wait(_TICK):
            with self._lock, suppress(OSError):
                if (now := time.monotonic()) >= self._due:
                    self._show(now)

    def _show(self, now: float) -> None:
        (doing, share), seconds = self._doing, round(now - self._began)
        if self._bar:
            (task,) = self._bar.task_ids
            self._bar.update(task, description=doing, completed=min(share or 0, 0.999))
            self._bar.start()
        elif sys.stderr:
            kind = "share_so_far" if share else "so_far"
            sys.stderr.write(f"{Message(kind, doing=doing, share=share, seconds=seconds)}\n")
            sys.stderr.flush()
            self._due = now + _LOG_EVERY


def _new_bar() -> "Progress | None":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    if not (console := Console(stderr=True)).is_interactive:
        return None
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    bar.add_task("", total=1)
    return bar


STATUS = _Status()  # There is one standard error.
