"""The shortest and the longest game, which are questions about paths rather than averages."""

import heapq
from typing import NamedTuple

import numpy as np

from snl.inputs import limits
from snl.markov._outcomes import ENDS_TURN, UNDOES_TURN, Rolls, play_all
from snl.markov._tables import Tables
from snl.markov._turns import Chains
from snl.runtime import Flags, Floats, Integers

_TURN = 2**20  # A path's cost is its turns times this, plus its rolls.
_NEVER = 2**60


class _Steps(NamedTuple):
    """What can follow each node, as [node, outcome]. An undone turn gains nothing: no step."""

    to: Integers
    cost: Integers  # `_NEVER` for no step.
    chance: Floats


class Shortest(NamedTuple):
    turns: int
    chance: float
    rolls: tuple[int, ...]  # One way to do it, with the fewest rolls.


def shortest_game(table: Tables, rolls: Rolls) -> Shortest | None:
    """Search roll by roll, so that a turn of any number of sixes counts. None if none can win."""
    steps, phases = _steps_of(table, rolls), rolls.outcomes.phases
    first, last = rolls.start * phases, rolls.states.goal * phases
    cost, came_from, queue = np.full(last + 1, _NEVER), {}, [(0, first)]
    cost[first] = 0
    while queue and queue[0][1] != last:
        so_far, node = heapq.heappop(queue)
        if so_far == cost[node]:
            leads, spent = steps.to[node], so_far + steps.cost[node]
            for outcome in (spent < cost[leads]).nonzero()[0].tolist():
                if spent[outcome] < cost[to := int(leads[outcome])]:
                    cost[to], came_from[to] = spent[outcome], (node, outcome)
                    heapq.heappush(queue, (int(spent[outcome]), to))
    if not queue:
        return None

    sequence, node = [], last
    while node != first:
        node, outcome = came_from[node]
        sequence += [rolls.totals[outcome]] * bool(rolls.states.can_roll[node // phases])
    chance = _chance_of_fewest(steps, cost // _TURN, first)
    return Shortest(int(cost[last] // _TURN), chance, tuple(reversed(sequence)))


def _steps_of(table: Tables, rolls: Rolls) -> _Steps:
    outcomes = rolls.outcomes
    state, phase = play_all(outcomes, table)
    rolled = rolls.states.can_roll[:-1].repeat(outcomes.phases)[:, None]
    cost = rolled + _TURN * (phase == ENDS_TURN)
    cost[(phase == UNDOES_TURN) | (outcomes.chance == 0)] = _NEVER
    return _Steps(state * outcomes.phases + np.maximum(phase, 0), cost, outcomes.chance)


def _chance_of_fewest(steps: _Steps, turns: Integers, first: int) -> float:
    """Let chance flow along every step that wastes no turn, and collect what reaches the goal.

    `turns` has the fewest to each node, and the goal's come last.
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
