"""What happens within turns: where rolls land, and which jumps they take."""

from typing import NamedTuple

import numpy as np

from snl.inputs import limits
from snl.markov._outcomes import NEGLIGIBLE, Outcomes, Rolls, play
from snl.markov._tables import Tables
from snl.runtime import Floats, kernel, piece_of, report_progress
from snl.text import Message


class Landings(NamedTuple):
    """Expected counts, for each board."""

    on: Floats  # [board, square]: rolls that move the token there; on 0, those that do not move it.
    jumps: Floats  # [board, square]: those of them that take the jump.
    endless: Floats  # Turns that go on past the limit on rolls.


def landings(tables: Tables, rolls: Rolls, turns: Floats) -> Landings:
    """`turns` is [board, state]: how many turns begin there."""
    counts = Landings(np.zeros(tables.shape), np.zeros(tables.shape), np.zeros(len(tables)))
    rolling, done = np.zeros((2, len(rolls.outcomes.chance))), 0
    begun = np.ascontiguousarray(turns * rolls.states.can_roll)
    while done < (most := len(tables) * limits.ROLLS_IN_TURN):
        if done:
            report_progress(Message("counting_landings"), done / most)
        done = _land(tables, rolls.outcomes, begun, counts, rolling, done, piece_of())
    return counts


def jumps_taken(unchained: Tables, landed: Landings, chain: bool) -> Floats:
    """[board, square]: how often the jump that starts there is taken, at once or in a chain."""
    is_start, taken = unchained != np.arange(unchained.shape[1]), landed.jumps.copy()
    boards, squares = np.nonzero(taken)
    times = taken[boards, squares]
    while chain and len(times):
        squares = unchained[boards, squares]
        goes_on = is_start[boards, squares]
        boards, squares, times = boards[goes_on], squares[goes_on], times[goes_on]
        np.add.at(taken, (boards, squares), times)
    return taken


@kernel
def _land(
    tables: Tables,
    outcomes: Outcomes,
    turns: Floats,
    counts: Landings,
    rolling: Floats,
    done: int,
    most_work: int,
) -> int:
    """Play all turns at once, roll by roll. `rolling` is [this roll or the next, node].

    It goes on after `done` rolls, counting the limit for each board, and returns that anew.
    """
    work, nodes, most = 0, len(outcomes.chance), limits.ROLLS_IN_TURN
    for board in range(done // most, len(tables)):
        first, left = done - board * most, 0.0
        for node in range(0 if first else nodes):
            state, phase = divmod(node, outcomes.phases)
            rolling[0, node], rolling[1, node] = 0.0 if phase else turns[board, state], 0.0
        for roll in range(first, most):
            if work >= most_work:
                return board * most + roll
            work, now, left = work + outcomes.chance.size, roll % 2, 0.0
            for node in range(nodes):
                so_far, rolling[now, node] = rolling[now, node], 0
                for outcome in range(outcomes.chance.shape[1] if so_far else 0):
                    square, kind, jumps = play(outcomes, tables, board, node, outcome)
                    chance = so_far * outcomes.chance[node, outcome]
                    rolled = outcomes.kind[node, outcome]
                    moves = outcomes.takes[rolled, 0] | outcomes.takes[rolled, 1]
                    lands = np.uint64(outcomes.lands[node, outcome] * moves)
                    counts.on[board, lands] += chance
                    counts.jumps[board, lands] += chance * jumps
                    phase = outcomes.next_phase[kind, square]
                    if phase >= 0:
                        after = outcomes.next_state[kind, square] * outcomes.phases + phase
                        rolling[1 - now, after] += chance
                        left += chance
            if left < NEGLIGIBLE:
                break
        counts.endless[board], done = left, (board + 1) * most
    return done
