"""Games played roll by roll. It knows the rules by itself, because it checks the solver."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from snl.game import Board, Rules, changed_rules, parse_dice
from snl.runtime import Integers, as_int, in_parallel, kernel, slices, step

_BLOCK = 8_192  # Games with a random stream of their own, so that threads change nothing.
# The rules that the quicker loop plays, with one die. Any other takes the loop that plays them all.
_PLAIN_RULES = {"finish", "dice", "start"}


class _Play(NamedTuple):
    dice: int
    faces: int
    start: int
    enter_on: int
    overshoot_wins: bool
    bounce: bool
    chain: bool
    six_again: bool
    restart: bool
    cancel: bool


def play(
    board: Board,
    players: int,
    games: int,
    seed: int,
    threads: int,
    before_block: Callable[[], None] = lambda: None,
) -> Integers:
    """The turns that each game on a winnable board took, all players' together."""
    jumps = np.arange(board.goal + 1, dtype=np.int64)
    jumps[list(board.jumps)] = list(board.jumps.values())
    return play_boards(jumps[None], board.rules, players, games, seed, threads, before_block)


def play_boards(
    jumps: Integers,
    rules: Rules,
    players: int,
    games: int,
    seed: int,
    threads: int,
    before_block: Callable[[], None] = lambda: None,
) -> Integers:
    """Like `play`, with game i on row i of `jumps`, or all on its only row."""
    how = _Play(
        parse_dice(rules.dice).count,
        len(parse_dice(rules.dice).faces),
        start=rules.start,
        enter_on=rules.enter_on or 0,
        overshoot_wins=rules.finish == "over",
        bounce=rules.finish == "bounce",
        chain=rules.chain,
        six_again=rules.six_again,
        restart=rules.three_sixes == "restart",
        cancel=rules.three_sixes == "cancel",
    )
    usual = how.dice == 1 and changed_rules(rules).keys() <= _PLAIN_RULES
    turns, blocks = np.empty(games, np.int64), slices(games, _BLOCK)
    states = np.random.SeedSequence([seed, players]).generate_state(len(blocks), np.uint64)

    def play_block(number: int) -> None:
        before_block()
        block = blocks[number]
        boards = jumps[block] if len(jumps) > 1 else jumps
        _play(boards, how, usual, np.empty(players, np.int64), states[number], turns[block])

    in_parallel(play_block, range(len(blocks)), threads)
    return turns


@kernel
def _play(
    jumps: Integers, how: _Play, usual: bool, tokens: Integers, state: np.uint64, turns: Integers
) -> None:
    plain = _Play(
        1, how.faces, how.start, 0, how.overshoot_wins, how.bounce, False, False, False, False
    )
    for game in range(len(turns)):
        board = jumps[game if len(jumps) > 1 else 0]
        # Each call is inlined, so the compiler drops the rules that its constants turn off.
        if usual and len(tokens) == 1:
            turns[game], state = _game(board, plain, tokens, as_int(1), state)
        elif usual:
            turns[game], state = _game(board, plain, tokens, len(tokens), state)
        else:
            turns[game], state = _game(board, how, tokens, len(tokens), state)


@step
def _game(
    jumps: Integers, how: _Play, tokens: Integers, players: int, state: np.uint64
) -> tuple[int, np.uint64]:
    """The turns that one game takes, and the random state after it."""
    goal, six = len(jumps) - 1, how.dice * how.faces
    for seat in range(players):
        tokens[seat] = how.start
    seat, square, began, sixes, played = 0, how.start, how.start, 0, 1
    while True:
        total = how.dice
        for _ in range(how.dice):  # SplitMix64, scaled to the faces.
            state += np.uint64(0x9E3779B97F4A7C15)
            bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
            bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
            total += int(np.int64(bits >> np.uint64(16))) * how.faces >> 48
        again = how.six_again and total == six
        sixes += again

        lands = square + total
        if (how.restart or how.cancel) and sixes == 3:
            square, lands, again = how.start if how.restart else began, 0, False
        elif how.enter_on and square == 0:
            lands = 1 if total == how.enter_on else 0
        elif lands > goal:
            lands = goal if how.overshoot_wins else 2 * goal - lands if how.bounce else 0
        if lands:
            square = jumps[np.uint64(lands)]
            while how.chain and jumps[square] != square:
                square = jumps[square]
        if square == goal:
            return played, state

        if not again:
            if players > 1:
                tokens[np.uint64(seat)] = square
                seat = seat + 1 if seat + 1 < players else 0
                square = tokens[np.uint64(seat)]
            began, sixes, played = square, 0, played + 1
