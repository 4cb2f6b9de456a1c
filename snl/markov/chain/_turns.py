"""Single rolls and a board's jumps, joined into the sparse matrix of one whole turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain._pieces import piece_of, report_progress
from snl.markov.chain._rolls import ENDS_TURN, FORFEITS_TURN, NEGLIGIBLE, PHASES, Rolls, Turn
from snl.markov.chain._states import States
from snl.markov.chain._tables import Tables
from snl.runtime import Floats, Integers, kernel, step
from snl.text import Message

_ENTRIES_AT_ONCE = 500_000


class Chains(NamedTuple):
    """One turn on each board of a batch, as sparse rows by state. The goal's row is empty."""

    first: NDArray[np.uint32]  # State s of board b owns entries first[b, s] to first[b, s + 1].
    to: NDArray[np.uint16]
    chance: Floats
    jumped: Floats  # The part of `chance` in which the turn took a jump.
    work: int = 0  # How many rolls were tried in making them.


class _Space(NamedTuple):
    """Scratch. A *moment* is a token that is about to roll, as state * `PHASES` + phase. The last
    three are [side, slot]: this roll's moments on one side, and the next roll's on the other."""

    entry_of: Integers  # By state.
    rolled_in: Integers  # By state: the last row whose turn rolled from it.
    slot_of: Integers  # By moment.
    moment: Integers
    chance: Floats
    jumped: Floats


class _Cursor(NamedTuple):
    """How far the building of a batch has come. It may rest in the middle of a turn."""

    rows: int
    used: int  # Entries.
    roll: int  # Rolls of the turn in hand.
    waiting: int  # Its moments.
    work: int


