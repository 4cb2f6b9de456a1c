"""Which ten-minute board has the most to climb? An objective is a function that scores a batch."""

import numpy as np

import objectives
import optimizer


def tall_ladders(batch: objectives.Batch) -> np.ndarray:
    moves = batch.tables - np.arange(batch.tables.shape[1])
    return np.maximum(moves, 0).sum(axis=1) - 5 * batch.sd  # And not too erratic.


result = optimizer.design(minutes=10, objective=tall_ladders, seed=1)
print(f"{result.analysis.game.minutes:.1f} minutes, with the ladders {result.board.ladders}")
