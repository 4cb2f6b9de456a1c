"""How the code runs: compiling and its cache, vector lanes, threads, seeds and lazy imports.

Names load on first use, so that only a module with a kernel pays for importing numba.
"""

from typing import TYPE_CHECKING

from snl.runtime._lazy import lazy_exports

if TYPE_CHECKING:
    from snl.runtime._arrays import Flags, Floats, Integers, Singles
    from snl.runtime._jit import as_int, kernel, on_compile, step
    from snl.runtime._lanes import (
        BYTES,
        DOUBLES,
        DUST,
        SINGLES,
        above,
        absolute,
        aligned,
        gather,
        load,
        lowest_bit,
        moved,
        spread,
        store,
    )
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
    "Singles",
    "above",
    "absolute",
    "aligned",
    "as_int",
    "gather",
    "in_parallel",
    "kernel",
    "lazy_exports",
    "load",
    "lowest_bit",
    "moved",
    "on_compile",
    "seed_or_new",
    "slices",
    "spread",
    "step",
    "store",
    "thread_count",
]
