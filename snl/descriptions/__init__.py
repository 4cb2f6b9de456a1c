"""Boards, rules and durations in sentences, for the terminal, the reports and the printed page."""

from snl.descriptions._instructions import sentences
from snl.descriptions._summaries import (
    describe_board,
    describe_duration,
    describe_jump,
    describe_rules,
)

__all__ = ["describe_board", "describe_duration", "describe_jump", "describe_rules", "sentences"]
