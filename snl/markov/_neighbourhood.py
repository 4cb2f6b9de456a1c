"""One solve of a board gives the moments of every board that differs from it in a few jumps.

Take the chain of single rolls, Q, with N = (I - Q)^-1. Let r[s] be the turns that a roll from s
adds to the count, and L[s, a] its chance of landing on a, before any jump. Then m = N r is the
turns left, and G = N L the expected landings on a from s.

To make a lead to e instead of b adds L[:, a] (unit[e] - unit[b])' to Q, which has rank one. For
several such changes, let D x be the vector of x[e] - x[b], and A the list of their squares a. By
Woodbury's identity, what was x = N y becomes

    x + G[:, A] d,  where  (I - D G[:, A]) d = D x.

So one new jump from a to e changes the mean by G[0, a] (m[e] - m[a]) / (1 - G[e, a] + G[a, a]).
Where r is 1, the second moment is 2 N m - m. The new m is m + G[:, A] d, and N times that is read
from N m and N G, so the same formula serves once more.

The small system is eliminated in order, and each pivot is the denominator for one more change. It
is 0 where that change makes a trap. The update never says that a board is unwinnable: wherever
it has lost too many digits it gives NaN, and leaves the board to a full solve.

An *edit* is (old, start, end): it lifts the jump on `old` and lays one from `start` to `end`, with
0 for no jump.
"""

import numpy as np

from snl.game import Board
from snl.markov._outcomes import Rolls
from snl.markov._rolls import rolls_for
from snl.markov._tables import Tables, chained, with_moves
from snl.runtime import Flags, Floats, Integers, kernel

_LEAK = 1e-100  # The chance of leaving a trap. So the turns left are huge where they should be inf.
_MOST_LOSS = 1e6  # By how much a mean may magnify rounding errors. That leaves it nine digits.
_LONGEST = 1e9  # Turns. A longer mean may be a trap's.


class Neighbourhood:
    """A solved board: `blank` with the snakes and ladders of one row of tables.

    Attributes:
        exact_mean: False if a turn has phases, or a landing has a question. Neither is played.
        exact_variance: Whether every turn is one roll. If not, the variance is only a guide.
    """

    def __init__(self, blank: Board, table: Tables, *, variance: bool = False) -> None:
        rolls = rolls_for(blank)
        (table,) = with_moves(table[None], blank.moves)
        self._table = chained(table[None])[0] if blank.rules.chain else table
        self._start = blank.rules.start
        outcomes, counted = rolls.outcomes, _turns_counted(rolls)
        moving = counted[outcomes.moves]
        plain = outcomes.takes.all(axis=1) & ~outcomes.returns
        self.exact_mean = outcomes.phases == 1 and len(moving) == plain.sum()
        self.exact_variance = bool((counted == 1).all())

        # A jump to a square that counts turns differently changes r. Chained, a change reaches
        # the jumps that it touches.
        self._bad_start = np.zeros(len(table), bool)
        self._bad_end = (moving != moving[:, :1]).any(axis=0)
        self._chain = blank.rules.chain
        if self._chain:
            starts = table != np.arange(len(table))
            self._bad_start[table[starts]] = self._bad_end[starts] = True
        self._solved = _solved(self._table, rolls, counted, 1 + variance)

    def moments(self, edits: Integers) -> Floats:
        """The means after `edits`, which are [board, edit, 3]; then the variances, if asked for.

        A board's new starts must differ, and be free once its old jumps are lifted.
        """
        moments, most = np.empty((len(self._solved), len(edits))), 2 * edits.shape[1]
        _update(
            self._solved, self._table, self._start, self._bad_start, self._bad_end,
            np.ascontiguousarray(edits), np.empty((most, 3), np.int64), np.empty((most, most + 2)),
            moments,
        )  # fmt: skip
        if self._chain and edits.shape[1] > 1:
            starts, ends = edits[:, :, None, 1], edits[:, None, :, 2]
            moments[:, ((starts == ends) & (ends > 0)).any(axis=(1, 2))] = np.nan
        if len(moments) > 1:
            moments[1] = np.maximum(2 * moments[1] - moments[0] * (1 + moments[0]), 0)
        return moments


def edited_tables(table: Tables, edits: Integers) -> Tables:
    """A copy of one board's table for each row of `edits`, with those made."""
    tables, rows = np.tile(table, (len(edits), 1)), np.arange(len(edits))[:, None]
    tables[rows, edits[:, :, 0]] = edits[:, :, 0]
    tables[rows, edits[:, :, 1]] = edits[:, :, 2]
    return tables


def _turns_counted(rolls: Rolls) -> Floats:
    """[kind, square]: the turns that an outcome ends or costs, by leaving the token there."""
    outcomes = rolls.outcomes
    return np.asarray(1.0 * (outcomes.next_phase < 0) + (outcomes.next_state != rolls.states.ready))


