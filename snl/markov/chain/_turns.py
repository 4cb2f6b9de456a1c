"""Single rolls and a board's jumps, joined into the sparse matrix of one whole turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain._rolls import ENDS_TURN, FORFEITS_TURN, Rolls
from snl.markov.chain._states import States
from snl.markov.chain._tables import Tables
from snl.runtime import Floats, Integers, kernel, step

_ENTRIES_AT_ONCE = 500_000


class Chains(NamedTuple):
    """One turn on each board of a batch, as sparse rows by state. The goal's row is empty."""

    first: NDArray[np.uint32]  # State s of board b owns entries first[b, s] to first[b, s + 1].
    to: NDArray[np.uint16]
    chance: Floats
    jumped: Floats  # The part of `chance` in which the turn took a jump.


def boards_at_once(rolls: Rolls) -> int:
    """How many boards to hand to `chains_of` together, to keep its memory small."""
    return max(1, _ENTRIES_AT_ONCE // _most_entries(rolls))


def _most_entries(rolls: Rolls) -> int:
    goal = rolls.states.goal
    return goal * min(goal + 1, rolls.longest * len(rolls.totals))


def chains_of(tables: Tables, rolls: Rolls) -> Chains:
    boards, states = len(tables), len(rolls.states.square)
    room = boards * _most_entries(rolls)
    chains = Chains(
        np.empty((boards, states + 1), np.uint32),
        np.empty(room, np.uint16),
        np.empty(room),
        np.empty(room),
    )
    turn = rolls.landing, rolls.chance, rolls.after_highest, rolls.forfeit_to, rolls.longest
    used = _build(tables, rolls.states, *turn, chains, np.full(states, -1))
    return Chains(chains.first, chains.to[:used], chains.chance[:used], chains.jumped[:used])


def sources(chain: Chains) -> NDArray[np.intp]:
    """The state that each entry of a single board's chain leaves from."""
    counts = np.diff(chain.first[0].astype(np.intp))
    return np.repeat(np.arange(len(counts)), counts)


def after_roll(table: Tables, rolls: Rolls) -> Integers:
    """[square, total]: the state in which one roll leaves the token, after any jump."""
    moves, stays = rolls.states.arrival[table[0][rolls.landing]], rolls.states.ready[:-1, None]
    return np.where(rolls.landing > 0, moves, stays).astype(np.int64)


def landings(table: Tables, rolls: Rolls, turns: Floats) -> Floats:
    """How often a roll lands on each square, given how many turns begin in each state."""
    ready, rolls_again = rolls.states.ready[:-1], after_roll(table, rolls)[:, -1]
    landed, rolling, phase = np.zeros(len(ready) + 1), turns[ready], 0
    for _ in range(rolls.longest):
        chances, phase = np.outer(rolling, rolls.chance), rolls.after_highest[phase]
        if phase == FORFEITS_TURN:
            chances[:, -1] = 0
        landed += np.bincount(rolls.landing.ravel(), chances.ravel(), len(landed))
        rolling = np.bincount(rolls_again, chances[:, -1], len(turns))[ready].astype(float)
    landed[0] = 0
    return landed


@kernel
def _build(
    tables: Tables,
    states: States,
    landing: NDArray[np.uint16],
    chance_of: Floats,
    after_highest: Integers,
    forfeit_to: NDArray[np.uint16],
    longest: int,
    chains: Chains,
    entry_of: Integers,
) -> int:
    """Follow each turn along its run of highest rolls. Returns the number of entries."""
    goal, highest, used = len(states.square) - 1, len(chance_of) - 1, 0
    for board in range(len(tables)):
        for origin in range(goal):
            row = chains.first[board, origin] = used
            here, so_far, took_jump, phase = states.ready[states.square[origin]], 1.0, False, 0
            if not states.can_roll[origin]:
                used = _add(chains, entry_of, row, used, here, so_far, took_jump)
                continue
            for roll in range(1, longest + 1):
                square = states.square[here]
                for total in range(highest + 1):
                    lands = landing[square, total]
                    ends = np.uint16(tables[board, lands])
                    to = states.arrival[ends] if lands else here
                    jumped, chance = took_jump | (ends != lands), so_far * chance_of[total]
                    if total < highest:
                        used = _add(chains, entry_of, row, used, to, chance, jumped)
                phase = after_highest[np.uint64(phase)]
                if phase == FORFEITS_TURN:
                    to, jumped = forfeit_to[origin], took_jump
                elif phase != ENDS_TURN and roll < longest and states.can_roll[to]:
                    here, so_far, took_jump = to, chance, jumped
                    continue
                used = _add(chains, entry_of, row, used, to, chance, jumped)
                break
        chains.first[board, goal] = chains.first[board, goal + 1] = used
    return used


@step
def _add(
    chains: Chains, entry_of: Integers, row: int, used: int, to: int, chance: float, jumped: bool
) -> int:
    """Add one way for a turn to end to the row that begins at entry `row`. Returns `used` anew."""
    if entry_of[to] < row:
        entry, entry_of[to] = np.uint64(used), used
        chains.to[entry], chains.chance[entry], chains.jumped[entry] = to, chance, chance * jumped
        return used + 1
    entry = np.uint64(entry_of[to])
    chains.chance[entry] += chance
    chains.jumped[entry] += chance * jumped
    return used
