"""How to play, in sentences that a child can follow."""

from collections.abc import Iterator, Sequence

from snl.descriptions._equipment import cube_sides, roll_or_spin
from snl.game import AGAIN, MISS, Board, Rules, highest_roll, jumps_in_play, parse_dice, plays_on
from snl.text import listed, spelled

_PAST_THE_FINISH = {
    "exact": "You need the exact number: if you {roll} too many, stay where you are.",
    "over": "You do not need the exact number: passing it wins too.",
    "bounce": (
        "If you {roll} too many, count up to FINISH and then backwards with the rest. "
        "{things} where you stop still counts."
    ),
}
_THIRD_HIGHEST = {"restart": "go back to START", "cancel": "go back to where your turn began"}
_SIGN_NAMES = {MISS: "a stop sign", AGAIN: "a turning arrow"}


def sentences(boards: Sequence[Board]) -> Iterator[str]:
    """The rules of boards that share their rules and their goal, one point at a time."""
    board, rules = boards[0], boards[0].rules
    roll = roll_or_spin(rules)
    yield _start(boards)
    yield f"Take turns. {_throw(rules)}, and move that many squares along the arrows."
    yield from _standing_still(rules)
    yield from _jumps(boards)
    if rules.six_again:
        top = highest_roll(rules)
        yield f"If you {roll} {top}, {roll} again, even if you could not move."
        if rules.three_sixes:
            penalty = _THIRD_HIGHEST[rules.three_sixes]
            yield f"But on a third {top} in one turn, {penalty} instead, and your turn ends."
    yield from _turn_signs(boards)
    yield "Tokens may share a square, and never send each other back."
    place = f"{'one step past ' if board.goal > board.squares else ''}square {board.squares:,}"
    signs = any(each.specials for each in boards)
    things = "A snake, a ladder or a sign" if signs else "A snake or a ladder"
    ending = _PAST_THE_FINISH[rules.finish].format(roll=roll, things=things)
    yield f"The first to reach FINISH, which is {place}, wins. {ending}"
    if plays_on(rules):
        yield "The others play on until everyone has finished. At FINISH you take no more turns."


def _start(boards: Sequence[Board]) -> str:
    if not boards[0].rules.start:
        return "Everyone puts a token on START, just before square 1."
    there = ["ladder"] * any(1 in board.ladders for board in boards)
    there += ["sign"] * any(1 in board.specials for board in boards)
    idle = f" The {listed(there, 'or')} there does not count at the start." if there else ""
    return f"Everyone puts a token on START, which is square 1.{idle}"


def _throw(rules: Rules) -> str:
    dice = parse_dice(rules.dice)
    count, faces = dice.count, len(dice.faces)
    if cube_sides(dice):
        return "Roll the die" if count == 1 else f"Roll {spelled(count)} dice, add them up"
    if dice.by_faces:
        return "Spin the spinner"
    spin = f"Spin the spinner (or roll a die with {faces} sides)"
    times = "twice" if count == 2 else f"{spelled(count)} times"
    return spin if count == 1 else f"{spin} {times}, add the numbers up"


def _standing_still(rules: Rules) -> Iterator[str]:
    dice, roll = parse_dice(rules.dice), roll_or_spin(rules)
    zero = "0 (a blank side)" if cube_sides(dice) else "0"
    if rules.enter_on is not None:
        total = rules.enter_on or zero
        yield f"You must {roll} {total} to leave START. That puts you on square 1."
    if rules.enter_on == 0:
        yield f"After that, if you {roll} 0, stay where you are."
    elif 0 in dice.faces:
        yield f"If you {roll} {zero}, stay where you are."


def _jumps(boards: Sequence[Board]) -> Iterator[str]:
    if any(board.ladders for board in boards):
        yield "If you land at the foot of a ladder, climb to its top."
    if any(board.snakes for board in boards):
        yield "If you land on a snake’s head, slide down to the tip of its tail."
    moves = [what for board in boards for what in board.specials.values() if isinstance(what, int)]
    if forward := next((move for move in moves if move > 0), None):
        yield f"If you land on an arrow with a plus, like +{forward}, go forward that many squares."
    if back := next((-move for move in moves if move < 0), None):
        yield f"If you land on an arrow with a minus, like −{back}, go back that many squares."
    starts = listed(["ladder’s foot", "snake’s head", *["numbered arrow"] * bool(moves)], "or")
    if boards[0].rules.chain:
        yield f"If that brings you to another {starts}, take that one too."
    elif any(jumps.keys() & jumps.values() for jumps in map(jumps_in_play, boards)):
        yield f"If that brings you to another {starts}, stay there."


def _turn_signs(boards: Sequence[Board]) -> Iterator[str]:
    """The signs that change whose turn it is: miss a turn, and roll again."""
    rules = boards[0].rules
    roll, top = roll_or_spin(rules), highest_roll(rules)
    used = {what for board in boards for what in board.specials.values()}
    even = f", even if you {'rolled' if roll == 'roll' else 'spun'} {top}"
    if MISS in used:
        ends = f"your turn ends at once{even}, and " if rules.six_again else ""
        yield f"If you land on a stop sign with a hand, {ends}you miss your next turn."
    if AGAIN in used:
        once = f" You get only one more {roll}{even}." if rules.six_again else ""
        yield f"If you land on a die in a turning arrow, {roll} again.{once}"
    if names := [name for what, name in _SIGN_NAMES.items() if what in used]:
        signs = listed(names, "or").capitalize()
        sent = f", or if a third {top} sends you there" if rules.three_sixes else ""
        if carriers := _carriers(boards):
            yield (
                f"{signs} also counts when {listed(carriers, 'or')} brings you there. "
                f"It does not count if you could not move{sent}."
            )
        else:
            yield f"{signs} does not count if you could not move{sent}."


def _carriers(boards: Sequence[Board]) -> list[str]:
    """The kinds of jump that end on a sign to miss a turn or to roll again."""
    found = set()
    for board in boards:
        for start, end in jumps_in_play(board).items():
            if board.specials.get(end) in _SIGN_NAMES:
                jump = "a ladder" if end > start else "a snake"
                found.add("a numbered arrow" if start in board.specials else jump)
    return [kind for kind in ("a snake", "a ladder", "a numbered arrow") if kind in found]
