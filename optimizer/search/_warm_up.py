"""Compiling the kernels before a search's clock starts. It takes a while, once after installing.

Run as a module, it compiles what every search needs in the opposite order, so that a second core
can meet the first halfway: each finds the other's work in the cache.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

import numpy as np

from objectives import Batch, backfire_miss
from optimizer.control import run_module
from optimizer.layouts import Layout, Moves
from optimizer.search._annealing import compile_annealing
from snl.analysis import Analysis
from snl.game import Board, Rules
from snl.markov import SINGLE_PRECISION, Neighbourhood, rolls_for, table_of, window_of
from snl.runtime import on_compile
from snl.simulation import simulate

_BOARD = Board(16, {2: 7})
_COMMON: tuple[Callable[[], object], ...] = (
    lambda: Moves(Layout.of("4x4", style="lively"), np.random.default_rng(0)).first(),
    compile_annealing,
    lambda: backfire_miss(Batch(table_of(_BOARD)), table_of(_BOARD)[0]),
    lambda: simulate(_BOARD, games=2, seed=0),
    lambda: (Analysis(_BOARD).drama, Analysis(_BOARD).jumps),
)


def warm_up(
    second_core: bool, board: Board = _BOARD, precision: float = 0, update: bool = True
) -> None:
    """For a search under the board's rules, with durations to this `precision`, that may use the
    low-rank `update`. By default that is any search under the usual rules."""
    house_rules = board.rules.asks or not window_of(rolls_for(board))
    _warm_up(second_core, house_rules, precision < SINGLE_PRECISION, update)


@cache
def _warm_up(second_core: bool, house_rules: bool, precise: bool, update: bool) -> None:
    board, table = Board(16, rules=Rules(six_again=house_rules)), table_of(_BOARD)
    with ExitStack() as stack:

        def start_helper() -> None:
            helper = stack.enter_context(run_module(__name__))
            stack.callback(helper.kill)

        if second_core:
            stack.enter_context(on_compile(start_helper))
        batch = Batch.played_as(board, SINGLE_PRECISION / (1 + precise)).with_tables(table)
        _ = batch.thrill, batch.minutes
        if house_rules:
            backfire_miss(batch, table[0])
        if update:
            Neighbourhood(board, table[0]).moments(np.zeros((1, 1, 3), np.int64))
        for step in _COMMON:
            step()


if __name__ == "__main__":
    for step in reversed(_COMMON):
        step()
