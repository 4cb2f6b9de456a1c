"""House rules as a chain of single rolls, in equations that hold whatever the jumps.

A *node* is a token about to roll, on a square and in a phase. Its value E is the expected turns
left. In phase 0 that includes the turn that the roll begins, and in the others only later turns.
A *link* is where a roll leads: to a node, after any jump, and with c turns more. c is 1 on a square
that misses a turn, -1 where the turn goes on in phase 0, which would count it again, and else 0.

    leave[n] E[n] = turns[n] + the sum over n's terms of weight x (E[the link's node] + c)

A token that stays put comes back to phase 0 on its own square. That is taken over to the left, so
`leave` is the chance of getting away, and each equation reads only nodes that come later on the
track, or snakes' tails. Waiting to enter is just such a stay. So is a turn that three sixes cancel,
but its chance depends on the jumps, and is still to be taken off `leave`.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from snl.markov.chain import ENDS_TURN, FORFEITS_TURN, Rolls
from snl.runtime import Flags, Floats, Integers

_MOST_ROLLS = 50_000  # Squares x totals. More would take longer to write down than to solve.
_LIKELIEST_REROLL = 0.9  # Likelier ones make long turns, and taking c = -1 off then costs digits.

_Kind = tuple[bool, int]  # Of a roll: whether its total rolls again, and the phase if it goes on.
_Link = tuple[_Kind | None, int]  # A kind of roll and where it lands; or None and a row.


class Equations(NamedTuple):
    """A *row* is a node, or after the goal's nodes an unknown. Each square has `phases` nodes, with
    phase 0 last. A roll that bounces lands as far past the goal as it comes back."""

    phases: int
    start: int  # A node.
    restarts: int  # 1 if three sixes lead to the start, which is then the first unknown.
    bounces: int
    cancelled: float  # The chance of three sixes, if they cancel the turn.
    highest_lands: Integers  # By square, as in `Turn.landing`.
    halts: Flags  # By square: whether a move that ends there ends any turn.
    stuck: Flags  # By square: whether no roll ever leaves it.
    leave: Floats  # By node.
    turns: Floats
    first: Integers  # Node n owns terms first[n] to first[n + 1].
    needs: Integers  # By node: links are numbered as a walk back from the goal first needs them.
    weight: Floats  # By term.
    link: Integers
    link_at: Integers  # [kind, square landed on]; one past the last link where no roll does.
    node_at: Integers  # [kind, square after the jump]
    more_at: Floats  # Likewise c.
    plain_row: Integers  # By link, on a board without jumps.
    plain_more: Floats


def has_equations(rolls: Rolls) -> bool:
    """Among squares that roll again, the chance of a cancelled turn would need its own solve."""
    turn = rolls.turn
    return bool(
        rolls.fast_rolls
        and turn.landing.size <= _MOST_ROLLS
        and (turn.after_highest[0] == ENDS_TURN or turn.chance[-1] <= _LIKELIEST_REROLL)
        and not (rolls.cancels and turn.rolls_again.any())
    )


@lru_cache(maxsize=32)
def equations_of(rolls: Rolls) -> Equations:
    turn, states = rolls.turn, rolls.states
    goal, phases = len(turn.landing), len(turn.after_highest)
    nodes = [(square, (slot + 1) % phases) for square in range(goal) for slot in range(phases)]
    terms, leave, turns = zip(*(_equation(rolls, *node) for node in nodes), strict=True)
    links: dict[_Link, int] = {}
    needs = []
    for equation in reversed(terms):
        for link in equation:
            links.setdefault(link, len(links))
        needs.append(len(links))

    kinds = sorted({kind for kind, _ in links if kind})
    bounces = max([0, *(lands - goal for kind, lands in links if kind)])
    misses, squares = states.arrival != states.ready, np.arange(goal + 1)
    halts = misses | (squares == goal)
    link_at = np.full((len(kinds), goal + 1 + bounces), len(links))
    node_at, more_at = np.empty((len(kinds), goal + 1), np.int64), np.empty((len(kinds), goal + 1))
    for number, (rerolls, phase) in enumerate(kinds):
        goes_on = (rerolls | turn.rolls_again[states.ready]) & ~halts
        node_at[number] = squares * phases + (goes_on * phase - 1) % phases
        more_at[number] = 1.0 * misses - (goes_on & (phase == 0))
    plain_row, plain_more = np.zeros(len(links) + 1, np.int64), np.zeros(len(links) + 1)
    for (kind, where), number in links.items():
        if kind:
            at = kinds.index(kind), min(where, goal)
            link_at[at[0], where] = number
            plain_row[number], plain_more[number] = node_at[at], more_at[at]
        else:
            plain_row[number] = where

    stuck = np.array([not equation for equation in terms[phases - 1 :: phases]] + [False])
    return Equations(
        phases=phases,
        start=_node(int(states.square[rolls.start]), 0, phases),
        restarts=int(rolls.restarts),
        bounces=bounces,
        cancelled=float(turn.chance[-1] ** phases * rolls.cancels),
        highest_lands=turn.landing[:, -1].astype(np.int64),
        halts=halts,
        stuck=stuck,
        leave=np.array(leave),
        turns=np.array(turns),
        first=np.cumsum([0, *map(len, terms)]),
        needs=np.array(needs[::-1]),
        weight=np.array([weight for equation in terms for weight in equation.values()], float),
        link=np.array([links[link] for equation in terms for link in equation], np.int64),
        link_at=link_at,
        node_at=node_at,
        more_at=more_at,
        plain_row=plain_row,
        plain_more=plain_more,
    )


def _node(square: int, phase: int, phases: int) -> int:
    return square * phases + (phase - 1) % phases


def _equation(rolls: Rolls, square: int, phase: int) -> tuple[dict[_Link, float], float, float]:
    """A node's terms, with the longest roll first, its `leave` and its `turns`."""
    turn, begins = rolls.turn, phase == 0
    goal, phases, highest = len(turn.landing), len(turn.after_highest), len(turn.chance) - 1
    keeps_phase = turn.rolls_again.any()
    terms: dict[_Link, float] = defaultdict(float)
    turns, cancelled, waiting = float(begins), 0.0, [(phase, 1.0)]
    for now, so_far in waiting:  # A highest total that stays put is followed on the spot.
        for total in range(highest, -1, -1):
            chance, lands = so_far * turn.chance[total], int(turn.landing[square, total])
            following = int(turn.after_highest[now]) if total == highest else ENDS_TURN
            if following == FORFEITS_TURN and rolls.cancels:
                cancelled += chance
            elif following == FORFEITS_TURN:
                terms[None, (goal + 1) * phases] += chance
            elif lands:
                kind = (True, following) if following >= 0 else (False, now * int(keeps_phase))
                terms[kind, 2 * goal - lands if rolls.overshoots[square, total] else lands] += (
                    chance
                )
            elif following > 0:
                waiting.append((following, chance))
            elif following == 0:
                turns -= chance
            elif not begins:
                terms[None, _node(square, 0, phases)] += chance
    return terms, sum(terms.values()) + cancelled if begins and terms else 1.0, turns
