"""How kernels are compiled: cached on disk, free of the GIL, and unable to allocate.

A kernel sees only numbers, arrays and named tuples of them. Its caller owns all scratch space,
which lets numba leave out reference counting, the main cost of small calls between kernels.

Two things here lean on numba's internals, which has no public way to do either: the options that
leave out reference counting and wrappers, and a cache of our own in a kernel's `_cache`.
`tests/snl/runtime/test_numba_internals.py` fails if either stops working.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from snl.runtime._cache import KernelCache

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"contract"},
    "no_cfunc_wrapper": True,
    "_nrt": False,
}

# Wrap a constant that is passed to a step in this, or numba compiles the step anew for its value.
as_int = cast(Callable[[int], int], np.int64)


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls, on its first call."""
    return _cached(function, _OPTIONS)


def brief_kernel(function: _Function) -> _Function:
    """A kernel that takes microseconds. It keeps the GIL, which would take longer to win back."""
    return _cached(function, _OPTIONS | {"nogil": False})


def _cached(function: _Function, options: dict[str, Any]) -> _Function:
    compiled = numba.njit(**options)(function)
    compiled._cache = KernelCache(function)  # noqa: SLF001
    return cast(_Function, compiled)


def step(function: _Function) -> _Function:
    """Compile a function that only kernels call, and that is inlined into them."""
    return cast(
        _Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    )


@contextmanager
def on_compile(action: Callable[[], None]) -> Iterator[None]:
    """Call `action` once, when a kernel is first found to be missing from the cache."""
    waiting = [action]

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            while waiting:
                waiting.pop()()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
