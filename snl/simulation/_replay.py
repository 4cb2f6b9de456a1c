"""One game to watch: the simulator's rolls, each with the exact chances of winning after it."""

from dataclasses import dataclass

import numpy as np

from snl.analysis import Analysis
from snl.inputs import InputError, limits
from snl.simulation._simulator import Roll, record_game
from snl.text import Message

_LONGEST = 10  # Times the limit on the mean, which is the most rolls that are recorded.


@dataclass(frozen=True)
class Replay:
    """`chances` are by seat: at the start, and then after each roll. They move as a turn ends."""

    rolls: list[Roll]
    chances: list[list[float]]


def replay(analysis: Analysis, seed: int) -> Replay:
    board, solved = analysis.board, analysis.solved
    if reason := analysis.why_unwinnable:
        raise InputError(reason)
    watchable = solved.mean * board.players <= limits.WATCHED_TURNS
    if not (watchable and (rolls := record_game(board, seed, _LONGEST * limits.WATCHED_TURNS))):
        raise InputError(Message("too_long_to_watch"))

    states, tokens = solved.rolls.states, np.full(board.players, solved.rolls.start)
    won = next(number for number, roll in enumerate(rolls) if roll.square == board.goal)
    positions, movers = [tokens.copy()], [0]
    for roll in rolls[:won]:
        if not roll.again:
            must_wait, square = roll.square < 0, abs(roll.square)
            tokens[roll.seat] = states.arrival[square] if must_wait else states.ready[square]
        movers.append(roll.seat + (not roll.again))
        positions.append(np.roll(tokens, -movers[-1]))
    in_order = solved.winning_chances(np.array(positions))
    chances = [np.roll(row, mover).tolist() for row, mover in zip(in_order, movers, strict=True)]
    decided = np.eye(board.players)[rolls[won].seat].tolist()
    return Replay(rolls, chances + [decided] * (len(rolls) - won))