def _solved(table: Tables, rolls: Rolls, counted: Floats, orders: int) -> Floats:
    """G and then N G, as [order, s, a]. No roll lands on 0, so that column has m and then N m."""
    outcomes, first = rolls.outcomes, rolls.first_rolls
    chance, lands, kind = outcomes.chance[first], outcomes.lands[first], outcomes.kind[first]
    size, here = len(table), np.arange(len(table) - 1)[:, None]
    ends = np.where(rolls.landing, table[lands], lands)
    moves, solved, turns = np.zeros((size, size)), np.zeros((orders, size, size)), np.zeros(size)
    np.add.at(moves, (here, ends), chance)
    np.add.at(solved[0], (here, rolls.landing), chance)
    solved[0, :-1, 0] = turns[:-1] = (counted[kind, ends] * chance).sum(axis=1)
    _solve(moves, turns, solved)
    return solved


@kernel
def _solve(moves: Floats, turns: Floats, solved: Floats) -> None:
    """Eliminate from the goal downwards without subtracting, as the general solver does, and
    skip the zeros, which are most of `moves`."""
    goal = len(moves) - 1
    for high in range(goal - 1, -1, -1):
        pivot = moves[high, goal]
        for to in range(high):
            pivot += moves[high, to]
        moves[high, high] = pivot = pivot if pivot else _LEAK
        for low in range(high):
            if moves[low, high]:
                moves[low, high] = weight = moves[low, high] / pivot
                moves[low, goal] += weight * (moves[high, goal] + (pivot == _LEAK) * _LEAK)
                for to in range(high):
                    moves[low, to] += weight * moves[high, to]

    for order in range(len(solved)):
        for visit in range(2 * goal):  # Down the board with the weights, then up with the drops.
            down = visit < goal
            square = goal - 1 - visit if down else visit - goal
            for to in range((goal + 1) * order * down):
                solved[order, square, to] = turns[square] * solved[order - 1, square, to]
            for other in range((square + 1) * down, square + (goal - square) * down):
                share = moves[square, other]
                if share:
                    row, source = solved[order, square], solved[order, other]
                    for to in range(goal + 1):
                        row[to] += share * source[to]
            for to in range((goal + 1) * (not down)):
                solved[order, square, to] /= moves[square, square]


@kernel
def _update(
    solved: Floats,
    table: Tables,
    origin: int,
    bad_start: Flags,
    bad_end: Flags,
    edits: Integers,
    changes: Integers,
    system: Floats,
    moments: Floats,
) -> None:
    """`changes` is scratch for rows of (a, b, e), and `system` for the small one. Its last two
    columns are d for each order."""
    landings, first = solved[0], len(system)
    for board in range(len(edits)):
        rank, sound = 0, True
        for laid in range(2):
            for edit in range(edits.shape[1]):
                a = edits[board, edit, laid]
                if a:
                    was, now = table[a], a
                    if laid:
                        was, now = a, edits[board, edit, 2]
                    changes[rank, 0], changes[rank, 1], changes[rank, 2] = a, was, now
                    sound &= not (bad_start[a] | bad_end[changes[rank, 1 + laid]])
                    rank += 1

        loss, longest = 1.0, landings[origin, 0]
        for i in range(rank):
            b, e = np.uint64(changes[i, 1]), np.uint64(changes[i, 2])
            for j in range(rank):
                column = np.uint64(changes[j, 0])
                system[i, j] = (i == j) - landings[e, column] + landings[b, column]
            for k in range(i):
                system[i, k] *= system[k, k]
                for j in range(k + 1, rank):
                    system[i, j] -= system[i, k] * system[k, j]
            system[i, i], column = 1 / system[i, i], np.uint64(changes[i, 0])
            # A change that reopens a trap does not bring back the digits lost in closing it.
            loss *= max(1, (1 + landings[e, column] + landings[b, column]) * abs(system[i, i]))
            longest = max(longest, landings[e, 0] + landings[b, 0])

        for order in range(len(solved)):
            d, moment = first + order, solved[order, origin, 0]
            for i in range(rank):
                b, e = np.uint64(changes[i, 1]), np.uint64(changes[i, 2])
                value = solved[order, e, 0] - solved[order, b, 0]
                for j in range(rank * order):
                    column = np.uint64(changes[j, 0])
                    value += (solved[1, e, column] - solved[1, b, column]) * system[j, first]
                for k in range(i):
                    value -= system[i, k] * system[k, d]
                system[i, d] = value
            for i in range(rank - 1, -1, -1):
                value, column = system[i, d], np.uint64(changes[i, 0])
                for j in range(i + 1, rank):
                    value -= system[i, j] * system[j, d]
                system[i, d] = value * system[i, i]
                moment += landings[origin, column] * system[i, d]
                if order:
                    moment += solved[1, origin, column] * system[i, first]
            if not order:
                sound &= loss * max(longest, moment) < _MOST_LOSS * moment and moment < _LONGEST
            moments[order, board] = moment if sound else np.nan
