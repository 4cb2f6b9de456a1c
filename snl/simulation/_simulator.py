"""Games played roll by roll. It knows the rules by itself, because it checks the solver."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.game import AGAIN, MISS, START, Board, parse_dice
from snl.runtime import Flags, Integers, as_int, in_parallel, kernel, slices, step

_BLOCK = 8_192  # Games with a random stream of their own, so that threads change nothing.
_BLOCKS_AT_ONCE = 8  # For each thread, between two reports of progress.
# The rules that the quicker loop plays, with one die. Any other takes the loop that plays them all.
_PLAIN_RULES = {"finish", "dice", "start"}
_BITS = 48  # Of randomness in one roll.
_NO_RECORD = np.empty((0, 0), np.int64)


class Games(NamedTuple):
    turns: Integers  # Of all players together.
    winner: Integers  # A seat, from 0.
    questions: Integers


class Roll(NamedTuple):
    """One roll of a recorded game, or a turn without one."""

    seat: int
    total: int  # -1 for a turn without a roll.
    landing: int  # Before any jump; 0 if the roll moved no token.
    square: int  # Where the token ends up, negated if it must wait there.
    again: int  # Whether the turn goes on.
    answer: int  # 1 if a question was answered rightly, -1 if wrongly, and 0 without one.


class _Play(NamedTuple):
    dice: int
    sides: int  # 0 for a die that is given by its faces.
    highest: int
    start: int
    enter_on: int  # -1 for none.
    overshoot_wins: bool
    bounce: bool
    chain: bool
    six_again: bool
    restart: bool
    cancel: bool
    specials: bool
    everyone: bool
    recorded: bool
    asks_first: bool  # Before each turn.
    asks_on_landing: bool
    right: int  # An answer is, if its random bits are below this.


class _Pieces(NamedTuple):
    faces: Integers
    below: Integers  # By face: it comes up if the random bits are below this, and no earlier one.
    miss: Flags  # By square.
    again: Flags
    asks: Flags  # [square, by what starts there: (nothing, a ladder, a snake)]
    tokens: Integers  # By seat: its square, negated while it waits.
    record: Integers  # [roll, the fields of a `Roll`], for as many as it holds.


def play(
    board: Board,
    players: int,
    games: int,
    seed: int,
    threads: int,
    at_once: int = _BLOCK,
    report: Callable[[float], None] = lambda share: None,
) -> Games:
    """Games on a winnable board. A kernel plays no more than `at_once` of them, and `report` hears
    on this thread what share has been played. Neither has any bearing on the games."""
    return play_boards(_jumps_of(board), board, players, games, seed, threads, at_once, report)


def record_game(board: Board, seed: int, most_rolls: int) -> list[Roll] | None:
    """Every roll of one game on a winnable board; None if there were too many."""
    record = np.full((most_rolls + 1, len(Roll._fields)), -1, np.int64)
    play_boards(_jumps_of(board), board, board.players, 1, seed, 1, record=record)
    rolls = [Roll(*row) for row in record[record[:, 0] >= 0].tolist()]
    return rolls if len(rolls) <= most_rolls else None


def _jumps_of(board: Board) -> Integers:
    jumps = np.arange(board.goal + 1, dtype=np.int64)
    jumps[list(board.jumps)] = list(board.jumps.values())
    for square, what in board.specials.items():
        if what == START:
            jumps[square] = board.rules.start
        elif isinstance(what, int):
            jumps[square] += what
    return jumps[None]


def _where_asked(board: Board) -> Flags:
    asks, rule = np.zeros((board.goal + 1, 3), bool), board.rules.questions
    asks[[*board.question_squares], 0] = True
    asks[:, 1:] = rule in ("ladders", "jumps"), rule == "jumps"
    asks[[*board.specials]] = False
    return asks


def play_boards(
    jumps: Integers,
    board: Board,
    players: int,
    games: int,
    seed: int,
    threads: int,
    at_once: int = _BLOCK,
    report: Callable[[float], None] = lambda share: None,
    record: Integers = _NO_RECORD,
) -> Games:
    """Like `play`, with game i on row i of `jumps`, or all on its only row. The rest is
    `board`'s."""
    rules, specials, asks = board.rules, board.specials, _where_asked(board)
    dice = parse_dice(rules.dice)
    miss, again = (
        np.array([specials.get(square) == what for square in range(jumps.shape[1])])
        for what in (MISS, AGAIN)
    )
    how = _Play(
        dice=dice.count,
        sides=0 if dice.by_faces else len(dice.faces),
        highest=dice.count * max(dice.faces),
        start=rules.start,
        enter_on=-1 if rules.enter_on is None else rules.enter_on,
        overshoot_wins=rules.finish == "over",
        bounce=rules.finish == "bounce",
        chain=rules.chain,
        six_again=rules.six_again,
        restart=rules.three_sixes == "restart",
        cancel=rules.three_sixes == "cancel",
        specials=bool(miss.any() or again.any()),
        everyone=rules.until == "everyone",
        recorded=len(record) > 0,
        asks_first=rules.questions == "turns",
        asks_on_landing=bool(asks.any()),
        right=int(rules.right * 2**_BITS),
    )
    usual = how.dice == 1 and not (dice.by_faces or how.specials or how.recorded)
    usual &= rules.changes().keys() <= _PLAIN_RULES
    faces, weights = np.array(dice.faces, np.int64), np.cumsum(dice.weights)
    below = (weights / weights[-1] * 2**_BITS).astype(np.int64)
    played, blocks = Games(*np.empty((3, games), np.int64)), slices(games, _BLOCK)
    states = np.random.SeedSequence([seed, players]).generate_state(len(blocks), np.uint64)

    def play_part(part: slice, number: int) -> None:
        block, state = blocks[number], states[number : number + 1]
        boards = jumps[block][part] if len(jumps) > 1 else jumps
        pieces = _Pieces(faces, below, miss, again, asks, np.empty(players, np.int64), record)
        _play(boards, how, usual, pieces, state, *(column[block][part] for column in played))

    parts, groups = slices(blocks[0].stop, at_once), slices(len(blocks), _BLOCKS_AT_ONCE * threads)
    for done, (part, group) in enumerate(product(parts, groups)):
        report(done / len(parts) / len(groups))
        in_parallel(partial(play_part, part), range(len(blocks))[group], threads)
    return played


