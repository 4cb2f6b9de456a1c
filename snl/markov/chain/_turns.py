"""The one place where rules become a Markov chain: first single rolls, then whole turns.

A *table* is a board as an array: `table[s]` is where landing on s leads. `rolls_of` says where
each total lands from each square, whatever the jumps. `chains_of` joins the two into the sparse
matrix of one turn, with states 0 (off the board) to the goal, which every exact kernel reads.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.game import FINISHES, Board, Rules, check_bounce, follow_chains, parse_dice
from snl.runtime import Floats, kernel

Tables = NDArray[np.int64]

EXACT, OVER, BOUNCE = range(len(FINISHES))
_NO_PENALTY, _RESTART, _CANCEL = range(3)
_NEGLIGIBLE = 1e-20  # A run of highest rolls rarer than this ends the turn where it has got to.
_ENTRIES_AT_ONCE = 500_000


class Rolls(NamedTuple):
    """Rules on a board of a given length, as kernels see them."""

    landing: NDArray[np.uint16]  # [square, total]: where the token lands; 0 if it stays put.
    chance: Floats  # Of each total, from the lowest to the highest.
    start: int
    longest: int  # The most rolls in one turn.
    penalty: int  # What a third highest roll does.
    finish: int
    faces: int  # Of the die, if a turn is one plain roll of one die (the fast path); else 0.


class Chains(NamedTuple):
    """One turn on each board of a batch, as sparse rows. The goal's row is empty."""

    first: NDArray[np.uint32]  # Square s of board b owns entries first[b, s] to first[b, s + 1].
    to: NDArray[np.uint16]
    chance: Floats
    jumped: Floats  # The part of `chance` in which the turn took a jump.


def table_of(board: Board, *, as_drawn: bool = False) -> Tables:
    """The board as a batch of one table. Jumps chain if its rules say so, unless `as_drawn`."""
    jumps = follow_chains(board.jumps) if board.rules.chain and not as_drawn else board.jumps
    table = np.arange(board.goal + 1, dtype=np.int64)
    table[list(jumps)] = list(jumps.values())
    return table[None]


@lru_cache(maxsize=32)
def rolls_of(rules: Rules, goal: int) -> Rolls:
    check_bounce(rules, goal)
    count, faces = parse_dice(rules.dice)
    ways = np.ones(1)
    for _ in range(count):
        ways = np.convolve(ways, np.ones(faces))
    chance = ways / faces**count
    totals = np.arange(count, count * faces + 1)

    finish = FINISHES.index(rules.finish)
    landing = np.arange(goal)[:, None] + totals
    landing = np.where(landing <= goal, landing, (0, goal, 2 * goal - landing)[finish])
    if rules.enter_on:
        landing[0] = totals == rules.enter_on

    penalty = {None: _NO_PENALTY, "restart": _RESTART, "cancel": _CANCEL}[rules.three_sixes]
    longest = 3 if penalty else math.ceil(math.log(_NEGLIGIBLE, chance[-1]))
    plain = count == 1 and not rules.six_again and not rules.enter_on
    return Rolls(
        landing=landing.astype(np.uint16),
        chance=chance,
        start=rules.start,
        longest=longest if rules.six_again else 1,
        penalty=penalty,
        finish=finish,
        faces=faces if plain else 0,
    )


def boards_at_once(rolls: Rolls) -> int:
    """How many boards to hand to `chains_of` together, to keep its memory small."""
    return max(1, _ENTRIES_AT_ONCE // _most_entries(rolls))


def _most_entries(rolls: Rolls) -> int:
    goal, totals = rolls.landing.shape
    return int(goal * min(goal + 1, rolls.longest * totals))


def chains_of(tables: Tables, rolls: Rolls) -> Chains:
    boards, states = tables.shape
    room = boards * _most_entries(rolls)
    chains = Chains(
        np.empty((boards, states + 1), np.uint32),
        np.empty(room, np.uint16),
        np.empty(room),
        np.empty(room),
    )
    used = _build(tables, rolls, chains, np.full(states, -1))
    return Chains(chains.first, chains.to[:used], chains.chance[:used], chains.jumped[:used])


def sources(chain: Chains) -> NDArray[np.intp]:
    """The square that each entry of a single board's chain leaves from."""
    counts = np.diff(chain.first[0].astype(np.intp))
    return np.repeat(np.arange(len(counts)), counts)


def after_roll(table: Tables, rolls: Rolls) -> Tables:
    """[square, total]: where one roll leaves the token, after any jump."""
    stays = np.arange(len(rolls.landing))[:, None]
    return np.where(rolls.landing > 0, table[0][rolls.landing], stays)


def landings(table: Tables, rolls: Rolls, turns: Floats) -> Floats:
    """How often a roll lands on each square, given how many turns begin on each."""
    goal = len(rolls.landing)
    rolls_again = after_roll(table, rolls)[:, -1]
    landed, rolling = np.zeros(goal + 1), turns[:goal]
    for roll in range(rolls.longest):
        chances = np.outer(rolling, rolls.chance)
        if rolls.penalty and roll == 2:
            chances[:, -1] = 0
        landed += np.bincount(rolls.landing.ravel(), chances.ravel(), goal + 1)
        rolling = np.bincount(rolls_again, chances[:, -1], goal + 1)[:goal].astype(float)
    landed[0] = 0
    return landed


@kernel
def _build(tables: Tables, rolls: Rolls, chains: Chains, entry_of: Tables) -> int:
    """Follow each turn along its run of highest rolls; every other roll ends it."""
    goal, totals = rolls.landing.shape
    used = 0
    for board in range(len(tables)):
        for square in range(goal):
            row = chains.first[board, square] = used
            here, so_far, took_jump = square, 1.0, False
            for roll in range(1, rolls.longest + 1):
                for total in range(totals):
                    lands = rolls.landing[here, total]
                    to = tables[board, lands] if lands else here
                    jumped = took_jump or (lands > 0 and to != lands)
                    chance = so_far * rolls.chance[total]
                    if total == totals - 1:
                        if rolls.penalty and roll == 3:
                            to = rolls.start if rolls.penalty == _RESTART else square
                            jumped = took_jump
                        elif roll < rolls.longest and to != goal:
                            here, so_far, took_jump = to, chance, jumped
                            break
                        so_far = 0.0
                    if entry_of[to] < row:
                        entry_of[to] = used
                        chains.to[used], chains.chance[used], chains.jumped[used] = to, 0.0, 0.0
                        used += 1
                    chains.chance[entry_of[to]] += chance
                    chains.jumped[entry_of[to]] += chance * jumped
                if so_far == 0.0:
                    break
        chains.first[board, goal] = chains.first[board, goal + 1] = used
    return used
