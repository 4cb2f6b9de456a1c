"""The sparse matrix of one whole turn: building it from outcomes and jumps, and stepping by it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.inputs import limits
from snl.markov._outcomes import NEGLIGIBLE, SURE_ROLLS, UNDOES_TURN, Outcomes, Rolls, asked, play
from snl.markov._tables import Tables
from snl.runtime import Floats, Integers, kernel, piece_of, report_progress, step
from snl.text import Message

_ENTRIES_AT_ONCE = 500_000


class Chains(NamedTuple):
    """One turn on each board of a batch, as sparse rows by state. The goal's row is empty."""

    first: NDArray[np.uint32]  # State s of board b owns entries first[b, s] to first[b, s + 1].
    to: NDArray[np.uint16]
    chance: Floats
    jumped: Floats  # The part of `chance` in which the turn took a jump.
    asked: Floats  # [board, state]: the questions in a turn from there. Empty if none are asked.
    work: int = 0  # How many outcomes were tried in making them.


class _Space(NamedTuple):
    """Scratch. The last three are [side, slot]: one side lists the nodes that roll now, and the
    other those that roll next."""

    entry_of: Integers  # By state.
    rolled_in: Integers  # By state: the last row whose turn rolled from it.
    slot_of: Integers  # By node.
    node: Integers
    chance: Floats
    jumped: Floats


class _Cursor(NamedTuple):
    """How far the building of a batch has come. It may rest in the middle of a turn."""

    rows: int
    used: int  # Entries.
    roll: int  # Rolls of the turn in hand.
    waiting: int  # Its nodes that are still to roll.
    work: int


