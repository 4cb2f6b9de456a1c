"""What is played: boards, rules, dice, the winding track, labels and the built-in boards."""

from snl.game._board import (
    FORMAT,
    PLAY,
    Board,
    as_played,
    check_jump,
    follow_chains,
    play_of,
    with_jumps,
)
from snl.game._builtin import BUILTIN
from snl.game._dice import parse_dice
from snl.game._labels import Labels, labels_fit, texts_of
from snl.game._rules import Rules, changed_rules, check_bounce, highest_roll
from snl.game._track import cell, square_grid

__all__ = [
    "BUILTIN",
    "FORMAT",
    "PLAY",
    "Board",
    "Labels",
    "Rules",
    "as_played",
    "cell",
    "changed_rules",
    "check_bounce",
    "check_jump",
    "follow_chains",
    "highest_roll",
    "labels_fit",
    "parse_dice",
    "play_of",
    "square_grid",
    "texts_of",
    "with_jumps",
]
