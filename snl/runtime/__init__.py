"""How the code runs: compiling and its cache, vector lanes, threads, progress and seeds.

Names load on first use, so that only a module with a kernel pays for importing numba.
"""

from typing import TYPE_CHECKING

from snl.runtime._lazy import lazy_exports

if TYPE_CHECKING:
    from snl.runtime._arrays import Flags, Floats, Integers, Reals
    from snl.runtime._jit import as_int, brief_kernel, kernel, on_compile, step
    from snl.runtime._lanes import (
        BYTES,
        DOUBLES,
        DUST,
        SINGLES,
        above,
        absolute,
        aligned,
        any_lane,
        broadcast,
        gather,
        lanes_in,
        load,
        lowest_bit,
        moved,
        store,
    )
    from snl.runtime._notebooks import Pictured
    from snl.runtime._progress import piece_of, report_progress, watching
    from snl.runtime._seeds import seed_or_new
    from snl.runtime._threads import in_parallel, slices, thread_count
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "BYTES",
    "DOUBLES",
    "DUST",
    "SINGLES",
    "Flags",
    "Floats",
    "Integers",
    "Pictured",
    "Reals",
    "above",
    "absolute",
    "aligned",
    "any_lane",
    "as_int",
    "brief_kernel",
    "broadcast",
    "gather",
    "in_parallel",
    "kernel",
    "lanes_in",
    "lazy_exports",
    "load",
    "lowest_bit",
    "moved",
    "on_compile",
    "piece_of",
    "report_progress",
    "seed_or_new",
    "slices",
    "step",
    "store",
    "thread_count",
    "watching",
]
