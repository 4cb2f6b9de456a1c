"""Boards, rules and durations in words that a parent understands."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from snl.descriptions._equipment import cube_sides, roll_or_spin
from snl.game import Board, Dice, Rules, highest_roll, parse_dice, plays_on
from snl.text import counted, listed, rough, spelled

if TYPE_CHECKING:
    from snl.analysis import Analysis

_MOST_FACES, _MOST_CHANCES = 12, 6  # That are listed one by one.


def describe_jump(start: int, end: int) -> str:
    return f"{'ladder' if end > start else 'snake'} {start} to {end}"


def describe_board(board: Board) -> str:
    """For instance "100 squares, 9 ladders, 10 snakes"."""
    beyond = " and the goal one step past them" if board.goal > board.squares else ""
    specials = f", {counted(len(board.specials), 'special square')}" if board.specials else ""
    return (
        f"{counted(board.squares, 'square')}{beyond}, "
        f"{counted(len(board.ladders), 'ladder')}, {counted(len(board.snakes), 'snake')}{specials}"
    )


def describe_dice(rules: Rules) -> str:
    dice = parse_dice(rules.dice)
    if dice.by_faces:
        return _describe_faces(dice)
    count, faces = dice.count, len(dice.faces)
    sided = "" if faces == 6 else f"{faces}-sided "
    return f"{spelled(count)} {sided}{'die' if count == 1 else 'dice'}"


def _describe_faces(dice: Dice) -> str:
    """A die that is given by its faces, as the cube or the spinner that the kit makes of it."""
    if sides := cube_sides(dice):
        return "one die" if dice.fair_faces == 6 else f"one die marked {', '.join(map(str, sides))}"
    shares = dice.shares
    even, low, high = len(set(shares.values())) == 1, min(shares), max(shares)
    if even and len(shares) == high - low + 1 > 2:
        return f"a spinner marked {low} to {high}"
    if len(set(dice.weights)) == 1 and len(dice.faces) <= _MOST_FACES:
        return f"a spinner marked {', '.join(map(str, sorted(dice.faces)))}"
    if len(shares) <= _MOST_CHANCES:
        chances = (f"{face} ({_percent(share)})" for face, share in shares.items())
        return f"a spinner that gives {listed(chances, 'or')}"
    uneven = "" if even else ", some likelier than others"
    return f"a spinner with {len(shares)} numbers from {low} to {high}{uneven}"


def _percent(share: Fraction) -> str:
    if 1 <= 100 * share <= 99:
        return f"{float(share):.0%}"
    return "under 1%" if 100 * share < 1 else "over 99%"


def describe_rules(rules: Rules) -> str:
    """The rules in one line, for instance "one die; land exactly on the finish"."""
    top = highest_roll(rules)
    roll = roll_or_spin(rules) if parse_dice(rules.dice).by_faces else "roll"  # `dN` is a die here.
    parts = [describe_dice(rules)]
    if rules.start:
        parts.append("start on square 1")
    if rules.enter_on is not None:
        parts.append(f"{roll} {rules.enter_on} to get on the board")
    if rules.six_again:
        parts.append(f"{roll} again after each {top}")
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
    parts.append(finishes[rules.finish])
    if plays_on(rules):
        parts.append("play on until everyone has finished")
    return "; ".join(parts)


def describe_duration(analysis: "Analysis") -> str:
    """As in "about 15 minutes for two, at 10 seconds a turn; 19 games in 20 end within 26"."""
    game, pace = analysis.game, analysis.board.seconds_per_turn
    if not analysis.winnable:
        return "a game may never end"
    if game.minutes is None:
        return "too long a game to work out"
    minutes = rough(game.minutes)
    until = " until everyone has finished" if plays_on(analysis.board.rules) else ""
    text = (
        f"about {minutes} minute{'' if minutes == '1' else 's'} for {spelled(game.players)}"
        f"{until}, at {pace:g} second{'' if pace == 1 else 's'} a turn"
    )
    if game.p95_minutes is None:
        return text
    return f"{text}; 19 games in 20 end within {math.ceil(game.p95_minutes - 1e-9):,}"
