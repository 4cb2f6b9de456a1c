"""Long sums are done in pieces, since Python hears nothing, not even Ctrl-C, while a kernel runs.

A piece is a count of arithmetic. Where one ends has no bearing on any figure.

A kernel says how far it came in a plain tuple. To return a named one, numba calls Python, and
crashes if Ctrl-C is waiting to be raised there.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from snl.text import Message

_Listener = Callable[[Message, float], None]

_WORK = 100_000_000  # Multiplications: a fraction of a second.
_listener: ContextVar[_Listener | None] = ContextVar("listener", default=None)


@contextmanager
def watching(listener: _Listener) -> Iterator[None]:
    """Between pieces on this thread, tell `listener` what is being done, and the share that is
    done. It may raise, to end the work."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report_progress(doing: Message, share: float) -> None:
    if listener := _listener.get():
        listener(doing, share)


def piece_of(work: float = 1) -> int:
    """How many steps make a piece, if each is so much work."""
    return max(1, int(_WORK / work))
