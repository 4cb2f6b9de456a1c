"""The styles and fairness by plain dense sums, for one fair die and no special squares."""

import math

import numpy as np


def one_turn(board, jumps):
    """The matrix of a turn without the goal, and each square's chances of landing on another."""
    goal, faces = board.goal, int(board.rules.dice[1:])
    stays, lands = np.zeros((2, goal + 1, goal + 1))
    for square in range(goal):
        for to in range(square + 1, square + faces + 1):
            if to > goal and board.rules.finish == "exact":
                stays[square, square] += 1 / faces
            else:
                past = goal if board.rules.finish == "over" else 2 * goal - to
                lands[square, to if to <= goal else past] += 1 / faces
    ends = np.eye(goal + 1)[[jumps.get(square, square) for square in range(goal + 1)]]
    return (stays + lands @ ends)[:-1, :-1], lands[:-1]


def visits(board, jumps):
    moves, _ = one_turn(board, jumps)
    return np.linalg.solve(np.eye(board.goal) - moves.T, np.eye(board.goal)[board.rules.start])


def game_turns(board, players=None):
    """The mean, the 5% point and the 95% point of a game to its winner."""
    (moves, _), where = one_turn(board, board.jumps), np.eye(board.goal)[board.rules.start]
    going, players = [1.0], players or board.players
    while going[-1] > 1e-12:
        hazard = 1 - (where @ moves).sum() / where.sum()
        going += [going[-1] * (1 - hazard) ** seat for seat in range(1, players + 1)]
        where = where @ moves
    return sum(going), *(int(np.argmax(1 - np.array(going) >= q - 1e-12)) for q in (0.05, 0.95))


def p5_share(board):
    mean, p5, _ = game_turns(board)
    return p5 / mean


def backfiring(board):
    """The jumps whose removal does not do to the mean what it should."""
    mean, wrong = visits(board, board.jumps).sum(), set()
    for start, end in board.jumps.items():
        without = visits(board, {a: b for a, b in board.jumps.items() if a != start}).sum()
        if (without - mean) * (end - start) <= 1e-9:
            wrong.add((start, end))
    return wrong


def faults_of_looks(board, style):
    """The parts of a style's looks that `board` breaks, with no allowance for a user's options."""

    def span(jump):
        return abs((jump[0] - 1) // board.columns - (jump[1] - 1) // board.columns)

    def spread(starts):
        return len(starts) < 3 or {3 * (s - 1) // board.squares for s in starts} == {0, 1, 2}

    jumps, great = board.jumps, min(board.rows // 2, 6)
    late = any(board.squares - 6 <= head < board.squares for head in board.snakes)
    holds = {
        "neighbours": not any(start + 1 in jumps for start in jumps),
        "ladder_thirds": spread(board.ladders),
        "snake_thirds": spread(board.snakes),
    }
    if style == "lively":
        holds["great_ladder"] = any(span(jump) >= great for jump in board.ladders.items())
        holds["great_snake"] = any(span(jump) >= great for jump in board.snakes.items())
        holds["stubs"] = [*map(span, jumps.items())].count(1) <= math.ceil(len(jumps) / 3)
        holds["last_snake"] = late
    else:
        holds["long_snakes"] = all(span(jump) <= 2 for jump in board.snakes.items())
        holds["late_snakes"] = not late
    return [part for part, held in holds.items() if not held]


def style_faults(board, style):
    """Those, and then the parts of its play."""
    jumps, holds = (
        board.jumps,
        {"short_cut": p5_share(board) >= 0.4, "backfire": not backfiring(board)},
    )
    if style == "gentle":
        turns = visits(board, jumps)
        landed = turns @ one_turn(board, jumps)[1]
        falls, climbs = (landed[list(kind)].sum() for kind in (board.snakes, board.ladders))
        holds["falls"] = falls <= turns.sum() / 15
        holds["balance"] = climbs >= falls
    return faults_of_looks(board, style) + [part for part, held in holds.items() if not held]