def boards_at_once(rolls: Rolls) -> int:
    """How many boards to hand to `chains_of` together, to keep its memory small."""
    return max(1, _ENTRIES_AT_ONCE // (rolls.states.goal * rolls.most_outcomes))


def chains_of(tables: Tables, rolls: Rolls) -> Chains:
    boards, states = len(tables), len(rolls.states.square)
    room = boards * rolls.states.goal * rolls.most_outcomes
    chains = Chains(
        np.empty((boards, states + 1), np.uint32),
        np.empty(room, np.uint16),
        np.empty(room),
        np.empty(room),
    )
    marks, moments = np.full((3, states * PHASES), -1), np.empty((2, states * PHASES), np.int64)
    space = _Space._make([*marks, moments, *np.empty((2, *moments.shape))])
    at, rows = _Cursor(0, 0, 0, 0, 0), boards * rolls.states.goal
    while at.rows < rows:
        if at.work:
            report_progress(Message("joining_rolls"), at.rows / rows)
        most_work = at.work + piece_of()
        at = _Cursor(*_build(tables, rolls.states, rolls.turn, chains, space, at, most_work))
    used = slice(at.used)
    return Chains(chains.first, chains.to[used], chains.chance[used], chains.jumped[used], at.work)


def sources(chain: Chains) -> NDArray[np.intp]:
    """The state that each entry of a single board's chain leaves from."""
    counts = np.diff(chain.first[0].astype(np.intp))
    return np.repeat(np.arange(len(counts)), counts)


def after_roll(table: Tables, rolls: Rolls) -> Integers:
    """[square, total]: the state in which one roll leaves the token, after any jump."""
    states, landing = rolls.states, rolls.turn.landing
    moves, stays = states.arrival[table[0][landing]], states.ready[:-1, None]
    return np.where(landing > 0, moves, stays).astype(np.int64)


@step
def next_phase(turn: Turn, phase: int, total: int) -> int:
    """The phase after a roll of this total, or `ENDS_TURN` unless the total itself rolls again."""
    highest = total == len(turn.chance) - 1
    return int(turn.after_highest[np.uint64(phase)]) if highest else ENDS_TURN


@step
def after_total(
    tables: Tables, board: int, states: States, turn: Turn, here: int, total: int
) -> tuple[int, bool]:
    """The state in which a roll leaves the token, and whether it takes a jump on the way."""
    lands = turn.landing[states.square[np.uint64(here)], np.uint64(total)]
    ends = np.uint16(tables[np.uint64(board), lands])
    return states.arrival[ends] + 0 if lands else here, ends != lands


@kernel
def _build(
    tables: Tables,
    states: States,
    turn: Turn,
    chains: Chains,
    space: _Space,
    at: _Cursor,
    most_work: int,
) -> tuple[int, ...]:
    """Go on to the end, or until `most_work` is done. Returns the cursor's fields."""
    goal = len(states.square) - 1
    for board in range(at.rows // goal, len(tables)):
        for origin in range(at.rows - board * goal, goal):
            if not at.roll:
                chains.first[board, origin] = at.used
            row, used, square = at.used, at.used, states.square[origin]
            if not states.can_roll[origin]:
                used = _end_turn(chains, space, row, used, states.ready[square] + 0, 1.0, 0.0)
            elif turn.most_rolls > 1:
                at = _follow_turn(tables, board, origin, states, turn, chains, space, at, most_work)
                if at.waiting:
                    return at[:]
                used = at.used
            else:
                for total, chance in enumerate(turn.chance):
                    to, jumps = after_total(tables, board, states, turn, origin, total)
                    used = _end_turn(chains, space, row, used, to, chance, chance * jumps)
            at = _Cursor(at.rows + 1, used, 0, 0, at.work + len(turn.chance))
        chains.first[board, goal] = chains.first[board, goal + 1] = at.used
    return at[:]


@step
def _follow_turn(
    tables: Tables,
    board: int,
    origin: int,
    states: States,
    turn: Turn,
    chains: Chains,
    space: _Space,
    at: _Cursor,
    most_work: int,
) -> _Cursor:
    """Play one turn on, roll by roll, until no moment is waiting or `most_work` is done.

    Once a way to go on is negligible, it is dropped if it comes back to a state that has rolled
    already. Otherwise it is kept, as reachability needs: a run of highest totals ends the turn.
    """
    row, used, waiting, work = chains.first[board, origin] + 0, at.used, at.waiting, at.work
    if not at.roll:
        space.moment[0, 0], space.chance[0, 0], space.jumped[0, 0] = origin * PHASES, 1.0, 0.0
        waiting = 1
    for roll in range(at.roll + 1, turn.most_rolls + 1):
        now, rolling, waiting = (roll - 1) & 1, waiting, 0
        for slot in range(rolling):
            here, phase = divmod(space.moment[now, slot], PHASES)
            so_far, jumped_so_far = space.chance[now, slot], space.jumped[now, slot]
            square, space.rolled_in[here] = states.square[here], row
            for total in range(len(turn.chance)):
                to, jumps = after_total(tables, board, states, turn, here, total)
                chance, jumped = so_far * turn.chance[total], jumped_so_far * turn.chance[total]
                following = next_phase(turn, phase, total)
                if following == FORFEITS_TURN:
                    used = _end_turn(
                        chains, space, row, used, turn.forfeit_to[origin], chance, jumped
                    )
                    continue
                jumped = chance if jumps else jumped
                again = (turn.landing[square, total] > 0) & turn.rolls_again[to]
                if again | ((following >= 0) & states.can_roll[to]):
                    rare = (chance <= NEGLIGIBLE) & (roll >= PHASES)
                    if rare & (space.rolled_in[to] == row):
                        continue
                    if (roll < turn.most_rolls) & (again | (not rare)):
                        moment = to * PHASES + (following if following >= 0 else phase)
                        waiting = _roll_on(space, 1 - now, waiting, moment, chance, jumped)
                        continue
                used = _end_turn(chains, space, row, used, to, chance, jumped)
        work += waiting * len(turn.chance)
        if not waiting or work >= most_work:
            break
    return _Cursor(at.rows, used, roll, waiting, work)


@step
def _roll_on(
    space: _Space, side: int, waiting: int, moment: int, chance: float, jumped: float
) -> int:
    """Add one way for a turn to go on. Returns how many moments are `waiting` now."""
    slot = space.slot_of[moment]
    if not (0 <= slot < waiting and space.moment[side, slot] == moment):
        slot, space.slot_of[moment], waiting = waiting, waiting, waiting + 1
        space.moment[side, slot], space.chance[side, slot], space.jumped[side, slot] = moment, 0, 0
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
