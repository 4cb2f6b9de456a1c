"""Stopping within one board's sums, which under some rules take minutes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from optimizer.control import Control
from snl.runtime import watching


class _StoppedError(Exception):
    pass


@contextmanager
def unless_stopped(control: Control) -> Iterator[None]:
    """Leave the block if the search is stopped during a long sum. A short one is finished."""

    def check(*_: object) -> None:
        if control.check_deadline():
            raise _StoppedError

    with suppress(_StoppedError), watching(check):
        yield
