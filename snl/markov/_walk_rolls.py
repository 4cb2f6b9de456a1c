"""One turn of the walk, forward or back, under any rules.

A group's outcomes and jumps become *links* from node to node, with a chance in each lane. Some
end the turn, and in the others it goes on. A *pass* along the track follows all of those that lead
forward, and one that leads back. Passes are repeated until what is still rolling is lost in the
precision. That rest, and a turn that is undone, stay where the turn began.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._outcomes import STAYS, UNDOES_TURN, Outcomes, Rolls, asked, left_on
from snl.markov._tables import Tables
from snl.markov._walk_group import Group, vector
from snl.runtime import (
    BYTES,
    DUST,
    Flags,
    Integers,
    Reals,
    above,
    absolute,
    aligned,
    any_lane,
    as_int,
    broadcast,
    lanes_in,
    load,
    step,
    store,
)

VECTORS = 6
_UNDONE, _WITHIN, _SPARE = 2, 3, 4  # After the walk's own two. Two are spare.
_ENDING, _GOING_ON = range(2)
_MOST_PASSES = 256
_SLACK = 20  # Times the precision: what may be left rolling, added up over all nodes.


class Links(NamedTuple):
    """Node n owns the links from first[which, n] to first[which, n + 1], where `which` is
    `_ENDING` or `_GOING_ON`."""

    outcomes: Outcomes
    first: NDArray[np.uint32]
    to: NDArray[np.uint32]  # A row.
    weight: Reals  # [link, lane]: its chance, on the boards that have it.
    jumps: Flags
    asks: Reals  # [node, lane]: the chance of a question. Empty if none are asked.
    rolling: Integers  # The nodes from which a turn can go on.
    needed: Reals  # [pass, lane]: 1 if that board needs it.
    counts: Integers  # Of `rolling`, and of the passes.


def links_for(rolls: Rolls, tables: Tables, dtype: type[np.floating[Any]]) -> Links:
    outcomes, lanes = _without_idle_rolls(rolls), BYTES // dtype().itemsize
    # An outcome has one link for the lanes without a jump, and one for each different jump.
    jumps_on = np.minimum((tables != np.arange(tables.shape[1])).sum(axis=0), lanes)
    nodes, room = len(outcomes.chance), int((1 + jumps_on)[outcomes.lands].sum())
    return Links(
        outcomes=outcomes,
        first=np.empty((2, nodes + 1), np.uint32),
        to=np.empty(room, np.uint32),
        weight=aligned(room * lanes, dtype),
        jumps=np.empty(room, bool),
        asks=aligned(nodes * lanes * rolls.asks, dtype),
        rolling=np.empty(nodes, np.int64),
        needed=aligned(_MOST_PASSES * lanes, dtype),
        counts=np.empty(2, np.int64),
    )


@lru_cache(maxsize=16)
def _without_idle_rolls(rolls: Rolls) -> Outcomes:
    """A roll that only leads to the same roll again changes nothing, but would cost passes."""
    outcomes = rolls.outcomes
    at, nodes = (outcomes.kind, outcomes.lands), np.arange(len(outcomes.chance))[:, None]
    state, phase = outcomes.next_state[at].astype(np.int64), outcomes.next_phase[at]
    moves = outcomes.moves[outcomes.kind]
    chance = outcomes.chance * (moves | (phase < 0) | (state * outcomes.phases + phase != nodes))
    left = chance.sum(axis=1, keepdims=True)
    return outcomes._replace(chance=chance / left, asks=outcomes.asks / left)


@step
def prepare(group: Group, links: Links, precision: float) -> Any:
    """Link the group's boards. Returns 1 in each lane whose turns end within the passes."""
    cells, lanes, one = group.cells, lanes_in(group.cells), broadcast(group.cells, 1)
    _link(group, links)
    ones, left = vector(group, as_int(_SPARE + 1)), vector(group, as_int(_WITHIN))
    undone = vector(group, as_int(_UNDONE))
    for row in range(0, group.goal + lanes, lanes):
        store(cells, ones + row, one)
        store(cells, left + row, one)
    needed, passes = one, 0
    while passes < _MOST_PASSES and any_lane(needed):
        store(links.needed, passes * lanes, needed)
        needed, passes = broadcast(cells, 0), passes + 1
        for node in range(len(links.rolling) - 1, -1, -1):
            rolling = _pull(group, links, as_int(_GOING_ON), node, left)
            store(cells, left + node * lanes, rolling)
            needed += rolling
        needed = above(needed, broadcast(cells, precision * _SLACK))
    links.counts[1] = passes
    _within_turn(group, links, ones, undone)
    for row in range(0, group.goal, lanes):
        store(cells, undone + row, one - load(cells, undone + row))
    return one - needed


