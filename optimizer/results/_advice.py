"""What to say when a board falls short: by how much, and what would help."""

import math

from objectives.targets import Gap
from optimizer.layouts import Layout
from snl.game import Rules
from snl.inputs import limits
from snl.text import Message

_NEAR_MISS = 0.005  # A miss this small is likelier to be the tolerance's fault than the board's.
_GROWTH, _SHRINKAGE = 1.2, 0.8  # A suggested size goes a little further than the miss asks.

_WANTED = {
    "minutes": "wanted_minutes",
    "length": "wanted_length",
    "sd": "wanted_sd",
    "max_minutes": "wanted_max_minutes",
    "pace": "wanted_pace",
}


def describe_gap(gap: Gap) -> Message:
    wanted = Message(_WANTED[gap.figure], wanted=gap.wanted)
    if gap.got == math.inf:
        return Message("missed_by_far", wanted=wanted)
    digits = max(3, 2 - math.floor(math.log10(min(abs(gap.got / gap.wanted - 1) + 1e-16, 1))))
    return Message("missed", wanted=wanted, got=gap.got, digits=digits)


def advise(gap: Gap, layout: Layout, rules: Rules) -> Message:
    """`describe_gap`, and the changes to the request that would close the gap."""
    longer, remedies = gap.got < gap.wanted, []
    if gap.figure != "sd" and abs(gap.got / gap.wanted - 1) < _NEAR_MISS:
        remedies.append(Message("try_wider_tolerance"))
    factor = gap.wanted / max(gap.got, 1e-9) * (_GROWTH if longer else _SHRINKAGE)
    if size := _resized(layout, factor):
        remedies.append(Message("try_larger_board" if longer else "try_smaller_board", size=size))
    counts = {"ladders": layout.ladders, "snakes": layout.snakes}
    more, fewer = ("snakes", "ladders") if longer else ("ladders", "snakes")
    remedies.append(Message("try_more", name=more, count=counts[more] + max(counts[more] // 3, 2)))
    if counts[fewer]:
        remedies.append(Message("try_fewer", name=fewer, count=counts[fewer] // 2))
    if longer and layout.max_drop:
        remedies.append(Message("try_larger", name="max_drop"))
    if not longer and rules.finish != "over":
        remedies.append(Message("try_finish_over"))
    return Message("advice", missed=describe_gap(gap), remedies=remedies)


def advise_on_tail(tail: float, limit: float, turns_for_two: float, layout: Layout) -> Message:
    size = _resized(layout, max(turns_for_two / layout.squares, _GROWTH))
    remedy = Message("try_larger_board", size=size) if size else Message("try_shorter_game")
    return Message("long_tail", tail=tail, limit=limit, remedy=remedy)


def _resized(layout: Layout, factor: float) -> str | None:
    """A size of the same shape with about `factor` times the squares, if there is another."""
    scale = math.sqrt(min(factor, limits.DESIGN_SQUARES / layout.squares))
    for rounded in (math.ceil, math.floor) if factor > 1 else (math.floor,):
        rows, columns = (max(rounded(side * scale), 3) for side in (layout.rows, layout.columns))
        squares = rows * columns
        if squares <= limits.DESIGN_SQUARES and (squares - layout.squares) * (factor - 1) > 0:
            return f"{rows}x{columns}"
    return None
