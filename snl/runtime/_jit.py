"""How kernels are compiled: cached on disk, free of the GIL, and unable to allocate.

A kernel sees only numbers, arrays and named tuples of them. Its caller owns all scratch space,
which lets numba leave out reference counting, the main cost of small calls between kernels.

Two things here lean on numba's internals, which has no public way to do either: the options that
leave out reference counting and wrappers, and the cache's use of a function's `__qualname__`.
`tests/snl/runtime/test_numba_internals.py` fails if either stops working.
"""

import inspect
import os
import stat
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

_Function = TypeVar("_Function", bound=Callable[..., Any])
_LANES = str(Path(__file__).with_name("_lanes.py"))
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
    # numba's cache watches the kernel's own file alone, so the name carries the others' state.
    callees = (value for value in function.__globals__.values() if hasattr(value, "py_func"))
    modules = {callee.py_func.__module__ for callee in callees} - {function.__module__}
    files = sorted(inspect.getfile(sys.modules[module]) for module in modules)
    function.__qualname__ += f"_{_checksum(__file__, _LANES, *files):08x}"
    try:
        return cast(_Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither the install nor the home folder is writable.
        if folder := _private_folder():
            numba.config.CACHE_DIR = folder
        return cast(_Function, numba.njit(cache=bool(folder), **_OPTIONS)(function))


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


def _private_folder() -> str | None:
    """A temporary folder that only this user can write, since cached code is trusted."""
    try:
        folder = Path(tempfile.gettempdir(), f"snl-designer-{os.getuid()}")
        folder.mkdir(0o700, exist_ok=True)
        status = folder.lstat()
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, AttributeError):  # Windows has no getuid.
        return None
    private = status.st_uid == os.getuid() and status.st_mode == stat.S_IFDIR | 0o700
    return str(folder) if private else None


@cache
def _checksum(*files: str) -> int:
    return zlib.crc32(b"".join(Path(file).read_bytes() for file in files))
