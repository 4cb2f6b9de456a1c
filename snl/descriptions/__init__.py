"""Boards, rules and durations in sentences, for the terminal, the reports and the printed page."""

from snl.descriptions._equipment import cube_sides, roll_or_spin
from snl.descriptions._instructions import sentences
from snl.descriptions._summaries import (
    describe_board,
    describe_duration,
    describe_jump,
    describe_rules,
)
from snl.descriptions._world_words import WorldWords

__all__ = [
    "WorldWords",
    "cube_sides",
    "describe_board",
    "describe_duration",
    "describe_jump",
    "describe_rules",
    "roll_or_spin",
    "sentences",
]
