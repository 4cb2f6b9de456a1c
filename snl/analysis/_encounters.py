"""What a token meets on its way, and what each snake and ladder does to a game."""

import itertools
from collections import Counter, defaultdict

import numpy as np

from snl.game import Board, follow_chains
from snl.markov import Rolls, SolvedBoard, chains_of, general_moments, landings, solve, table_of
from snl.runtime import Floats, in_parallel, slices, thread_count

_MOST_WORK = 1.5e9  # Multiplications: a few seconds.


def times_taken(board: Board, rolls: Rolls, turns: Floats) -> dict[int, float]:
    """How often each jump is taken, by its start, given how many turns begin in each state."""
    landed, jumps = landings(table_of(board), rolls, turns), board.jumps
    taken = {start: float(landed[start]) for start in jumps}
    if board.rules.chain:
        ways_in = Counter(jumps.values())
        ready = [start for start in jumps if not ways_in[start]]
        for start in ready:
            if (end := jumps[start]) in jumps:
                taken[end] += taken[start]
                ways_in[end] -= 1
                ready += [end] * (not ways_in[end])
    return taken


def means_without(solved: SolvedBoard) -> dict[int, float]:
    """The mean length without each jump, by its start; empty where that costs too much."""
    board, rolls, table = solved.board, solved.rolls, solved.table
    jumps = board.jumps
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
    for start, end in board.jumps.items():
        sources[end].append(start)
    met = float(board.rules.start in board.labels)
    for square in board.labels.keys() - {board.rules.start}:
        ways = [square, *sources[square]]
        for way in itertools.islice(ways, 1, None) if board.rules.chain else ():
            ways += sources[way]
        table = solved.table.copy()
        table[0, ways] = board.goal
        turns = solve(chains_of(table, rolls), rolls.start).visits(rolls.start)
        met += float(landings(table, rolls, turns)[ways].sum())
    return met


def _affordable(solves: int, solved: SolvedBoard) -> bool:
    building = solved.rolls.landing.size * solved.rolls.longest
    return solves * (solved.solution.work + building) <= _MOST_WORK
