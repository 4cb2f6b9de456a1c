"""What spoils a game whose mean is right: a short cut, and a jump that backfires.

Each has a miss for batches, which is 0 where a board is fair and slopes from there, and an exact
verdict for one board. A miss of 0 means that the board is surely fair; or with `lenient`, that it
may be.
"""

import math

import numpy as np

from objectives._batch import P5_ERROR, Batch
from snl.analysis import Analysis
from snl.markov import Tables
from snl.runtime import Floats, brief_kernel

LEAST_P5_SHARE = 0.4  # As on the classic board.
_MEAN_ERROR = 2e-4  # Of a batch's mean, as a share of it.
_LEAST_EFFECT = 0.02  # Turns. It covers what a turn's phases add to the effect of a jump.


def p5_share(analysis: Analysis) -> float:
    """The 5% point of a game to its winner, over its mean; inf if there is none."""
    turns = analysis.game_for(analysis.board.players).turns
    return turns.p5 / turns.mean if turns.p5 and turns.mean else math.inf


def short_cut_miss(
    batch: Batch, least_share: float = LEAST_P5_SHARE, *, lenient: bool = False
) -> Floats:
    """By what share of its mean each game's 5% point comes too soon."""
    turns = batch.durations()
    mean, margin = np.minimum(turns.mean, 1e300), -1 if lenient else 1
    too_soon = np.ceil(least_share * (1 + margin * _MEAN_ERROR) * mean) - 1
    too_soon += margin * P5_ERROR
    return np.asarray(np.maximum(too_soon - turns.p5, 0) / mean)


def backfiring(analysis: Analysis, exempt: Tables) -> list[int]:
    """The starts of the ladders that do not shorten the game, and of the snakes that do not
    lengthen it. Those of the table `exempt` are left out, as is one that the board needs."""
    return [
        jump.start
        for jump in analysis.jumps
        if jump.start in analysis.board.jumps and exempt[jump.start] != jump.end
        if jump.removal == 0 or (jump.backfires and jump.removal != math.inf)
    ]


def backfire_miss(batch: Batch, exempt: Tables, *, lenient: bool = False) -> Floats:
    """The turns by which each board's jumps backfire, as a share of its length.

    Removing a jump lengthens the game just when more turns are left from its start than from its
    end, so one solve judges them all.
    """
    turns = np.zeros(len(batch))
    _add_backfires(batch.tables, exempt, batch.turns_left, 0.0 if lenient else _LEAST_EFFECT, turns)
    return np.asarray(turns / batch.mean)


@brief_kernel
def _add_backfires(
    tables: Tables, exempt: Tables, turns_left: Floats, least: float, turns: Floats
) -> None:
    for board in range(len(tables)):
        for start in range(len(exempt)):
            end = tables[board, start]
            if end != start and end != exempt[start]:
                saved = turns_left[board, start] - turns_left[board, end]
                lacking = least - (saved if end > start else -saved)
                turns[board] += lacking if 0 < lacking < np.inf else 0.0
