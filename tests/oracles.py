"""Plain, slow versions of the product's sums, which share no code with it."""

import itertools
import math
from collections import Counter
from fractions import Fraction
from functools import cache

import numpy as np

import snl


def table_of(board):
    return np.array([board.jumps.get(square, square) for square in range(board.goal + 1)])


def totals(rules):
    ways = Counter()
    if "d" in rules.dice:
        count, faces = (int(part or 1) for part in rules.dice.split("d"))
        ways.update(map(sum, itertools.product(range(1, faces + 1), repeat=count)))
    else:
        for face, _, weight in (side.partition(":") for side in rules.dice.split(",")):
            ways[int(face)] += Fraction(weight or 1)
    return {total: Fraction(n, sum(ways.values())) for total, n in ways.items()}


def roll(board, square, total, answer=None):
    """Where one roll leaves a token, the starts of the jumps that it took, and whether it moved.
    Where it asks a question, that needs an `answer`, and the result is None without one."""
    rules, signs = board.rules, {}
    for at, what in board.specials.items():
        if what not in ("miss", "again") and (what, at) != ("start", rules.start):
            signs[at] = rules.start if what == "start" else at + what
    jumps = board.jumps | signs
    if square == 0 and rules.enter_on is not None:
        lands = 1 if total == rules.enter_on else None
    elif square + total <= board.goal:
        lands = square + total if total else None
    else:
        lands = {"over": board.goal, "bounce": 2 * board.goal - square - total}.get(rules.finish)
    if lands is None:
        return square, (), False
    has_words = lands in board.labels or lands in board.pictures
    if {
        "squares": has_words and lands not in (board.goal, *board.specials, *jumps),
        "ladders": lands in board.ladders,
        "jumps": lands in board.jumps,
    }.get(rules.questions):
        if answer is None:
            return None
        if rules.questions == "squares" and not answer:
            return square, (), "sent back"
        if answer == (lands in board.snakes):
            return lands, (), True
    taken = ()
    while lands in jumps and (rules.chain or not taken):
        lands, taken = jumps[lands], (*taken, lands)
    return lands, taken, True


def waiting_states(board):
    """By square: the number of the state in which a token waits there. They follow the goal."""
    squares = [square for square, what in board.specials.items() if what == "miss"]
    return {square: board.goal + 1 + n for n, square in enumerate(squares)}


def solve(rows):
    """Gauss and Jordan, in fractions, on rows that end with the right-hand side."""
    for a in range(len(rows)):
        rows[a] = [x and x / rows[a][a] for x in rows[a]]
        for b in range(len(rows)):
            if b != a and (factor := rows[b][a]):
                rows[b] = [
                    x - factor * y if y else x for x, y in zip(rows[b], rows[a], strict=True)
                ]
    return [row[-1] for row in rows]


@cache
def turn(board, origin):
    """The exact chance of each (end state, whether a jump was taken), the expected times that each
    jump is taken, and the expected questions. A turn is itself a chain, of (square, sixes so far,
    jumped), and is solved."""
    rules, dice, waiting = board.rules, totals(board.rules), waiting_states(board)
    if origin > board.goal:
        return {(list(waiting)[origin - board.goal - 1], False): Fraction(1)}, Counter(), 0
    moments, onward, endings, jumps, questions = [(origin, 0, False)], Counter(), [], [], []
    right = Fraction(str(rules.right))
    for number, (square, sixes, jumped) in enumerate(moments):
        for (total, p), answer in itertools.product(dice.items(), (True, False)):
            if not (p := p * (right if answer else 1 - right)):
                continue
            six = rules.six_again and total == max(dice)
            if six and rules.three_sixes and sixes == 2:
                back = rules.start if rules.three_sixes == "restart" else origin
                endings.append((number, p, (back, jumped)))
                continue
            questions += [(number, p)] * (roll(board, square, total) is None)
            to, taken, moved = roll(board, square, total, answer)
            jumps += [(number, p, start) for start in taken]
            sign, took = moved is True and board.specials.get(to), jumped or bool(taken)
            if (
                sign == "miss"
                or to == board.goal
                or moved == "sent back"
                or not (six or sign == "again")
            ):
                endings.append((number, p, (waiting[to] if sign == "miss" else to, took)))
                continue
            moment = (to, sixes + bool(six and rules.three_sixes), took)
            moments += [moment] * (moment not in moments)
            onward[number, moments.index(moment)] += p
    size = range(len(moments))
    try:
        rolls = solve([[*(Fraction(a == b) - onward[a, b] for a in size), b == 0] for b in size])
    except ZeroDivisionError:  # It may never end, which is as good as a trap on this square.
        return {(origin, False): Fraction(1)}, Counter(), 0
    played = right if rules.questions == "turns" else 1
    outcomes, taken = Counter(), Counter()
    for counts, events in ((outcomes, endings), (taken, jumps)):
        for number, p, event in events:
            counts[event] += played * rolls[number] * p
    outcomes[origin, False] += 1 - played
    asked = (rules.questions == "turns") + sum(rolls[number] * p for number, p in questions)
    return +outcomes, taken, asked


