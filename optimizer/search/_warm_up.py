"""Compiling the kernels before a search's clock starts. It takes a while, once after installing.

Run as a module, it compiles in the opposite order, so that a second core can meet the first
halfway: each finds the other's work in the cache.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

import numpy as np

from objectives.batch import SearchBatch
from optimizer.control import run_module
from optimizer.layouts import Layout, Moves
from optimizer.search._annealing import compile_annealing
from snl.analysis import Analysis
from snl.game import Board, Rules
from snl.markov import Neighbourhood, estimate_thrill, rolls_of, table_of
from snl.runtime import on_compile
from snl.simulation import simulate


def _steps() -> list[Callable[[], object]]:
    board = Board(16, {2: 7})
    table, analysis = table_of(board), Analysis(board)
    return [
        lambda: Moves(Layout.of("4x4", style="lively"), np.random.default_rng(0)).first(),
        compile_annealing,
        lambda: SearchBatch(board, 1e-4).with_tables(table).thrill,
        lambda: SearchBatch(board, 1e-9).with_tables(table).minutes,
        lambda: estimate_thrill(table, rolls_of(board.rules, board.goal)),
        lambda: Neighbourhood(board, table[0]).moments(np.zeros((1, 1, 3), np.int64)),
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


def warm_up_for(board: Board, second_core: bool) -> None:
    """Also the kernels for house rules, if it has any."""
    warm_up(second_core)
    if not rolls_of(board.rules, board.goal, board.specials).fast_faces:
        _warm_up_house_rules()


@cache
def _warm_up_house_rules() -> None:
    board = Board(16, rules=Rules(six_again=True))
    _ = SearchBatch(board, 1e-4).with_tables(table_of(board)).thrill


if __name__ == "__main__":
    for step in reversed(_steps()):
        step()
