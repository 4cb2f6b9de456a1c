"""What a token meets on its way, and what each snake and ladder does to a game."""

import itertools
from collections import Counter, defaultdict

import numpy as np

from snl.game import Board, follow_chains
from snl.markov import Rolls, chains_of, general_moments, landings, solve, table_of
from snl.runtime import Floats, in_parallel, slices, thread_count

_MOST_WORK = 1.5e9  # Multiplications: a few seconds.


def times_taken(board: Board, rolls: Rolls, turns: Floats) -> dict[int, float]:
    """How often each jump is taken, by its start, given how many turns begin on each square."""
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


def means_without(board: Board, rolls: Rolls, work_per_solve: int) -> dict[int, float]:
    """The mean length without each jump, by its start; empty where that costs too much."""
    jumps, table = board.jumps, table_of(board)
    starts = list(jumps)
    if not _affordable(len(starts), rolls, work_per_solve):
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


def labels_met(board: Board, rolls: Rolls, work_per_solve: int) -> float | None:
    """The expected number of different labelled squares that a token lands on or jumps to.

    If touching a square ended the game, the expected touches would be the chance of any.
    """
    if not _affordable(8 * len(board.labels), rolls, work_per_solve):
        return None
    sources: defaultdict[int, list[int]] = defaultdict(list)
    for start, end in board.jumps.items():
        sources[end].append(start)
    met, plain = float(rolls.start in board.labels), table_of(board)
    for square in board.labels.keys() - {rolls.start}:
        ways = [square, *sources[square]]
        for way in itertools.islice(ways, 1, None) if board.rules.chain else ():
            ways += sources[way]
        table = plain.copy()
        table[0, ways] = board.goal
        turns = solve(chains_of(table, rolls), rolls.start).visits(rolls.start)
        met += float(landings(table, rolls, turns)[ways].sum())
    return met


def _affordable(solves: int, rolls: Rolls, work_per_solve: int) -> bool:
    return solves * (work_per_solve + rolls.landing.size * rolls.longest) <= _MOST_WORK
