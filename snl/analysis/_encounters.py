"""What a token meets on its way, and what each snake and ladder does to a game."""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from snl.analysis._solved import SolvedBoard
from snl.game import Board
from snl.markov import (
    Landings,
    chains_of,
    general_moments,
    jumps_taken,
    landings,
    solve,
    table_with,
)
from snl.runtime import Floats, in_parallel, piece_of, report_progress, slices, thread_count
from snl.text import Message

_MOST_WORK = 1.5e9  # Multiplications: a few seconds.
_MOST_ROLLS = 1e10  # Tried in building chains, which roll-again squares make costly.


def times_taken(board: Board, landed: Landings) -> dict[int, float]:
    """How often each jump is taken, by its start."""
    jumps = board.jumps_in_play
    (taken,) = jumps_taken(table_with(jumps, board.goal), landed, board.rules.chain)
    return {start: float(taken[start]) for start in jumps}


def means_without(solved: SolvedBoard) -> dict[int, float]:
    """The mean length without each jump, by its start; empty where that costs too much."""
    board, rolls, table = solved.board, solved.rolls, solved.table
    starts = list(board.jumps_in_play)
    if not affordable(len(starts), solved):
        return {}
    ways_to, at_once = _ways_of(board), min(64, piece_of(solved.solution.work + solved.chain.work))

    def means_of(part: slice) -> Floats:
        report_progress(Message("removing_jumps"), part.start / len(starts))
        tables = np.repeat(table, len(starts[part]), axis=0)
        for row, start in zip(tables, starts[part], strict=True):
            row[ways_to(start) if board.rules.chain else start] = start
        return general_moments(tables, rolls)[0]

    threads = thread_count(None) if at_once > 1 else 1  # Ctrl-C waits for another thread's part.
    means = in_parallel(means_of, slices(len(starts), at_once), threads)
    return dict(zip(starts, (float(mean) for part in means for mean in part), strict=True))


def squares_by_word(board: Board) -> list[list[int]]:
    """For each different text, picture, or text with a picture: the squares that show it."""
    squares: defaultdict[tuple[str, bytes], list[int]] = defaultdict(list)
    for square in sorted({*board.labels, *board.pictures} - {*board.card_squares}):
        squares[board.labels.get(square, ""), board.pictures.get(square, b"")].append(square)
    return list(squares.values())


def groups_met(solved: SolvedBoard, groups: list[list[int]]) -> float | None:
    """The expected number of these groups of squares in which a token lands on or jumps to one.

    If touching a group ended the game, the expected touches would be the chance of any.
    """
    board, rolls = solved.board, solved.rolls
    if solved.mean == math.inf or not affordable(len(groups), solved, solves_each=8):
        return None
    ways_to, ahead = _ways_of(board), [group for group in groups if board.rules.start not in group]
    met = float(len(groups) - len(ahead))
    for done, group in enumerate(ahead):
        report_progress(Message("meeting_labels"), done / len(groups))
        table, ending = solved.table.copy(), rolls.ending_on(group)
        ways = sorted({way for square in group for way in ways_to(square)} - {*group})
        table[0, ways] = np.where(np.isin(table[0, ways], group), table[0, ways], group[0])
        table[0, group] = board.goal
        turns = solve(chains_of(table, ending), rolls.start).visits(rolls.start)
        landed = landings(table, ending, turns[None])
        met += float(landed.on[0, group].sum() + landed.jumps[0, ways].sum())
    return met


def _ways_of(board: Board) -> Callable[[int], list[int]]:
    """For a square: itself, and the starts of the jumps that take a token to it."""
    sources: defaultdict[int, list[int]] = defaultdict(list)
    for start, end in board.jumps_in_play.items():
        sources[end].append(start)

    def ways_to(square: int) -> list[int]:
        ways = list(sources[square])
        for way in ways if board.rules.chain else ():
            ways += sources[way]
        return [square, *ways]

    return ways_to


def affordable(chains: int, solved: SolvedBoard, solves_each: int = 1) -> bool:
    """Whether so many chains like the board's can be built and solved in a few seconds."""
    building = max(solved.rolls.landing.size * solved.rolls.longest_run, len(solved.chain.to))
    work = chains * solves_each * (solved.solution.work + building)
    return work <= _MOST_WORK and chains * solved.chain.work <= _MOST_ROLLS
