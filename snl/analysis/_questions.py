"""The questions of a whole game: how long it takes by the clock, and how many differ.

A long game has more wrong answers, and so more questions, than its turns alone would say. So a
token is followed with the count of its questions. Let G[t] be the generating function of that count
where the token is still playing after t turns, and W[t] where it wins on turn t. A game of k that
ends with seat j's turn t has asked

    W[t] G[t]^j G[t - 1]^(k - 1 - j)

which is a product once each is transformed. Where everyone plays on, it is k of W convolved in both
turns and questions. For a token that never lands on some squares the same product, of chances
alone, is that of a game in which their question is not asked.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from snl.analysis._encounters import squares_by_word
from snl.analysis._figures import Game
from snl.analysis._solved import SolvedBoard
from snl.game import Board
from snl.markov import UNDOES_TURN, asked_all, chains_of, forward, play_all
from snl.runtime import Floats

_LEFT_OUT = 1e-9  # The chance of a game that is too long to follow, or of such a turn.
_SPREAD = 8  # Standard deviations of a game's questions, were they Poisson's.
_MOST_WORK, _MOST_CELLS, _MOST_ROLLS = 3e9, 8e6, 60  # A few seconds, and 64 MB an array.


class Tally(NamedTuple):
    """[turns, questions]: the chance of a game with so many of each, and its seconds."""

    chance: Floats
    seconds: Floats

    @classmethod
    def of(cls, solved: SolvedBoard, squares: list[int] | None = None) -> Self | None:
        """Of all questions, or those on some `squares`. None without any, or at too high a cost."""
        board, players = solved.board, solved.board.players
        if not (solved.rolls.asks and (rounds := _rounds(solved))):
            return None
        turns = rounds * (1 if board.rules.plays_on else players)
        most = turns * float(solved.chain.asked.max())
        width = 1 << int(most + _SPREAD * (math.sqrt(most) + _SPREAD)).bit_length()
        if rounds * width * len(solved.chain.to) > _MOST_WORK or turns * width > _MOST_CELLS:
            return None
        if (counts := _counts(solved, squares, rounds, width)) is None:
            return None
        playing, winning = np.fft.rfft(counts)
        if board.rules.plays_on:  # A longer sum is left out already, so it hardly wraps round.
            spectra = np.fft.ifft(np.fft.fft(winning, axis=0) ** players, axis=0)
        else:
            spectra = _endings(playing, winning, players)
        seconds = np.add.outer(
            np.arange(len(spectra)) * board.seconds_per_turn,
            np.arange(width) * board.seconds_per_question,
        )
        return cls(np.maximum(np.fft.irfft(spectra), 0), seconds)

    def finished_within(self, seconds: float) -> float:
        return min(float(self.chance[self.seconds <= seconds].sum()), 1)

    def seconds_outlasted(self, risk: float) -> float:
        """The least that a game outlasts with at most this chance."""
        seconds, chance = (each[self.chance > _LEFT_OUT**1.5] for each in self[::-1])
        order = np.argsort(seconds)
        return float(seconds[order[np.searchsorted(chance[order].cumsum()[:-1], 1 - risk)]])


def listed_questions(board: Board) -> int:
    """How many different ones the board has to ask: its cards, and its words or pictures."""
    return len(board.cards) + len(_question_groups(board)) if board.rules.asks else 0


def different_questions(
    solved: SolvedBoard, game: Game, tally: Callable[[], Tally | None]
) -> float | None:
    """Cards come round in turn, as does a list that is not asked on its squares."""
    board, groups = solved.board, _question_groups(solved.board)
    if not (game.questions and listed_questions(board)):
        return game.questions and 0.0
    if board.rules.questions != "squares":
        return _up_to(tally(), listed_questions(board))
    rounds = _rounds(solved)
    if not rounds or len(groups) * (rounds * len(solved.chain.to) + solved.chain.work) > _MOST_WORK:
        return None
    asked = sum(_chance_asked(solved, group, rounds) for group in groups)
    if not board.card_squares:
        return asked
    drawn = _up_to(Tally.of(solved, board.card_squares) if groups else tally(), len(board.cards))
    return drawn and asked + drawn


def _question_groups(board: Board) -> list[list[int]]:
    """For each different question on the squares, those that ask it."""
    silent = {*board.specials}
    if board.rules.questions == "squares":
        silent = {*range(board.goal + 1)} - (board.question_squares - {*board.jumps})
    return [asking for group in squares_by_word(board) if (asking := sorted({*group} - silent))]


def _up_to(tally: Tally | None, most: int) -> float | None:
    """The mean of a game's questions, counted no further than `most`."""
    if not tally:
        return None
    return float(tally.chance.sum(axis=0) @ np.minimum(np.arange(tally.chance.shape[1]), most))


