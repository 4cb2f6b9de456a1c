"""Spreading kernels over cores. They release the GIL, so plain threads do it."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from snl.inputs import limits, whole

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def thread_count(threads: int | None) -> int:
    """`threads`, checked; or for None, the number of cores that this process may use."""
    if threads is not None:
        return whole(threads, "threads", 1, limits.THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    function: Callable[[_Item], _Result], items: Iterable[_Item], threads: int
) -> list[_Result]:
    """`function` of each item, in order. After an error or Ctrl-C, no further item is begun."""
    waiting = deque(enumerate(items))
    results: dict[int, _Result] = {}

    def work() -> None:
        try:
            while True:
                try:
                    number, item = waiting.popleft()
                except IndexError:
                    return
                results[number] = function(item)
        finally:
            waiting.clear()

    helpers = [_pool(os.getpid()).submit(work) for _ in range(min(threads, len(waiting)) - 1)]
    try:
        work()
    finally:
        for helper in helpers:
            if not helper.cancel():
                helper.result()
    return [results[number] for number in range(len(results))]


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Threads are kept, since new ones take milliseconds to reach a core. A fork gets its own."""
    return ThreadPoolExecutor(limits.THREADS, "snl")


def slices(count: int, size: int) -> list[slice]:
    return [slice(first, min(first + size, count)) for first in range(0, count, size)]
