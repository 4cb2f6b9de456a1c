"""Boards, rules and durations in sentences, for the terminal, the reports and the printed page."""

from snl.descriptions._equipment import cube_sides
from snl.descriptions._instructions import footer_lines, kit_rules
from snl.descriptions._summaries import (
    describe_board,
    describe_duration,
    describe_rules,
    with_commas,
)
from snl.descriptions._titles import name_in_set
from snl.descriptions._world_words import WorldWords, kind_in_world

__all__ = [
    "WorldWords",
    "cube_sides",
    "describe_board",
    "describe_duration",
    "describe_rules",
    "footer_lines",
    "kind_in_world",
    "kit_rules",
    "name_in_set",
    "with_commas",
]
