"""Boards, rules and durations in words that a parent understands."""

import math
from typing import TYPE_CHECKING

from snl.game import Board, Rules, highest_roll, parse_dice
from snl.text import counted, rough, spelled

if TYPE_CHECKING:
    from snl.analysis import Analysis


def describe_jump(start: int, end: int) -> str:
    return f"{'ladder' if end > start else 'snake'} {start} to {end}"


def describe_board(board: Board) -> str:
    """For instance "100 squares, 9 ladders, 10 snakes"."""
    beyond = " and the goal one step past them" if board.goal > board.squares else ""
    return (
        f"{counted(board.squares, 'square')}{beyond}, "
        f"{counted(len(board.ladders), 'ladder')}, {counted(len(board.snakes), 'snake')}"
    )


def describe_dice(rules: Rules) -> str:
    dice = parse_dice(rules.dice)
    count, faces = dice.count, len(dice.faces)
    sided = "" if faces == 6 else f"{faces}-sided "
    return f"{spelled(count)} {sided}{'die' if count == 1 else 'dice'}"


def describe_rules(rules: Rules) -> str:
    """The rules in one line, for instance "one die; land exactly on the finish"."""
    top = highest_roll(rules)
    parts = [describe_dice(rules)]
    if rules.start:
        parts.append("start on square 1")
    if rules.enter_on:
        parts.append(f"roll {rules.enter_on} to get on the board")
    if rules.six_again:
        parts.append(f"roll again after each {top}")
    if rules.three_sixes:
        penalty = "sends you back to the start" if rules.three_sixes == "restart" else "undoes it"
        parts.append(f"a third {top} in one turn {penalty}")
    if rules.chain:
        parts.append("one snake or ladder can lead into another")
    finishes = {
        "exact": "land exactly on the finish",
        "over": "reach or pass the finish",
        "bounce": "bounce back if you overshoot the finish",
    }
    return "; ".join([*parts, finishes[rules.finish]])


def describe_duration(analysis: "Analysis") -> str:
    """As in "about 15 minutes for two, at 10 seconds a turn; 19 games in 20 end within 26"."""
    game, pace = analysis.game, analysis.board.seconds_per_turn
    if not analysis.winnable:
        return "a game may never end"
    if game.minutes is None:
        return "too long a game to work out"
    minutes = rough(game.minutes)
    text = (
        f"about {minutes} minute{'' if minutes == '1' else 's'} for {spelled(game.players)}, "
        f"at {pace:g} second{'' if pace == 1 else 's'} a turn"
    )
    if game.p95_minutes is None:
        return text
    return f"{text}; 19 games in 20 end within {math.ceil(game.p95_minutes - 1e-9):,}"
