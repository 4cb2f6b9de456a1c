"""What a token meets on its way, and what each snake and ladder does to a game."""

import itertools
from collections import defaultdict

import numpy as np

from snl.game import Board, follow_chains, jumps_in_play
from snl.markov import (
    Landings,
    SolvedBoard,
    chains_of,
    general_moments,
    jumps_taken,
    landings,
    solve,
    table_with,
)
from snl.runtime import Floats, in_parallel, slices, thread_count

_MOST_WORK = 1.5e9  # Multiplications: a few seconds.


def times_taken(board: Board, landed: Landings) -> dict[int, float]:
    """How often each jump is taken, by its start."""
    jumps = jumps_in_play(board)
    (taken,) = jumps_taken(table_with(jumps, board.goal), landed.on, board.rules.chain)
    return {start: float(taken[start]) for start in jumps}


def means_without(solved: SolvedBoard) -> dict[int, float]:
    """The mean length without each jump, by its start; empty where that costs too much."""
    board, rolls, table = solved.board, solved.rolls, solved.table
    jumps = jumps_in_play(board)
    starts = list(jumps)
    if not _affordable(len(starts), solved):
        return {}
    links = set(jumps.values()) if board.rules.chain else set()

    def means_of(part: slice) -> Floats:
        tables = np.repeat(table, len(starts[part]), axis=0)
        for row, start in zip(tables, starts[part], strict=True):
            row[start] = start
            if start in links:
                rest = follow_chains({a: b for a, b in jumps.items() if a != start})
                row[list(rest)] = list(rest.values())
        return general_moments(tables, rolls)[0]

    means = in_parallel(means_of, slices(len(starts), 64), thread_count(None))
    return dict(zip(starts, (float(mean) for part in means for mean in part), strict=True))


def labels_met(solved: SolvedBoard) -> float | None:
    """The expected number of different labelled squares that a token lands on or jumps to.

    If touching a square ended the game, the expected touches would be the chance of any.
    """
    board, rolls = solved.board, solved.rolls
    if not _affordable(8 * len(board.labels), solved):
        return None
    sources: defaultdict[int, list[int]] = defaultdict(list)
    for start, end in jumps_in_play(board).items():
        sources[end].append(start)
    met = float(board.rules.start in board.labels)
    for square in board.labels.keys() - {board.rules.start}:
        ways = [square, *sources[square]]
        for way in itertools.islice(ways, 1, None) if board.rules.chain else ():
            ways += sources[way]
        table = solved.table.copy()
        table[0, ways] = board.goal
        turns = solve(chains_of(table, rolls), rolls.start).visits(rolls.start)
        met += float(landings(table, rolls, turns[None]).on[0, ways].sum())
    return met


def _affordable(solves: int, solved: SolvedBoard) -> bool:
    building = max(solved.rolls.turn.landing.size * solved.rolls.longest_run, len(solved.chain.to))
    return solves * (solved.solution.work + building) <= _MOST_WORK
