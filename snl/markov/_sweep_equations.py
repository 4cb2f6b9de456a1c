"""A roll's outcomes as equations for the mean, which hold whatever the jumps.

A node's value E is the expected turns left. In phase 0 that includes the turn that the roll begins,
and in the others only later turns. A *link* is where an outcome leads: to a node, after any jump,
and with c turns more. c is -1 where the turn goes on in phase 0, which would count it again.

    leave[n] E[n] = turns[n] + the sum over n's terms of weight x (E[the link's node] + c)

A token that stays put comes back to phase 0 in its own state. That is taken over to the left, so
`leave` is the chance of getting away. An undone turn is such a stay too, but its chance depends on
the jumps, and is still to be taken off `leave`. So does that of a link that *returns*, as a wrong
answer does: without a jump it is a stay, and leads to the goal's 0. Each equation then reads only
nodes that come later on the track, or *unknowns*: snakes' tails, and where the links lead that go
back by themselves.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._outcomes import ENDS_TURN, NEGLIGIBLE, UNDOES_TURN, Outcomes, Rolls
from snl.runtime import Flags, Floats, Integers

_MOST_ROLLS = 50_000  # Squares x outcomes. More would take longer to write down than to solve.

_Link = tuple[int, int, bool]  # A kind of outcome, where it lands, and whether that is back.


class Equations(NamedTuple):
    """A *row* is a node, or after the goal's nodes an unknown. A state's phase 0 comes last."""

    outcomes: Outcomes
    start: int  # A row.
    lowest_end: int
    standing: Integers  # By square: the row in which a turn begins there.
    back: Integers  # [link that goes back, (its number, its kind, where it lands)]
    # If turns can be undone, one outcome of each node may not end the turn:
    onward: NDArray[np.uint16]  # [node, (its kind, where it lands)]
    onward_chance: Floats
    stuck: Flags  # By row: whether no roll ever leaves its state.
    stuck_on: Flags  # The same by square.
    leave: Floats  # By row.
    turns: Floats
    first: Integers  # Row n owns terms first[n] to first[n + 1].
    needs: Integers  # By row: links are numbered as a sweep back from the goal first needs them.
    weight: Floats  # By term.
    link: Integers
    jumping: Integers  # The kinds that take jumps.
    link_at: Integers  # [kind, square, (a jump forward, back)]: what takes it; else a spare link.
    row_at: Integers  # [kind, square after the jump]
    more_at: Floats  # Likewise c.
    plain_row: Integers  # By link, on a board without jumps.
    plain_more: Floats
    plain_leaves: Floats  # 0 where it returns, and else 1. Empty if none does.


@lru_cache(maxsize=16)
def equations_of(rolls: Rolls) -> Equations | None:
    """None where there would be too many, or the chance of a stay needs its own solve."""
    outcomes, phases, states = rolls.outcomes, rolls.outcomes.phases, rolls.states
    may_go_on = (outcomes.next_phase != ENDS_TURN).any(axis=1)[outcomes.kind] & (
        outcomes.chance > 0
    )
    undoes = UNDOES_TURN in outcomes.next_phase
    if rolls.landing.size > _MOST_ROLLS or (undoes and may_go_on.sum(axis=1).max() > 1):
        return None
    nodes = [(state, (slot + 1) % phases) for state in range(states.goal) for slot in range(phases)]
    terms, leave, turns = zip(*(_equation(outcomes, *node) for node in nodes), strict=True)
    links: dict[_Link, int] = {}
    needs = []
    for equation in reversed(terms):
        for link in equation:
            links.setdefault(link, len(links))
        needs.append(len(links))

    state, phase = outcomes.next_state.astype(np.int64), outcomes.next_phase
    row_at, more_at = state * phases + (np.maximum(phase, 0) - 1) % phases, -1.0 * (phase == 0)
    kind, lands, goes_back = np.array(list(links), np.int64).reshape(-1, 3).T
    back, ahead = np.flatnonzero(goes_back), np.flatnonzero(goes_back == 0)
    plain_row, link_at = np.append(row_at[kind, lands], 0), np.full((*phase.shape, 2), len(links))
    returns = np.append(outcomes.returns[kind], False)
    if returns.any() and (phases > 1 or returns[back].any()):
        return None
    plain_row[returns] = len(nodes)
    plain_row[back] = len(nodes) + phases + np.arange(len(back))
    link_at[kind[ahead], lands[ahead]] = np.where(
        outcomes.takes[kind[ahead]], ahead[:, None], len(links)
    )
    stuck = np.array([not equation for equation in terms] + [False] * phases)
    onward = np.arange(len(nodes) * undoes), may_go_on.argmax(axis=1)[: len(nodes) * undoes]
    return Equations(
        outcomes=outcomes,
        start=(rolls.start + 1) * phases - 1,
        lowest_end=rolls.lowest_end,
        standing=rolls.first_rolls + phases - 1,
        back=np.column_stack([back, kind[back], lands[back]]),
        onward=np.column_stack([outcomes.kind[onward], outcomes.lands[onward]]),
        onward_chance=outcomes.chance[onward],
        stuck=stuck,
        stuck_on=stuck[phases - 1 :: phases][states.ready],
        leave=np.array(leave),
        turns=np.array(turns),
        first=np.cumsum([0, *map(len, terms)]),
        needs=np.array(needs[::-1]),
        weight=np.array([weight for equation in terms for weight in equation.values()], float),
        link=np.array([links[link] for equation in terms for link in equation], np.int64),
        jumping=np.flatnonzero(outcomes.moves),
        link_at=link_at,
        row_at=row_at,
        more_at=more_at,
        plain_row=plain_row,
        plain_more=np.append(more_at[kind, lands], 0) * ~returns,
        plain_leaves=1.0 - returns if returns.any() else np.empty(0),
    )


def _equation(
    outcomes: Outcomes, state: int, phase: int
) -> tuple[dict[_Link, float], float, float]:
    """A node's terms, with the longest roll first, its `leave` and its `turns`."""
    terms: dict[_Link, float] = defaultdict(float)
    begins, jumping = phase == 0, list(outcomes.moves)
    turns, undone, waiting = float(begins), 0.0, [(phase, 1.0)]
    for now, so_far in waiting:  # A roll that stays put and goes on is followed on the spot.
        node = state * outcomes.phases + now
        columns = so_far * outcomes.chance[node], outcomes.kind[node], outcomes.lands[node]
        for chance, kind, lands in zip(*(column[::-1].tolist() for column in columns), strict=True):
            to, following = outcomes.next_state.item(kind, lands), outcomes.next_phase[kind, lands]
            if not chance:
                continue
            if following == UNDOES_TURN:
                undone += chance
            elif jumping[kind] or to != state or (following <= 0 and not begins):
                terms[kind, lands, to < state + jumping[kind]] += chance
            elif following == 0:
                turns -= chance
            elif following > 0 and (following > now or chance > NEGLIGIBLE):
                waiting.append((int(following), chance))
    return terms, sum(terms.values()) + undone if begins and terms else 1.0, turns