def boards_at_once(rolls: Rolls) -> int:
    """How many boards to hand to `chains_of` together, to keep its memory small."""
    return max(1, _ENTRIES_AT_ONCE // (rolls.states.goal * rolls.most_ends))


def chains_of(tables: Tables, rolls: Rolls, highest: int = limits.SQUARES) -> Chains:
    """`jumped` counts the jumps that start on squares up to `highest`."""
    states, rows = len(rolls.states.square), len(tables) * rolls.states.goal
    room, nodes = rows * rolls.most_ends, states * rolls.outcomes.phases
    first = np.empty((len(tables), states + 1), np.uint32)
    questions = np.zeros((len(tables) * rolls.asks, states))
    chains = Chains(first, np.empty(room, np.uint16), np.empty(room), np.empty(room), questions)
    marks, slots = np.full((3, nodes), -1), np.empty((2, nodes), np.int64)
    space, at = _Space._make([*marks, slots, *np.empty((2, 2, nodes))]), _Cursor(0, 0, 0, 0, 0)
    while at.rows < rows:
        if at.work:
            report_progress(Message("joining_rolls"), at.rows / rows)
        at = _Cursor(
            *_build(tables, rolls.outcomes, highest, chains, space, at, at.work + piece_of())
        )
    to, chance, jumped = chains.to[: at.used], chains.chance[: at.used], chains.jumped[: at.used]
    return Chains(first, to, chance, jumped, questions, at.work)


def sources(chain: Chains) -> NDArray[np.intp]:
    """The state that each entry of a single board's chain leaves from."""
    counts = np.diff(chain.first[0].astype(np.intp))
    return np.repeat(np.arange(len(counts)), counts)


@kernel
def _build(
    tables: Tables,
    outcomes: Outcomes,
    highest: int,
    chains: Chains,
    space: _Space,
    at: _Cursor,
    most_work: int,
) -> tuple[int, ...]:
    """Follow each turn roll by roll, until `most_work` is done. Returns the cursor's fields.

    Once a way to go on is negligible, it is dropped if it comes back to a state that has rolled
    already. Otherwise reachability needs it, so it ends the turn where an ordinary move would.
    """
    (rows, used, roll, waiting, work), goal = at, chains.first.shape[1] - 2
    for board in range(rows // goal, len(tables)):
        for origin in range(rows - board * goal, goal):
            if not roll:
                chains.first[board, origin], waiting = used, 1
                space.node[0, 0], space.chance[0, 0] = origin * outcomes.phases, 1.0
                space.jumped[0, 0] = 0.0
            row = chains.first[board, origin] + 0
            while waiting:
                if work >= most_work:
                    return rows, used, roll, waiting, work
                now, rolling, waiting, roll = roll & 1, waiting, 0, roll + 1
                for slot in range(rolling):
                    node = space.node[now, slot]
                    so_far, jumped_so_far = space.chance[now, slot], space.jumped[now, slot]
                    space.rolled_in[np.uint32(node) // np.uint32(outcomes.phases)] = row
                    for outcome in range(outcomes.chance.shape[1] if len(chains.asked) else 0):
                        end = tables[board, outcomes.lands[node, outcome]]
                        chains.asked[board, origin] += so_far * asked(outcomes, node, outcome, end)
                    for outcome, share in enumerate(outcomes.chance[node]):
                        if not share:
                            continue
                        square, kind, jumps = play(outcomes, tables, board, node, outcome)
                        jumps &= outcomes.lands[node, outcome] <= highest
                        to = outcomes.next_state[kind, square] + 0
                        phase = outcomes.next_phase[kind, square]
                        chance, jumped = (
                            so_far * share,
                            share * (so_far if jumps else jumped_so_far),
                        )
                        if phase >= 0 and roll < limits.ROLLS_IN_TURN:
                            rare = (chance <= NEGLIGIBLE) & (roll >= SURE_ROLLS)
                            if rare & (space.rolled_in[to] == row):
                                continue
                            if (not rare) | (outcomes.next_phase[0, square] >= 0):
                                after = to * outcomes.phases + phase
                                waiting = _roll_on(space, 1 - now, waiting, after, chance, jumped)
                                continue
                        to = origin if phase == UNDOES_TURN else to
                        used = _end_turn(chains, space, row, used, to, chance, jumped)
                work += rolling * outcomes.chance.shape[1]
            rows, roll = rows + 1, 0
        chains.first[board, goal] = chains.first[board, goal + 1] = used
    return rows, used, roll, waiting, work


@step
def _roll_on(
    space: _Space, side: int, waiting: int, node: int, chance: float, jumped: float
) -> int:
    """Add one way for a turn to go on. Returns how many nodes are `waiting` now."""
    slot = space.slot_of[node]
    if not (0 <= slot < waiting and space.node[side, slot] == node):
        slot, space.slot_of[node], waiting = waiting, waiting, waiting + 1
        space.node[side, slot], space.chance[side, slot], space.jumped[side, slot] = node, 0, 0
    space.chance[side, slot] += chance
    space.jumped[side, slot] += jumped
    return waiting


@step
def _end_turn(
    chains: Chains, space: _Space, row: int, used: int, to: int, chance: float, jumped: float
) -> int:
    """Add one way for a turn to end to the row that begins at entry `row`. Returns `used` anew."""
    state = np.uint64(to)
    if space.entry_of[state] < row:
        entry, space.entry_of[state] = np.uint64(used), used
        chains.to[entry], chains.chance[entry], chains.jumped[entry] = to, chance, jumped
        return used + 1
    entry = np.uint64(space.entry_of[state])
    chains.chance[entry] += chance
    chains.jumped[entry] += jumped
    return used


def forward(chain: Chains, where: Floats, turns: int) -> Floats:
    """[turn, state]: a distribution now and after each of so many turns. The goal's entry is the
    part that wins on that very turn."""
    rows = np.zeros((turns + 1, len(where)))
    rows[0] = where
    _step(chain, True, rows)
    return rows


def backward(chain: Chains, values: Floats, turns: int) -> Floats:
    """[turn, state]: the mean of `values` that many turns later, with 0 for a token that wins."""
    rows = np.zeros((turns + 1, len(values)))
    rows[0, :-1] = values[:-1]
    _step(chain, False, rows)
    return rows


@kernel
def _step(chain: Chains, ahead: bool, rows: Floats) -> None:
    for turn in range(1, len(rows)):
        old, new = rows[turn - 1], rows[turn]
        for state in range(len(old) - 1):
            entries = range(chain.first[0, state], chain.first[0, state + 1])
            if not ahead:
                total = 0.0
                for entry in entries:
                    total += chain.chance[entry] * old[chain.to[entry]]
                new[state] = total
            elif old[state]:
                mass = old[state]
                for entry in entries:
                    new[chain.to[entry]] += mass * chain.chance[entry]
