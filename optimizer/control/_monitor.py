"""A front's hold on running work: what it hears, and how it ends the work early."""

import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from snl.game import Board
from snl.inputs import InputError
from snl.text import Message, shown

Progress = Callable[[Message, float], None]  # What is being done, and the share of it that is done.


class Cancelled(Exception):
    """The work was abandoned through its monitor."""


@dataclass
class Monitor:
    """For one run. Listeners are called on its thread; `stop` and `cancel` may come from any.

    Attributes:
        on_board: Gets the best board so far, each time that it changes.
        on_member: Gets each finished board of a set, while the rest are still to come.
        on_file: Gets files' bytes by name as soon as they are made, so that a front can keep a
            board even if drawing it then fails. Those that belong together come in one call.
    """

    on_progress: Progress | None = None
    on_board: Callable[[Board], None] | None = None
    on_file: Callable[[Mapping[str, bytes]], None] | None = None
    on_member: Callable[[Board], None] | None = None
    stopped: bool = field(default=False, init=False)
    cancelled: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        if self.on_progress and not callable(self.on_progress):
            raise InputError(Message("bad_progress", value=shown(self.on_progress)))

    def stop(self) -> None:
        """End the search, and finish the work with the best board so far."""
        self.stopped = True

    def cancel(self) -> None:
        """Abandon the work, which raises `Cancelled` at its next step."""
        self.stopped = self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def progress(self, doing: Message, share: float) -> None:
        self.check()
        if self.on_progress:
            self.on_progress(doing, share)

    def deliver(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Pass these files on, and return them."""
        self.check()
        if self.on_file:
            self.on_file(files)
        return dict(files)

    @contextmanager
    def searching(self) -> Iterator[None]:
        """Surrounds the part of the work that has a best board to give if it is stopped."""
        yield


class KeyboardMonitor(Monitor):
    """For fronts at a terminal: during a search, the first Ctrl-C is `stop` and raises nothing."""

    @contextmanager
    def searching(self) -> Iterator[None]:
        def interrupt(*_: object) -> None:
            self.stop()
            signal.signal(signal.SIGINT, signal.default_int_handler)

        ours = threading.current_thread() is threading.main_thread()
        ours = ours and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if ours:
            signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            if ours:
                signal.signal(signal.SIGINT, signal.default_int_handler)
