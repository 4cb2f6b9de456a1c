"""Compiling the kernels before a search's clock starts. It takes a while, once after installing.

Run as a module, it compiles in the opposite order, so that a second core can meet the first
halfway: each finds the other's work in the cache.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

import numpy as np

from objectives import Batch
from optimizer._layout import Layout
from optimizer._moves import Moves
from snl._analysis import Analysis
from snl._board import Board
from snl._jit import on_compile
from snl._thrill_estimate import estimate_thrill
from snl._turns import table_of
from snl._validation import simulate


def run_module(name: str, **pipes: int) -> "subprocess.Popen[str]":
    """Start one of this package's modules in a process of one thread, apart from Ctrl-C."""
    single = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    home = os.path.dirname(os.path.dirname(__file__))
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name],
        stdin=pipes.get("stdin", subprocess.DEVNULL),
        stdout=pipes.get("stdout", subprocess.DEVNULL),
        stderr=subprocess.DEVNULL,
        env=os.environ | single | {"PYTHONPATH": path},
        text=True,
        start_new_session=True,
    )


def _steps() -> list[Callable[[], object]]:
    board = Board(16, {2: 7})
    table, analysis = table_of(board), Analysis(board)
    return [
        lambda: Moves(Layout.of("4x4"), np.random.default_rng(0)).first(),
        lambda: Batch(table).minutes,
        lambda: estimate_thrill(table, analysis._rolls),
        lambda: simulate(board, games=2, seed=0),
        lambda: (analysis.drama, analysis.jumps),
    ]


@cache
def warm_up(second_core: bool) -> None:
    with ExitStack() as stack:

        def start_helper() -> None:
            helper = stack.enter_context(run_module(__name__))
            stack.callback(helper.kill)

        if second_core:
            stack.enter_context(on_compile(start_helper))
        for step in _steps():
            step()


if __name__ == "__main__":
    for step in reversed(_steps()):
        step()
