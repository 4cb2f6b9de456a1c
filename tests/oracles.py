"""Plain, slow versions of the product's sums, which share no code with it."""

import itertools
import math
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np

import snl


def table_of(board):
    return np.array([board.jumps.get(square, square) for square in range(board.goal + 1)])


def totals(rules):
    count, faces = (int(part or 1) for part in rules.dice.split("d"))
    ways = Counter(map(sum, itertools.product(range(1, faces + 1), repeat=count)))
    return {total: Fraction(n, faces**count) for total, n in ways.items()}


def roll(board, square, total):
    """Where one roll leaves a token, and the starts of the jumps that it took."""
    rules, jumps = board.rules, board.jumps
    if square == 0 and rules.enter_on:
        lands = 1 if total == rules.enter_on else None
    elif square + total <= board.goal:
        lands = square + total
    else:
        lands = {"over": board.goal, "bounce": 2 * board.goal - square - total}.get(rules.finish)
    if lands is None:
        return square, ()
    taken = ()
    while lands in jumps and (rules.chain or not taken):
        lands, taken = jumps[lands], (*taken, lands)
    return lands, taken


def turn(board, origin):
    """The chance of each (end square, jumps taken). Endless runs of sixes stop at 1e-18."""
    rules, dice, outcomes = board.rules, totals(board.rules), defaultdict(Fraction)

    def play(square, chance, taken, sixes):
        for total, p in dice.items():
            six = rules.six_again and total == max(dice)
            if six and rules.three_sixes and sixes == 2:
                outcomes[rules.start if rules.three_sixes == "restart" else origin, taken] += (
                    chance * p
                )
                continue
            to, more = roll(board, square, total)
            if six and to != board.goal and chance > 1e-18:
                play(to, chance * p, taken + more, sixes + 1)
            else:
                outcomes[to, taken + more] += chance * p

    play(origin, Fraction(1), (), 0)
    return outcomes


def matrices(board):
    """The matrix of one turn, and the part of it that takes a jump."""
    moves, jumped = np.zeros((2, board.goal + 1, board.goal + 1))
    moves[-1, -1] = 1
    for square in range(board.goal):
        for (to, taken), chance in turn(board, square).items():
            moves[square, to] += chance
            jumped[square, to] += chance * bool(taken)
    return moves, jumped


def reachable(board, moves):
    """The squares that a token can begin a turn on, or None if one of them cannot win."""
    paths = (moves > 0) | np.eye(len(moves), dtype=bool)
    for _ in range(len(moves).bit_length()):
        paths = paths.astype(float) @ paths > 0
    squares = np.flatnonzero(paths[board.rules.start, :-1])
    return squares if paths[squares, -1].all() else None


def dense_moments(board):
    moves, _ = matrices(board)
    if (squares := reachable(board, moves)) is None:
        return math.inf, math.inf
    system = np.eye(len(squares)) - moves[np.ix_(squares, squares)]
    mean = np.linalg.solve(system, np.ones(len(squares)))
    second = np.linalg.solve(system, 2 * mean - 1)
    start = list(squares).index(board.rules.start)
    return mean[start], second[start] - mean[start] ** 2


def fraction_moments(board):
    """The mean and variance in exact fractions, for a board without any trap."""
    size, start = board.goal, board.rules.start
    turns = [turn(board, square) for square in range(size)]

    def solve(right):
        rows = [[Fraction(a == b) for b in range(size)] + [right[a]] for a in range(size)]
        for a, outcomes in enumerate(turns):
            for (b, _), chance in outcomes.items():
                if b < size:
                    rows[a][b] -= chance
        for a in range(size):
            rows[a] = [x / rows[a][a] for x in rows[a]]
            for b in range(size):
                if b != a and rows[b][a]:
                    rows[b] = [x - rows[b][a] * y for x, y in zip(rows[b], rows[a], strict=True)]
        return [row[-1] for row in rows]

    mean = solve([Fraction(1)] * size)
    return mean[start], solve([2 * m - 1 for m in mean])[start] - mean[start] ** 2


def pair_odds(board):
    """[mover, other]: the mover's chance, by iterating the chain on pairs of squares."""
    moves, odds = matrices(board)[0], np.full((board.goal + 1,) * 2, 0.5)
    for _ in range(5000):
        odds[:, -1] = 0
        odds = moves @ (1 - odds.T)
    odds[:, -1] = 0
    return odds


def tidy_faults(board, kept=()):
    """The tidy rules that `board` breaks, by number. Kept jumps are exempt among themselves."""
    rows, columns, jumps = board.rows, board.columns, board.jumps
    new = {start: end for start, end in jumps.items() if (start, end) not in kept}

    def centre(square):
        row, along = divmod(square - 1, columns)
        return complex(columns - 1 - along if row % 2 else along, row)

    def to_line(p, a, b):
        return abs(p - a - min(1, max(0, ((p - a) / (b - a)).real)) * (b - a))

    def gap(one, other):
        a, b, c, d = map(centre, one + other)
        sides = [
            ((q - p).conjugate() * (r - p)).imag
            for p, q, r in ((a, b, c), (a, b, d), (c, d, a), (c, d, b))
        ]
        if sides[0] * sides[1] < 0 and sides[2] * sides[3] < 0:
            return 0
        return min(to_line(a, c, d), to_line(b, c, d), to_line(c, a, b), to_line(d, a, b))

    used = Counter(square for jump in jumps.items() for square in jump)
    spans = [(centre(a) - centre(b), abs(a - b)) for a, b in new.items()]
    starts_in = Counter(centre(start).imag for start in jumps)
    holds = {
        1: all(used[s] == 1 and 1 < s < board.squares for jump in new.items() for s in jump),
        2: all(
            1 <= abs(span.imag) <= math.ceil(Fraction(3, 5) * rows)
            and abs(span.real) <= math.ceil(Fraction(2, 5) * columns)
            and move >= columns / 2
            for span, move in spans
        ),
        3: all(gap(a, b) >= 0.6 - 1e-9 for a in new.items() for b in jumps.items() if a != b),
        4: not any({s - k, s - k + 1, s - k + 2} <= jumps.keys() for s in new for k in range(3))
        and all(starts_in[centre(s).imag] <= math.ceil(1.5 * len(jumps) / rows) for s in new),
        5: len(jumps) < rows or len({centre(square).imag for square in used}) == rows,
    }
    return [rule for rule, held in holds.items() if not held]


def random_board(rng, squares, jumps, rules=None):
    """Any board at all: jumps may share ends, or end on one another."""
    goal = squares + int(rng.integers(2))
    while True:
        starts = rng.choice(np.arange(1, goal), min(jumps, goal - 1), replace=False).tolist()
        pairs = [(start, int(rng.integers(1, goal + 1))) for start in starts]
        ladders, snakes = [(a, b) for a, b in pairs if b > a], [(a, b) for a, b in pairs if b < a]
        try:
            return snl.Board(squares, ladders, snakes, goal=goal, rules=rules or snl.Rules())
        except snl.InputError as error:
            if "cycle" not in str(error):
                raise


def all_rules():
    """Every kind of rule in every combination."""
    for finish, dice, chain, again, (start, enter) in itertools.product(
        ("exact", "over", "bounce"),
        ("d6", "d4", "2d3"),
        (False, True),
        (False, True, "restart", "cancel"),
        ((0, None), (1, None), (0, 4)),
    ):
        yield snl.Rules(
            finish=finish,
            dice=dice,
            chain=chain,
            six_again=bool(again),
            three_sixes=again if isinstance(again, str) else None,
            start=start,
            enter_on=enter,
        )