def matrices(board):
    """The matrix of one turn, and the part of it that takes a jump."""
    size = board.goal + 1 + len(waiting_states(board))
    moves, jumped = np.zeros((2, size, size))
    moves[board.goal, board.goal] = 1
    for state in set(range(size)) - {board.goal}:
        for (to, took), chance in turn(board, state)[0].items():
            moves[state, to] += chance
            jumped[state, to] += chance * took
    return moves, jumped


def reachable(board, moves):
    """The states that a token can begin a turn in, or None if one of them cannot win."""
    paths = (moves > 0) | np.eye(len(moves), dtype=bool)
    for _ in range(len(moves).bit_length()):
        paths = paths.astype(float) @ paths > 0
    states = np.setdiff1d(np.flatnonzero(paths[board.rules.start]), [board.goal])
    return states if paths[states, board.goal].all() else None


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
    """The mean and variance in exact fractions, for a winnable board."""
    states = reachable(board, matrices(board)[0]).tolist()
    start = states.index(board.rules.start)

    def times_inverse(right):
        rows = [
            [*(Fraction(a == b) for b in states), r] for a, r in zip(states, right, strict=True)
        ]
        for state, row in zip(states, rows, strict=True):
            for (to, _), chance in turn(board, state)[0].items():
                if to != board.goal:
                    row[states.index(to)] -= chance
        return solve(rows)

    mean = times_inverse([Fraction(1)] * len(states))
    return mean[start], times_inverse([2 * m - 1 for m in mean])[start] - mean[start] ** 2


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


def random_board(rng, squares, jumps, rules=None, specials=0):
    """Any board at all: jumps may share ends, or end on one another or on a special."""
    goal = squares + int(rng.integers(2))
    while True:
        count = min(jumps + specials, goal - 1)
        starts = rng.choice(np.arange(1, goal), count, replace=False).tolist()
        pairs = [(start, int(rng.integers(1, goal + 1))) for start in starts]
        signs = {a: ("miss", "again", b - a or "again")[rng.integers(3)] for a, b in pairs[jumps:]}
        signs |= {a: "start" for a, b in pairs[jumps:] if b % 5 == 0}
        labels = {square: "?" for square in range(1, squares + 1) if (square * goal) % 7 < 4}
        ladders, snakes = ([(a, b) for a, b in pairs[:jumps] if (b - a) * up > 0] for up in (1, -1))
        try:
            return snl.Board(
                squares,
                ladders,
                snakes,
                goal=goal,
                specials=signs,
                rules=rules or snl.Rules(),
                labels=labels if rules and rules.questions else {},
            )
        except snl.InputError as error:
            if "cycle" not in str(error):
                raise


def all_rules():
    """Every kind of rule in every combination, but that `until` and the questions take turns."""
    combinations = itertools.product(
        ("exact", "over", "bounce"),
        ("d6", "d4", "2d3", "0,1,1,4", "1:3,4:1,5:0.5"),
        (False, True),
        (False, True, "restart", "cancel"),
        ((0, None), (1, None), (0, 4)),
    )
    for number, (finish, dice, chain, again, (start, enter)) in enumerate(combinations):
        asked = ("squares", "turns") if chain else ("ladders", "squares", "jumps", "turns")
        yield snl.Rules(
            questions=asked[number // 7 % len(asked)] if number % 7 in (1, 3, 5) else None,
            right=(0.8, 0.5, 0.8, 1, 0.7)[number % 5],
            finish=finish,
            dice=dice,
            chain=chain,
            six_again=bool(again),
            three_sixes=again if isinstance(again, str) else None,
            start=start,
            enter_on=enter,
            until="everyone" if number % 13 < 5 else "winner",
        )
