"""The shortest and the longest game, which are questions about paths rather than averages."""

import heapq
from typing import NamedTuple

import numpy as np

from snl.inputs import limits
from snl.markov.chain import ENDS_TURN, FORFEITS_TURN, Chains, Rolls, Tables, after_roll
from snl.runtime import Flags, Floats, Integers

_TURN = 2**20  # A path's cost is its turns times this, plus its rolls.
_NEVER = 2**60


class _Steps(NamedTuple):
    """What can follow each *moment*, which is state * phases + phase, as [moment, total].

    A turn that is waited out stands in for the first total. A forfeit is left out, since it leads
    to where a token has been.
    """

    to: Integers
    cost: Integers  # `_NEVER` for no step.
    chance: Floats


class Shortest(NamedTuple):
    turns: int
    chance: float
    rolls: tuple[int, ...]  # One way to do it, with the fewest rolls.


def shortest_game(table: Tables, rolls: Rolls) -> Shortest | None:
    """Search roll by roll, so that a turn of any number of sixes counts. None if none can win."""
    steps, phases = _steps_of(table, rolls), len(rolls.turn.after_highest)
    first, last = rolls.start * phases, rolls.states.goal * phases
    cost, came_from, queue = np.full(last + 1, _NEVER), {}, [(0, first)]
    cost[first] = 0
    while queue and queue[0][1] != last:
        so_far, moment = heapq.heappop(queue)
        if so_far == cost[moment]:
            leads, spent = steps.to[moment], so_far + steps.cost[moment]
            for total in (spent < cost[leads]).nonzero()[0].tolist():
                if spent[total] < cost[to := int(leads[total])]:
                    cost[to], came_from[to] = spent[total], (moment, total)
                    heapq.heappush(queue, (int(spent[total]), to))
    if not queue:
        return None

    sequence, moment = [], last
    while moment != first:
        moment, total = came_from[moment]
        sequence += [rolls.totals[total]] * bool(rolls.states.can_roll[moment // phases])
    chance = _chance_of_fewest(steps, cost // _TURN, first)
    return Shortest(int(cost[last] // _TURN), chance, tuple(reversed(sequence)))


def _steps_of(table: Tables, rolls: Rolls) -> _Steps:
    turn, states, phases = rolls.turn, rolls.states, len(rolls.turn.after_highest)
    square, waits = states.square[:-1], ~states.can_roll[:-1]
    after = after_roll(table, rolls)[square]
    again = (turn.rolls_again[after] & (turn.landing[square] > 0))[:, None]
    to = after[:, None] * phases + again * np.arange(phases)[:, None]
    cost = np.repeat(np.where(again, 1, _TURN + 1), phases, axis=1)
    chance = np.tile(turn.chance, (len(square), phases, 1))
    goes_on = states.can_roll[after[:, -1]]
    for phase, following in enumerate(turn.after_highest):
        if following == FORFEITS_TURN:
            cost[:, phase, -1] = _NEVER
        elif following != ENDS_TURN:
            to[goes_on, phase, -1] = after[goes_on, -1] * phases + following
            cost[goes_on, phase, -1] = 1
    to[waits], cost[waits] = phases * states.ready[square[waits], None, None], _NEVER
    cost[waits, :, 0], chance[waits] = _TURN, 1
    return _Steps._make(steps.reshape(-1, len(turn.chance)) for steps in (to, cost, chance))


def _chance_of_fewest(steps: _Steps, turns: Integers, first: int) -> float:
    """Let chance flow along every step that wastes no turn, and collect what reaches the goal.

    `turns` has the fewest to each moment, and the goal's come last.
    """
    in_time = turns < turns[-1]
    direct = in_time[:-1, None] & (turns[steps.to] == turns[:-1, None] + steps.cost // _TURN)
    in_time[-1] = True
    direct &= in_time[steps.to]
    leaves, arrives, chances = direct.nonzero()[0], steps.to[direct], steps.chance[direct]
    flow, chance = np.eye(1, len(turns), first)[0], 0.0
    for _ in range(len(turns) + 10 * limits.ROLLS_IN_TURN):  # A trap may lie within a turn.
        if flow.sum() <= chance * 1e-17:
            break
        flow = np.bincount(arrives, flow[leaves] * chances, len(turns)).astype(float)
        chance += float(flow[-1])
    return chance


def reachable(chain: Chains, start: int) -> Flags:
    """By state: whether a turn can leave a token there, or it starts there."""
    reached = _ways_in(chain, start) > 0
    reached[start] = True
    return reached


def longest_game(chain: Chains, start: int) -> int | None:
    """The most turns that a game can take, or None if a token can come back to a state."""
    first, ways_in = chain.first[0], _ways_in(chain, start)
    turns, ready = np.zeros_like(ways_in), [] if ways_in[start] else [start]
    for state in ready:
        to = chain.to[first[state] : first[state + 1]].astype(np.intp)
        turns[to] = np.maximum(turns[to], turns[state] + 1)
        ways_in[to] -= 1
        ready += to[ways_in[to] == 0].tolist()
    return None if ways_in.any() else int(turns.max())


def _ways_in(chain: Chains, start: int) -> Integers:
    """By state: from how many of those that a token can reach one turn leads there."""
    first, reached = chain.first[0], [start]
    ways = np.zeros(len(first) - 1, np.int64)
    for state in reached:
        to = chain.to[first[state] : first[state + 1]].astype(np.intp)
        reached += [new for new in to[ways[to] == 0].tolist() if new != start]
        ways[to] += 1
    return ways