@step
def _link(group: Group, links: Links) -> None:
    outcomes, masks, lanes, count = links.outcomes, group.masks, lanes_in(group.cells), 0
    links.counts[0] = 0
    for which in range(2):
        for node in range(len(outcomes.chance)):
            links.first[which, node] = count
            asks = returning = broadcast(masks, 0)
            for outcome in range(outcomes.chance.shape[1]):
                kind, lands = outcomes.kind[node, outcome], outcomes.lands[node, outcome] + 0
                first, last = group.first_jump[lands], group.first_jump[lands + 1]
                chance, plain = outcomes.chance[node, outcome], broadcast(masks, 1)
                for jump in range(first, last + 1 if chance else first):
                    end, mask = lands, plain
                    if jump < last:
                        end, mask = group.jumps[jump, 1], load(masks, jump * lanes)
                        plain -= mask
                    if len(links.asks):
                        asks += mask * broadcast(masks, asked(outcomes, node, outcome, end))
                    end = left_on(outcomes, kind, lands, end)
                    if outcomes.returns[kind] and end == lands:
                        returning += mask * broadcast(masks, chance)
                        continue
                    phase = outcomes.next_phase[kind, end]
                    if phase != UNDOES_TURN and (phase >= 0) == which and any_lane(mask):
                        to = outcomes.next_state[kind, end] * outcomes.phases + phase * which
                        store(links.weight, count * lanes, mask * broadcast(masks, chance))
                        links.to[count], links.jumps[count] = to * lanes, end != lands
                        count += 1
            if len(links.asks):
                store(links.asks, node * lanes, asks)
            if which == _ENDING and any_lane(returning):  # One link does for all of those.
                to = outcomes.next_state[STAYS, outcomes.rolled_on[node]] * outcomes.phases
                store(links.weight, count * lanes, returning)
                links.to[count], links.jumps[count] = to * lanes, False
                count += 1
            if which and count > links.first[which, node]:
                links.rolling[links.counts[0]] = node
                links.counts[0] += 1
        links.first[which, len(outcomes.chance)] = count


@step
def forward(group: Group, links: Links, old: int, new: int) -> tuple[Any, Any]:
    """Write the distribution one turn after `old` to `new`. Returns the share of it that won, and
    the questions for each token."""
    cells, lanes, playing = group.cells, lanes_in(group.cells), broadcast(group.cells, DUST)
    undone, sent = vector(group, as_int(_UNDONE)), vector(group, as_int(_SPARE))
    for row in range(0, group.goal, lanes):
        here = load(cells, old + row)
        store(cells, new + row, here * load(cells, undone + row) + broadcast(cells, DUST))
        playing += here
    store(cells, new + group.goal, broadcast(cells, 0))
    for number in range(links.counts[1]):
        for node in links.rolling[: links.counts[0]]:
            here = load(cells, old + node * lanes)
            fresh = here - load(cells, sent + node * lanes) if number else here
            store(cells, sent + node * lanes, here)
            fresh *= load(links.needed, number * lanes)
            _push(group, links, as_int(_GOING_ON), node, fresh, old)
    for node in range(len(links.rolling)):
        _push(group, links, as_int(_ENDING), node, load(cells, old + node * lanes), new)
    questions = broadcast(cells, 0)
    for row in range(0, len(links.asks), lanes):
        questions += load(cells, old + row) * load(links.asks, row)
    return load(cells, new + group.goal) / playing, questions / playing


@step
def backward(group: Group, links: Links, old: int, new: int) -> None:
    """Write to `new` the mean of `old` one turn later."""
    cells = group.cells
    within, undone = vector(group, as_int(_WITHIN)), vector(group, as_int(_UNDONE))
    _within_turn(group, links, old, within)
    for row in range(0, group.goal, lanes_in(cells)):
        stays = load(cells, old + row) * load(cells, undone + row) + broadcast(cells, DUST)
        store(cells, new + row, load(cells, within + row) + stays)


