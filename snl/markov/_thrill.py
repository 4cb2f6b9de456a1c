"""The exact figures of a two-player game: thrill, and those that help to picture it.

Let F[t, a] be the chance of needing exactly t turns from state a, S[t, b] that of needing at
least t from b, and p[t] the distribution of one token after t turns. Then

    odds = F'S                              the chance that the mover on a beats the other on b
    visits = sum of p[t]' (p[t] + p[t+1])   the expected turns with the mover on a, the other on b

A turn from a to c changes the mover's chance from odds[a, b] to 1 - odds[b, c]. Thrill is 100
times the size of that change, summed over the turns that take a jump, weighted by their visits.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from snl.markov._outcomes import Rolls, play_all
from snl.markov._tables import Tables
from snl.markov._turns import Chains, backward, chains_of, forward, sources
from snl.runtime import Floats, kernel, piece_of, report_progress, slices
from snl.text import Message

BIG_MOMENT = 0.1
LONG_ODDS = 0.2

_MOST_STATES = 2_501  # Two matrices of 50 MB.
_MOST_WORK = 6e10  # Multiplications in dense products.
_MOST_COMEBACK_WORK = 3e9  # In sparse ones.
_NEGLIGIBLE = 1e-7  # For one token; terms are products of two.
_TIE = 1e-9


@dataclass(frozen=True)
class Duel:
    """Two tokens on one board. `odds` and `visits` are indexed [mover's state, other's state]."""

    table: Tables
    chain: Chains
    rolls: Rolls
    odds: Floats
    visits: Floats
    turns: int  # For one token, after which a game is all but surely over.

    @classmethod
    def of(cls, table: Tables, chain: Chains, rolls: Rolls, turns_left: Floats) -> "Duel | None":
        """None where the board is too large, or its games too long, to work this out."""
        states = len(turns_left)
        most_turns = _MOST_WORK / (2 * states**2 + 100 * len(chain.to) + 50_000)
        if states - 1 > _MOST_STATES or turns_left[rolls.start] > most_turns:
            return None
        odds, visits = np.zeros((2, states, states))
        block, turns = 128, 0
        where, needs = np.zeros((2, 1, states))
        where[-1, rolls.start], needs[-1, :-1] = 1, 1
        reached = np.zeros(states, bool)
        while not turns or max(where[-1, :-1].sum(), needs[-1, reached].max()) > _NEGLIGIBLE:
            if (turns := turns + block) > most_turns:
                return None
            where, needs = forward(chain, where[-1], block), backward(chain, needs[-1], block)
            where[:, -1] = 0
            reached |= where.any(axis=0)
            odds += (needs[:-1] - needs[1:]).T @ needs[:-1]
            visits += where[:-1].T @ (where[:-1] + where[1:])
        return cls(table, chain, rolls, odds, visits, turns)

    def thrill(self, highest: int | None = None) -> float:
        """Or its part from the turns that take a jump whose start is at most `highest`."""
        chain = self.chain if highest is None else chains_of(self.table, self.rolls, highest)
        return 100 * float((chain.jumped * self._swings[0]).sum())

    def big_moments(self) -> float:
        return float((self.chain.chance * self._swings[1]).sum())

    @cached_property
    def _swings(self) -> Floats:
        """For each entry of the chain, over the visits to its state: the sum of its changes in the
        odds, and the number of big ones."""
        states, after = len(self.odds), 1 - np.ascontiguousarray(self.odds.T)
        swings = np.empty((2, len(self.chain.to)))
        for part in slices(states - 1, piece_of(len(self.chain.to))):
            if part.start:
                report_progress(Message("weighing_swings"), part.start / states)
            _weigh_swings(self.chain, part.start, self.odds[part], after, self.visits, swings)
        return swings

    def close_finish(self) -> float:
        """The chance that the loser ends one roll from the goal."""
        goal, winning = len(self.odds) - 1, self.chain.to == len(self.odds) - 1
        wins = np.bincount(sources(self.chain)[winning], self.chain.chance[winning], goal + 1)
        after, _ = play_all(self.rolls.outcomes, self.table)
        near = (after[self.rolls.first_rolls] == goal).any(axis=1)
        return float(wins @ self.visits[:, :goal] @ near[self.rolls.states.square[:goal]])

    def sample_game(self, rng: np.random.Generator) -> list[tuple[float, int]]:
        """The first player's chance at the start and after each turn of one game, each with what
        the turn took: 1 for a ladder, -1 for a snake, else 0."""
        chain, goal = self.chain, len(self.odds) - 1
        mover = other = self.rolls.start
        game = [(float(self.odds[mover, other]), 0)]
        while other != goal:
            entries = np.arange(chain.first[0, mover], chain.first[0, mover + 1])
            entry = rng.choice(entries, p=chain.chance[entries] / chain.chance[entries].sum())
            to = int(chain.to[entry])
            jumped = rng.random() * chain.chance[entry] < chain.jumped[entry]
            chance = 1 - float(self.odds[other, to])
            took = jumped * (1 if to > mover else -1)
            game.append((chance if len(game) % 2 else 1 - chance, took))
            mover, other = other, to
        return game

    def comeback(self) -> float | None:
        """The chance that the winner was once below `LONG_ODDS`; None where that costs too much.

        It follows the pairs of states for one player until that player's chance first falls so
        low, and adds up the chance then. The second player's games join one turn late.
        """
        states, start = len(self.odds), self.rolls.start
        if self.turns * states * (len(self.chain.to) + 4 * states) > _MOST_COMEBACK_WORK:
            return None
        chances = (self.odds, 1 - self.odds)
        low = [chance < LONG_ODDS - _TIE for chance in chances]
        worth = [chance * is_low for chance, is_low in zip(chances, low, strict=True)]
        pairs, moved = np.zeros((2, states, states))
        pairs[start, start], total, turn = 1, 0.0, 0
        while turn < 2 or pairs.sum() > 1e-11:
            pairs[start, start] += turn == 1
            total += float(np.einsum("ab,ab", pairs, worth[turn % 2]))
            pairs *= ~low[turn % 2]
            moved[:] = 0
            _move_rows(self.chain, pairs, moved)
            pairs[:, :-1] = moved[:-1].T
            turn += 1
        return total


@kernel
def _weigh_swings(
    chain: Chains, first: int, before: Floats, after: Floats, visits: Floats, swings: Floats
) -> None:
    """Fill in `Duel._swings` for the states from `first` on, whose odds are in `before`."""
    for row in range(len(before)):
        for entry in range(chain.first[0, first + row], chain.first[0, first + row + 1]):
            to, total, big = chain.to[entry], 0.0, 0.0
            for other in range(len(after)):
                size, times = abs(after[to, other] - before[row, other]), visits[first + row, other]
                total += times * size
                big += times * (size >= BIG_MOMENT - _TIE)
            swings[0, entry], swings[1, entry] = total, big


@kernel
def _move_rows(chain: Chains, pairs: Floats, moved: Floats) -> None:
    for state in range(len(pairs) - 1):
        for entry in range(chain.first[0, state], chain.first[0, state + 1]):
            to, chance = chain.to[entry], chain.chance[entry]
            for other in range(len(pairs)):
                moved[to, other] += chance * pairs[state, other]
