"""The shortest and the longest game, which are questions about paths rather than averages."""

import heapq
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from snl.markov.chain import Chains, Rolls, Tables, after_roll

_State = tuple[int, int]  # A square, and the highest rolls so far in this turn if they count.


class Shortest(NamedTuple):
    turns: int
    chance: float
    rolls: tuple[int, ...]  # One way to do it, with the fewest rolls.


def shortest_game(table: Tables, rolls: Rolls, lowest_total: int) -> Shortest | None:
    """Search roll by roll, so that a turn of any number of sixes counts. None if none can win.

    The three-sixes penalty only leads back to where a token has been, so it is never on the way.
    """
    goal, totals = rolls.landing.shape
    leads = after_roll(table, rolls).tolist()

    def moves(state: _State) -> Iterator[tuple[int, _State, bool]]:
        """Each total, where it leads, and whether it ends the turn."""
        square, sixes = state
        for total, to in enumerate(leads[square]):
            if total < totals - 1 or rolls.longest == 1:
                yield total, (to, 0), True
            elif not (rolls.penalty and sixes == 2):
                ends = to == goal
                yield total, (to, sixes + 1 if rolls.penalty and not ends else 0), ends

    first, last = (rolls.start, 0), (goal, 0)
    cost, came_from, queue = {first: (0, 0)}, {}, [((0, 0), first)]
    while queue:
        (turns, count), state = heapq.heappop(queue)
        if state != last and (turns, count) == cost[state]:
            for total, to, ends in moves(state):
                if to not in cost or (turns + ends, count + 1) < cost[to]:
                    cost[to], came_from[to] = (turns + ends, count + 1), (state, total)
                    heapq.heappush(queue, (cost[to], to))
    if last not in cost:
        return None

    sequence, state = [], last
    while state != first:
        state, total = came_from[state]
        sequence.append(total + lowest_total)

    # Let chance flow along every move that wastes no turn, and collect what reaches the goal.
    number = {state: index for index, state in enumerate(cost)}
    direct = [
        (number[state], number[to], total)
        for state in cost.keys() - {last}
        for total, to, ends in moves(state)
        if cost[to][0] == cost[state][0] + ends
    ]
    leaves, arrives, by = np.array(sorted(direct)).T
    flow, chance = np.eye(1, len(cost))[0], 0.0
    while flow.sum() > chance * 1e-17:
        flow = np.bincount(arrives, flow[leaves] * rolls.chance[by], len(cost)).astype(float)
        chance += float(flow[number[last]])
    return Shortest(cost[last][0], chance, tuple(reversed(sequence)))


def successors(chain: Chains, start: int) -> dict[int, list[int]]:
    """Where one turn can lead, from each square that a token can reach."""
    first, graph, waiting = chain.first[0].tolist(), {}, [start]
    while waiting:
        if (square := waiting.pop()) not in graph:
            graph[square] = chain.to[first[square] : first[square + 1]].tolist()
            waiting.extend(to for to in graph[square] if to not in graph)
    return graph


def longest_game(chain: Chains, start: int) -> int | None:
    """The most turns that a game can take, or None if a token can come back to a square."""
    graph = successors(chain, start)
    ways_in = Counter(to for targets in graph.values() for to in targets)
    turns, ready = dict.fromkeys(graph, 0), [] if ways_in[start] else [start]
    for square in ready:
        for to in graph[square]:
            turns[to] = max(turns[to], turns[square] + 1)
            ways_in[to] -= 1
            if not ways_in[to]:
                ready.append(to)
    return max(turns.values()) if len(ready) == len(graph) else None
