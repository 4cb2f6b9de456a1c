"""What happens within turns: where rolls land, and which jumps they take."""

from typing import NamedTuple

import numpy as np

from snl.markov.chain._pieces import piece_of, report_progress
from snl.markov.chain._rolls import FORFEITS_TURN, NEGLIGIBLE, PHASES, Rolls, Turn
from snl.markov.chain._states import States
from snl.markov.chain._tables import Tables
from snl.markov.chain._turns import after_total, next_phase
from snl.runtime import Floats, kernel
from snl.text import Message


class Landings(NamedTuple):
    """Expected counts, for each board."""

    on: Floats  # [board, square]: rolls that land there, before any jump; on 0, those that stay.
    cut_turns: Floats  # Turns that would go on past `Turn.most_rolls`.


def landings(tables: Tables, rolls: Rolls, turns: Floats) -> Landings:
    """`turns` is [board, state]: how many turns begin there."""
    counts = Landings(np.zeros(tables.shape), np.zeros(len(tables)))
    rolling, done = np.empty((2, turns.shape[1], PHASES)), 0
    while done < (most := len(tables) * rolls.turn.most_rolls):
        if done:
            report_progress(Message("counting_landings"), done / most)
        done = _land(tables, rolls.states, rolls.turn, turns, counts, rolling, done, piece_of())
    return counts


def jumps_taken(unchained: Tables, landed: Floats, chain: bool) -> Floats:
    """[board, square]: how often the jump that starts there is taken, given `Landings.on`."""
    is_start = unchained != np.arange(unchained.shape[1])
    taken = landed * is_start
    boards, squares = np.nonzero(taken)
    times = taken[boards, squares]
    while chain and len(times):
        squares = unchained[boards, squares]
        goes_on = is_start[boards, squares]
        boards, squares, times = boards[goes_on], squares[goes_on], times[goes_on]
        np.add.at(taken, (boards, squares), times)
    return np.asarray(taken)


@kernel
def _land(
    tables: Tables,
    states: States,
    turn: Turn,
    turns: Floats,
    counts: Landings,
    rolling: Floats,
    done: int,
    most_work: int,
) -> int:
    """Play all turns at once, roll by roll. `rolling` is [this roll or the next, state, phase].

    It goes on from so many rolls, counting `most_rolls` for each board, and returns that anew.
    """
    work = 0
    for board in range(done // turn.most_rolls, len(tables)):
        first = done - board * turn.most_rolls
        for state in range(0 if first else len(states.square)):
            for phase in range(PHASES):
                rolling[0, state, phase] = rolling[1, state, phase] = 0
            rolling[0, state, 0] = turns[board, state] if states.can_roll[state] else 0
        left = 0.0
        for roll in range(first, turn.most_rolls):
            if work >= most_work:
                return board * turn.most_rolls + roll
            work += turn.landing.size
            now, left = roll % 2, 0.0
            for here in range(len(states.square) - 1):
                for phase in range(len(turn.after_highest)):
                    so_far, rolling[now, here, phase] = rolling[now, here, phase], 0
                    for total in range(len(turn.chance) if so_far else 0):
                        following = next_phase(turn, phase, total)
                        if following == FORFEITS_TURN:
                            continue
                        lands = turn.landing[states.square[here], total]
                        to, _ = after_total(tables, board, states, turn, here, total)
                        chance = so_far * turn.chance[total]
                        counts.on[board, lands] += chance
                        if following >= 0 and states.can_roll[to]:
                            rolling[1 - now, to, following] += chance
                            left += chance
                        elif lands and turn.rolls_again[to]:
                            rolling[1 - now, to, phase] += chance
                            left += chance
            if left < NEGLIGIBLE:
                break
        counts.cut_turns[board], done = left, (board + 1) * turn.most_rolls
    return done
