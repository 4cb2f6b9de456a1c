"""What is played: boards, rules, dice, the winding track, labels and the built-in boards."""

from snl.game._board import (
    FORMAT,
    PLAY,
    WORLDS,
    Board,
    as_played,
    check_jump,
    checked_text,
    follow_chains,
    jumps_in_play,
    play_of,
    seed_of,
    with_jumps,
    without_request,
)
from snl.game._builtin import BUILTIN
from snl.game._dice import Dice, parse_dice
from snl.game._labels import Labels, checked_labels, labels_fit, texts_of
from snl.game._rules import ENDINGS, Rules, changed_rules, check_bounce, highest_roll, plays_on
from snl.game._specials import (
    AGAIN,
    MISS,
    Special,
    Specials,
    check_special,
    moves_of,
    parse_specials,
    special_texts,
    squares_with,
)
from snl.game._track import cell, square_grid

__all__ = [
    "AGAIN",
    "BUILTIN",
    "ENDINGS",
    "FORMAT",
    "MISS",
    "PLAY",
    "WORLDS",
    "Board",
    "Dice",
    "Labels",
    "Rules",
    "Special",
    "Specials",
    "as_played",
    "cell",
    "changed_rules",
    "check_bounce",
    "check_jump",
    "check_special",
    "checked_labels",
    "checked_text",
    "follow_chains",
    "highest_roll",
    "jumps_in_play",
    "labels_fit",
    "moves_of",
    "parse_dice",
    "parse_specials",
    "play_of",
    "plays_on",
    "seed_of",
    "special_texts",
    "square_grid",
    "squares_with",
    "texts_of",
    "with_jumps",
    "without_request",
]
