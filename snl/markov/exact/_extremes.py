"""The shortest and the longest game, which are questions about paths rather than averages."""

import heapq
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from snl.inputs import limits
from snl.markov.chain import ENDS_TURN, FORFEITS_TURN, Chains, Rolls, Tables, after_roll

_Moment = tuple[int, int]  # A token's state, and the phase of its turn.


# A total or None for a turn without a roll, its chance, what it leads to, and if it ends the turn.
_Step = tuple[int | None, float, _Moment, bool]


class Shortest(NamedTuple):
    turns: int
    chance: float
    rolls: tuple[int, ...]  # One way to do it, with the fewest rolls.


def shortest_game(table: Tables, rolls: Rolls) -> Shortest | None:
    """Search roll by roll, so that a turn of any number of sixes counts. None if none can win."""
    steps = _steps_of(table, rolls)
    first, last = (rolls.start, 0), (rolls.states.goal, 0)
    cost, came_from, queue = {first: (0, 0)}, {}, [((0, 0), first)]
    while queue:
        (turns, count), moment = heapq.heappop(queue)
        if moment != last and (turns, count) == cost[moment]:
            for total, _, to, ends_turn in steps(moment):
                spent = turns + ends_turn, count + (total is not None)
                if to not in cost or spent < cost[to]:
                    cost[to], came_from[to] = spent, (moment, total)
                    heapq.heappush(queue, (spent, to))
    if last not in cost:
        return None

    sequence, moment = [], last
    while moment != first:
        moment, total = came_from[moment]
        sequence += [] if total is None else [total]

    # Let chance flow along every step that wastes no turn, and collect what reaches the goal.
    number = {moment: index for index, moment in enumerate(cost)}
    direct = [
        (number[moment], number[to], total or 0, chance)
        for moment in cost.keys() - {last}
        for total, chance, to, ends_turn in steps(moment)
        if cost[to][0] == cost[moment][0] + ends_turn
    ]
    leaves, arrives, _, chances = map(np.array, zip(*sorted(direct), strict=True))
    flow, chance = np.eye(1, len(cost))[0], 0.0
    for _ in range(len(cost) + 10 * limits.ROLLS_IN_TURN):  # A trap may lie within a turn.
        if flow.sum() <= chance * 1e-17:
            break
        flow = np.bincount(arrives, flow[leaves] * chances, len(cost)).astype(float)
        chance += float(flow[number[last]])
    return Shortest(cost[last][0], chance, tuple(reversed(sequence)))


def _steps_of(table: Tables, rolls: Rolls) -> Callable[[_Moment], list[_Step]]:
    """What can follow each moment, but for a forfeit: that leads to where a token has been."""
    turn, after = rolls.turn, after_roll(table, rolls)
    leads, again = after.tolist(), (turn.rolls_again[after] & (turn.landing > 0)).tolist()
    square, can_roll, ready, _ = (array.tolist() for array in rolls.states)
    after_highest, chances = turn.after_highest.tolist(), turn.chance.tolist()

    def steps(moment: _Moment) -> list[_Step]:
        state, phase = moment
        if not can_roll[state]:
            return [(None, 1.0, (ready[square[state]], 0), True)]
        ways: list[_Step] = [
            (total, chance, (to, phase if goes_on else 0), not goes_on)
            for total, chance, to, goes_on in zip(
                rolls.totals, chances, leads[square[state]], again[square[state]], strict=True
            )
        ]
        following, (highest, chance, (to, _), _) = after_highest[phase], ways[-1]
        if following == FORFEITS_TURN:
            ways.pop()
        elif following != ENDS_TURN and can_roll[to]:
            ways[-1] = highest, chance, (to, following), False
        return ways

    return steps


def successors(chain: Chains, start: int) -> dict[int, list[int]]:
    """Where one turn can lead, from each state that a token can reach."""
    first, graph, waiting = chain.first[0].tolist(), {}, [start]
    while waiting:
        if (state := waiting.pop()) not in graph:
            graph[state] = chain.to[first[state] : first[state + 1]].tolist()
            waiting.extend(to for to in graph[state] if to not in graph)
    return graph


def longest_game(chain: Chains, start: int) -> int | None:
    """The most turns that a game can take, or None if a token can come back to a state."""
    graph = successors(chain, start)
    ways_in = Counter(to for targets in graph.values() for to in targets)
    turns, ready = dict.fromkeys(graph, 0), [] if ways_in[start] else [start]
    for state in ready:
        for to in graph[state]:
            turns[to] = max(turns[to], turns[state] + 1)
            ways_in[to] -= 1
            if not ways_in[to]:
                ready.append(to)
    return max(turns.values()) if len(ready) == len(graph) else None
