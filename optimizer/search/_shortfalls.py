"""What to say when a board falls short."""

import math

from objectives import Gap
from snl.text import Message

_WANTED = {
    "minutes": "wanted_minutes",
    "length": "wanted_length",
    "sd": "wanted_sd",
    "min_minutes": "wanted_min_minutes",
    "max_minutes": "wanted_max_minutes",
    "all_within": "wanted_all_within",
    "pace": "wanted_pace",
}
_BROKEN = {
    "neighbours": "broken_neighbours",
    "ladder_thirds": "broken_ladder_thirds",
    "snake_thirds": "broken_snake_thirds",
    "great_ladder": "broken_great_ladder",
    "great_snake": "broken_great_snake",
    "stubs": "broken_stubs",
    "last_snake": "broken_last_snake",
    "long_snakes": "broken_long_snakes",
    "late_snakes": "broken_late_snakes",
    "balance": "broken_balance",
    "snake_count": "broken_snake_count",
    "falls": "broken_falls",
    "short_cut": "broken_short_cut",
    "backfire": "broken_backfire",
}


def describe_wish(figure: str, wanted: float) -> Message:
    return Message(_WANTED[figure], wanted=wanted)


def describe_gap(gap: Gap) -> Message:
    wanted = describe_wish(gap.figure, gap.wanted)
    if gap.got == math.inf:
        return Message("missed_by_far", wanted=wanted)
    digits = max(3, 2 - math.floor(math.log10(min(abs(gap.got / gap.wanted - 1) + 1e-16, 1))))
    return Message("missed", wanted=wanted, got=gap.got, digits=digits)


def describe_broken_style(style: str, parts: list[str]) -> Message:
    return Message("style_broken", style=style, parts=[Message(_BROKEN[part]) for part in parts])