def _rounds(solved: SolvedBoard) -> int | None:
    """One player's turns, after which a game is all but surely over."""
    if not (whole_game := solved.whole_game):
        return None
    lengths, seats = whole_game
    turns = lengths.quantile(1 - _LEFT_OUT, seats)
    return turns and turns // seats + 1


def _chance_asked(solved: SolvedBoard, squares: list[int], rounds: int) -> float:
    rolls, players = solved.rolls, solved.board.players
    start = np.eye(1, rolls.states.goal + 1, rolls.start)[0]
    rows = forward(chains_of(solved.table, rolls.avoiding(squares)), start, rounds)
    playing, winning = rows[:, :-1].sum(axis=1), rows[:, -1]
    if solved.board.rules.plays_on:
        return 1 - float(winning.sum() ** players)
    return 1 - float(_endings(playing, winning, players).sum())


def _endings(playing: NDArray[Any], winning: NDArray[Any], players: int) -> NDArray[Any]:
    """The product above, by the turns of the whole game."""
    before, after = playing[:-1], playing[1:]
    seats = [winning[1:] * after**j * before ** (players - 1 - j) for j in range(players)]
    return np.concatenate([winning[:1], np.stack(seats, axis=1).reshape(-1, *winning.shape[1:])])


def _counts(
    solved: SolvedBoard, squares: list[int] | None, rounds: int, width: int
) -> Floats | None:
    """[(still playing, winning), turn, questions so far]: one token's chances."""
    from scipy import sparse

    outcomes, states = solved.rolls.outcomes, solved.rolls.states.goal + 1
    (state, phase), nodes = play_all(outcomes, solved.table), len(outcomes.chance)
    # A roll leads to a node, or ends the turn in a state, or in a last column undoes it.
    to = np.where(phase >= 0, state * outcomes.phases + phase, nodes + state)
    to[phase == UNDOES_TURN] = nodes + states
    at, asking = (np.indices(to.shape)[0].ravel(), to.ravel()), asked_all(outcomes, solved.table)
    asking *= np.isin(outcomes.lands, squares) if squares else 1
    silent, asks = (
        sparse.csr_array((chance.ravel(), at), (nodes, nodes + states + 1))
        for chance in (outcomes.chance - asking, asking)
    )
    # Rows are [questions in this turn, the state in which it began].
    first = np.arange(states - 1)
    rolling = sparse.csr_array((first * 0 + 1.0, (first, first * outcomes.phases)), (states, nodes))
    ended, none = sparse.csr_array((states, states + 1)), sparse.csr_array((states, asks.shape[1]))
    while rolling.sum() > _LEFT_OUT**1.5:
        if rolling.shape[0] > _MOST_ROLLS * states:
            return None
        rolled = sparse.vstack([rolling @ silent, none]) + sparse.vstack([none, rolling @ asks])
        ended = sparse.vstack([ended, none[:, nodes:]]) + rolled[:, nodes:]
        rolling = rolled[:, :nodes]
    rows = np.arange(ended.shape[0])
    undone = sparse.csr_array((ended[:, [states]].toarray()[:, 0], (rows, rows % states)))
    turn = (ended[:, :states] + undone).T.tocsr()

    where, counts = np.zeros((states, width)), np.zeros((2, rounds + 1, width))
    where[solved.rolls.start, 0] = counts[0, 0, 0] = 1
    for number in range(1, rounds + 1):
        where = turn @ np.vstack([np.roll(where, more, 1) for more in range(len(rows) // states)])
        counts[:, number] = where[:-1].sum(axis=0), where[-1]
    return counts
