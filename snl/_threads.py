"""Spreading kernels over cores. They release the GIL, so plain threads do it."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from snl import _limits
from snl._errors import whole

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def thread_count(threads: int | None) -> int:
    """`threads`, checked; or for None, the number of cores that this process may use."""
    if threads is not None:
        return whole(threads, "threads", 1, _limits.THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    function: Callable[[_Item], _Result], items: Iterable[_Item], threads: int
) -> list[_Result]:
    """`function` of each item, in order. On Ctrl-C, items that have not begun are dropped."""
    work = list(items)
    if threads == 1 or len(work) < 2:
        return [function(item) for item in work]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(function, work))


def slices(count: int, size: int) -> list[slice]:
    return [slice(first, min(first + size, count)) for first in range(0, count, size)]
