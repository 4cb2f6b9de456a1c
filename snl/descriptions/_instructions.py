"""How to play, in sentences that a child can follow."""

from collections.abc import Iterator, Sequence

from snl.game import Board, Rules, highest_roll, parse_dice
from snl.text import spelled

_PAST_THE_FINISH = {
    "exact": "You need the exact number: if you {roll} too many, stay where you are.",
    "over": "You do not need the exact number: passing it wins too.",
    "bounce": (
        "If you {roll} too many, count up to FINISH and then backwards with the rest. "
        "A snake or a ladder where you stop still counts."
    ),
}
_THIRD_HIGHEST = {"restart": "go back to START", "cancel": "go back to where your turn began"}


def sentences(boards: Sequence[Board]) -> Iterator[str]:
    """The rules of boards that share their rules and their goal, one point at a time."""
    board, rules = boards[0], boards[0].rules
    roll = "roll" if len(parse_dice(rules.dice).faces) == 6 else "spin"
    if rules.start:
        ladder = any(1 in each.ladders for each in boards)
        unclimbed = " The ladder there does not count at the start." if ladder else ""
        yield f"Everyone puts a token on START, which is square 1.{unclimbed}"
    else:
        yield "Everyone puts a token on START, just before square 1."
    yield f"Take turns. {_throw(rules)}, and move that many squares along the arrows."
    if rules.enter_on:
        yield f"You must {roll} {rules.enter_on} to leave START. That puts you on square 1."
    yield from _jumps(boards)
    if rules.six_again:
        top = highest_roll(rules)
        yield f"If you {roll} {top}, {roll} again, even if you could not move."
        if rules.three_sixes:
            penalty = _THIRD_HIGHEST[rules.three_sixes]
            yield f"But on a third {top} in one turn, {penalty} instead, and your turn ends."
    yield "Tokens may share a square, and never send each other back."
    place = f"{'one step past ' if board.goal > board.squares else ''}square {board.squares:,}"
    ending = _PAST_THE_FINISH[rules.finish].format(roll=roll)
    yield f"The first to reach FINISH, which is {place}, wins. {ending}"


def _throw(rules: Rules) -> str:
    dice = parse_dice(rules.dice)
    count, faces = dice.count, len(dice.faces)
    if faces == 6:
        return "Roll the die" if count == 1 else f"Roll {spelled(count)} dice, add them up"
    spin = f"Spin the spinner (or roll a die with {faces} sides)"
    times = "twice" if count == 2 else f"{spelled(count)} times"
    return spin if count == 1 else f"{spin} {times}, add the numbers up"


def _jumps(boards: Sequence[Board]) -> Iterator[str]:
    if any(board.ladders for board in boards):
        yield "If you land at the foot of a ladder, climb to its top."
    if any(board.snakes for board in boards):
        yield "If you land on a snake’s head, slide down to the tip of its tail."
    if boards[0].rules.chain:
        yield "If that brings you to another ladder’s foot or snake’s head, take that one too."
    elif any(board.jumps.keys() & board.jumps.values() for board in boards):
        yield "If that brings you to another ladder’s foot or snake’s head, stay there."