@step
def swings(group: Group, links: Links, where: Reals, now: int, later: int) -> Any:
    """One turn's term of thrill, over the first jump that it takes. It must follow `backward`.

    Tokens are told apart by whether the turn began with the jump's roll, and by the one roll after
    it. Beyond those, changes of opposite sign cancel, so long turns come out a little low.
    """
    cells, lanes, total = group.cells, lanes_in(group.cells), broadcast(group.cells, 0)
    within, undone = vector(group, as_int(_WITHIN)), vector(group, as_int(_UNDONE))
    tokens, values = _before_a_jump(group, links, where, now)
    for node in range(len(links.rolling)):
        row = node * lanes
        begun, before = load(where, row), load(cells, now + row)
        movers = begun, begun * before, load(cells, tokens + row), load(cells, values + row)
        for link in _links_of(links, as_int(_ENDING), node):
            if links.jumps[link]:
                after = load(cells, later + links.to[link])
                total += _change(movers, after, broadcast(cells, 1)) * _weight(links, link)
        for link in _links_of(links, as_int(_GOING_ON), node):
            for which in range(2 * links.jumps[link]):
                for then in _links_of(links, which, links.to[link] // lanes):
                    after = load(cells, (within if which else later) + links.to[then])
                    ends = broadcast(cells, 1)
                    if which:
                        ends -= load(cells, undone + links.to[then])
                    weight = _weight(links, link) * _weight(links, then)
                    total += _change(movers, after, ends) * weight
    return total


@step
def _change(movers: Any, after: Any, ends: Any) -> Any:
    """`movers` are two sets of tokens, each with its sum of H. A share of their turns `ends`."""
    first, first_values, others, other_values = movers
    change = absolute(after * first - ends * first_values)
    return change + absolute(after * others - ends * other_values)


@step
def _before_a_jump(group: Group, links: Links, where: Reals, now: int) -> tuple[int, int]:
    """Two vectors: the tokens that roll again with no jump so far in their turn, and the sum of H
    where those began it."""
    cells, lanes = group.cells, lanes_in(group.cells)
    tokens, values = vector(group, as_int(_SPARE)), vector(group, as_int(_SPARE + 1))
    for row in range(0, group.goal, lanes):
        store(cells, tokens + row, broadcast(cells, 0))
        store(cells, values + row, broadcast(cells, 0))
    for node in links.rolling[: links.counts[0]]:
        row = node * lanes
        here = load(where, row) + load(cells, tokens + row)
        value = load(where, row) * load(cells, now + row) + load(cells, values + row)
        for link in _links_of(links, as_int(_GOING_ON), node):
            if not links.jumps[link]:
                to, weight = links.to[link], _weight(links, link)
                store(cells, tokens + to, load(cells, tokens + to) + here * weight)
                store(cells, values + to, load(cells, values + to) + value * weight)
    return tokens, values


@step
def _within_turn(group: Group, links: Links, old: int, new: int) -> None:
    """Write to `new`, for each node, the mean of `old` where the turn ends; 0 if it is undone."""
    cells, lanes, ending = group.cells, lanes_in(group.cells), vector(group, as_int(_SPARE))
    for node in range(len(links.rolling)):
        store(cells, new + node * lanes, _pull(group, links, as_int(_ENDING), node, old))
    for node in links.rolling[: links.counts[0]]:
        store(cells, ending + node * lanes, load(cells, new + node * lanes))
    for number in range(links.counts[1] - 1, -1, -1):
        needed = load(links.needed, number * lanes)
        for listed in range(links.counts[0] - 1, -1, -1):
            node = links.rolling[listed]
            going_on = _pull(group, links, as_int(_GOING_ON), node, new) * needed
            store(cells, new + node * lanes, load(cells, ending + node * lanes) + going_on)


@step
def _push(group: Group, links: Links, which: int, node: int, mass: Any, new: int) -> None:
    for link in _links_of(links, which, node):
        to = new + links.to[link]
        store(group.cells, to, load(group.cells, to) + mass * _weight(links, link))


@step
def _pull(group: Group, links: Links, which: int, node: int, old: int) -> Any:
    total = broadcast(group.cells, 0)
    for link in _links_of(links, which, node):
        total += load(group.cells, old + links.to[link]) * _weight(links, link)
    return total


@step
def _weight(links: Links, link: int) -> Any:
    return load(links.weight, np.int64(link) * lanes_in(links.weight))


@step
def _links_of(links: Links, which: int, node: int) -> range:
    first = links.first[np.uint64(which)]
    return range(np.uint64(first[np.uint64(node)]), np.uint64(first[np.uint64(node + 1)]))