@kernel
def _play(
    jumps: Integers,
    how: _Play,
    usual: bool,
    pieces: _Pieces,
    stream: NDArray[np.unsignedinteger],
    turns: Integers,
    winner: Integers,
    questions: Integers,
) -> None:
    """`stream` holds the random state, from one call to the next."""
    plain = _Play(
        1, how.sides, how.highest, how.start, -1, how.overshoot_wins, how.bounce,
        False, False, False, False, False, False, False, False, False, 0,
    )  # fmt: skip
    players, state = len(pieces.tokens), stream[0]
    for game in range(len(turns)):
        board = jumps[game if len(jumps) > 1 else 0]
        # Each call is inlined, so the compiler drops the rules that its constants turn off.
        if usual and players == 1:
            turns[game], winner[game], questions[game], state = _game(
                board, plain, pieces, as_int(1), state
            )
        elif usual:
            turns[game], winner[game], questions[game], state = _game(
                board, plain, pieces, players, state
            )
        else:
            turns[game], winner[game], questions[game], state = _game(
                board, how, pieces, players, state
            )
    stream[0] = state


@step
def _draw(state: np.uint64) -> tuple[int, np.uint64]:
    """Random bits by SplitMix64, and the random state after them."""
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(64 - _BITS))), state


@step
def _answer(how: _Play, state: np.uint64) -> tuple[int, np.uint64]:
    """As in a `Roll`."""
    draw, state = _draw(state)
    return 1 if draw < how.right else -1, state


@step
def _roll(how: _Play, pieces: _Pieces, state: np.uint64) -> tuple[int, np.uint64]:
    total = 0
    for _ in range(how.dice):
        draw, state = _draw(state)
        if how.sides:
            total += 1 + (draw * how.sides >> _BITS)
        else:
            face = 0
            for below in pieces.below:
                face += draw >= below
            total += pieces.faces[face]
    return total, state


@step
def _game(
    jumps: Integers, how: _Play, pieces: _Pieces, players: int, state: np.uint64
) -> tuple[int, int, int, np.uint64]:
    """The turns that one game takes, its winner, its questions, and the random state after it."""
    goal, tokens = len(jumps) - 1, pieces.tokens
    for seat in range(players):
        tokens[seat] = how.start
    seat, square, began, sixes, played, winner, playing = 0, how.start, how.start, 0, 1, -1, players
    rolls, questions, again = 0, 0, False
    while True:
        waits, total, lands, answer = how.specials and square < 0, -1, 0, 0
        if how.asks_first and not (again or waits):
            answer, state = _answer(how, state)
        again = False
        if waits:
            square = -square
        elif answer >= 0:
            total, state = _roll(how, pieces, state)
            again = how.six_again and total == how.highest
            sixes += again

            lands = square + total if total else 0
            if (how.restart or how.cancel) and sixes == 3:
                square, lands, again = how.start if how.restart else began, 0, False
            elif how.enter_on >= 0 and square == 0:
                lands = 1 if total == how.enter_on else 0
            elif lands > goal:
                lands = goal if how.overshoot_wins else 2 * goal - lands if how.bounce else 0
            end = jumps[np.uint64(lands)]
            way = 0 if end == lands else 1 if end > lands else 2
            if how.asks_on_landing and lands and pieces.asks[lands, way]:
                answer, state = _answer(how, state)
                if (way == 1 and answer < 0) or (way == 2 and answer > 0):
                    end = lands
            if how.asks_on_landing and answer < 0 and way == 0:
                again = False
            elif lands:
                square = end
                while how.chain and jumps[square] != square:
                    square = jumps[square]
                if how.specials and pieces.miss[square]:
                    square, again = -square, False
                elif how.specials and pieces.again[square]:
                    again = True
            if square == goal:
                winner, playing, again = seat if winner < 0 else winner, playing - 1, False

        questions += answer != 0
        if how.recorded and rolls < len(pieces.record):
            for field, value in enumerate((seat, total, lands, square, int(again), answer)):
                pieces.record[rolls, field] = value
            rolls += 1
        if square == goal and not (how.everyone and playing):
            return played, winner, questions, state
        if not again:
            if players > 1:
                tokens[np.uint64(seat)] = square
                while True:
                    seat = seat + 1 if seat + 1 < players else 0
                    square = tokens[np.uint64(seat)]
                    if not (how.everyone and square == goal):
                        break
            began, sixes, played = square, 0, played + 1
