"""Hitting a mean length to many decimals, by moving two jumps at once.

One solve scores many single moves. Two moves' effects nearly add up, so sorting finds the pairs
that meet in the middle, and the update gives each pair's exact mean. Those crowd round the target.
The nearest legal one is the next board to solve.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from optimizer.control import Control
from optimizer.layouts import Moves
from optimizer.search._request import DesignRequest
from snl.markov import Neighbourhood, Tables, edited_tables
from snl.runtime import Floats, Integers
from snl.text import Message

_MOVES = 3_000  # Drawn for each board. Many more would mostly repeat.
_PAIRED = 1_000  # Those with the least effect, whose effects add up best.
_PARTNERS = 16  # For each move. Further ones in the order are seldom near the target.
_FINALISTS = 16  # The nearest pairs, which are evaluated in full.
_WORK = 8_000  # What one board's pairs take from the budget: about how many they are.


def hit_length(
    request: DesignRequest,
    boards: list[Tables],
    misses: Callable[[Tables], tuple[Floats, Floats]],
    styled: bool,
    budget: int,
    control: Control,
) -> Tables | None:
    """A legal board that meets everything, if one is found from `boards`. `misses` gives the loose
    and the strict miss. If `styled`, it has no more faults than the board that it came from."""
    length, rng = request.target.length, np.random.default_rng(request.seed)
    if not length or not Neighbourhood(request.blank, boards[0]).exact_mean:
        return None
    plain = Moves(replace(request.layout, style="plain"), rng)
    moves, judge = Moves(request.layout, rng) if styled else plain, request.style_judge

    def legal(table: Tables, parent: Tables) -> bool:
        starts = np.flatnonzero(table != np.arange(len(table))).tolist()
        rebuilt = plain.first([(start, int(table[start])) for start in starts])
        before, after = judge.faults(np.array([parent, table]))
        in_style = not styled or bool((after <= before).all())
        return in_style and rebuilt is not None and np.array_equal(rebuilt, table)

    waiting, rounds = deque(boards), budget // _WORK
    for done in range(rounds):
        control.report(Message("closing_in"), done / rounds)
        if control.check_deadline():
            break
        parent, seed = waiting.popleft(), rng.integers(2**64, size=1, dtype=np.uint64)
        edits = _single_edits(parent, moves.children(parent[None], _MOVES, seed))
        pairs, gaps = _pairs(Neighbourhood(request.blank, parent), edits, length)
        control.evaluations += len(edits) + len(pairs)
        order = np.argsort(gaps)[: min(_FINALISTS, np.isfinite(gaps).sum())]
        tables = edited_tables(parent, pairs[order])
        if len(tables):
            loose, strict = misses(tables)
            hits = gaps[order] <= length * request.target.relative_tolerance
            for table in tables[hits & (strict == 0)]:
                if legal(table, parent):
                    return np.asarray(table)
            tables = rng.permutation(tables[loose == 0])
        waiting.append(next((table for table in tables if legal(table, parent)), parent))
    return None


def _single_edits(parent: Tables, children: Tables) -> Integers:
    """The distinct edits of the children in which one jump moved, and the edit that is none."""
    size, changed = len(parent), children != parent
    lifted, laid = changed & (parent != np.arange(size)), changed & (children != np.arange(size))
    old, start = lifted.argmax(axis=1), laid.argmax(axis=1)
    end, shape = children[np.arange(len(children)), start], (size,) * 3
    keys = np.ravel_multi_index((old, start, end), shape)[lifted.sum(axis=1) == 1]
    return np.column_stack(np.unravel_index(np.union1d(keys, [0]), shape))


def _pairs(near: Neighbourhood, edits: Integers, length: float) -> tuple[Integers, Floats]:
    """The pairs whose effects add up to about `length`, and how far from it each really is."""
    (means,) = near.moments(edits[:, None])
    order = np.argsort(means)[: np.isfinite(means).sum()]
    least = np.searchsorted(means[order], (length + means[0]) / 2)
    order = order[max(least - _PAIRED // 2, 0) : least + _PAIRED // 2]
    middle = np.searchsorted(means[order], length + means[0] - means[order])
    one = np.repeat(np.arange(len(order)), _PARTNERS)
    two = (middle[:, None] + np.arange(_PARTNERS) - _PARTNERS // 2).ravel()
    within = (one < two) & (two < len(order))
    pairs = edits[order[np.column_stack([one[within], two[within]])]]
    pairs = pairs[(pairs[:, 0, 0] != pairs[:, 1, 0]) & (pairs[:, 0, 1] != pairs[:, 1, 1])]
    return pairs, np.abs(near.moments(pairs)[0] - length)
