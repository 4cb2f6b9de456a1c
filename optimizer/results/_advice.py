"""What to say when a board falls short: by how much, and what would help."""

import math

from objectives.targets import Gap
from optimizer.layouts import Layout
from snl.game import Rules
from snl.inputs import limits
from snl.text import listed

_FIGURES = {
    "minutes": "a {}-minute game",
    "length": "a mean length of {} turns",
    "sd": "a standard deviation of {} turns",
    "max_minutes": "19 games in 20 ending within {} minutes",
    "pace": "the classic board's pace, {} turns for two",
}


def describe_gap(gap: Gap) -> str:
    digits = max(3, 2 - math.floor(math.log10(min(abs(gap.got / gap.wanted - 1) + 1e-16, 1))))
    nearest = f"has {gap.got:,.{digits}g}" if gap.got < math.inf else "is far slower"
    wanted = _FIGURES[gap.figure].format(f"{gap.wanted:,.12g}")
    return f"No board was found with {wanted}; the nearest {nearest}."


def advise(gap: Gap, layout: Layout, rules: Rules) -> str:
    """`describe_gap`, and the changes to the request that would close the gap."""
    longer, options = gap.got < gap.wanted, []
    if gap.figure != "sd" and abs(gap.got / gap.wanted - 1) < 0.005:
        options.append("a wider --tolerance")
    if size := resized(layout, gap.wanted / max(gap.got, 1e-9) * (1.2 if longer else 0.8)):
        options.append(f"a {'larger' if longer else 'smaller'} board (--size {size})")
    counts = {"ladders": layout.ladders, "snakes": layout.snakes}
    more, fewer = ("snakes", "ladders") if longer else ("ladders", "snakes")
    options.append(f"more {more} (--{more} {counts[more] + max(counts[more] // 3, 2)})")
    if counts[fewer]:
        options.append(f"fewer {fewer} (--{fewer} {counts[fewer] // 2})")
    if longer and layout.max_drop:
        options.append("a larger --max-drop")
    if not longer and rules.finish != "over":
        options.append("--finish over")
    return f"{describe_gap(gap)} Try {listed(options, 'or')}."


def advise_on_tail(tail: float, limit: float, turns_for_two: float, layout: Layout) -> str:
    size = resized(layout, max(turns_for_two / layout.squares, 1.2))
    larger = f"A larger board (--size {size})" if size else "A shorter game"
    return (
        f"Some games will drag: 1 in 20 takes over {tail:.2f} times the average, and no board "
        f"was found within the limit of {limit:g}. {larger} would help, or raise --max-tail."
    )


def resized(layout: Layout, factor: float) -> str | None:
    """A size of the same shape with about `factor` times the squares, if there is another."""
    scale = math.sqrt(min(factor, limits.DESIGN_SQUARES / layout.squares))
    for rounded in (math.ceil, math.floor) if factor > 1 else (math.floor,):
        rows, columns = (max(rounded(side * scale), 3) for side in (layout.rows, layout.columns))
        squares = rows * columns
        if squares <= limits.DESIGN_SQUARES and (squares - layout.squares) * (factor - 1) > 0:
            return f"{rows}x{columns}"
    return None
