"""What is played: boards, rules, dice, the winding track, labels and the built-in boards."""

from snl.game._board import FORMAT, Board, as_played, check_jump, follow_chains, with_jumps
from snl.game._builtin import BUILTIN
from snl.game._dice import parse_dice
from snl.game._labels import Labels, labels_fit, texts_of
from snl.game._rules import FINISHES, Rules, check_bounce, highest_roll
from snl.game._track import cell

__all__ = [
    "BUILTIN",
    "FINISHES",
    "FORMAT",
    "Board",
    "Labels",
    "Rules",
    "as_played",
    "cell",
    "check_bounce",
    "check_jump",
    "follow_chains",
    "highest_roll",
    "labels_fit",
    "parse_dice",
    "texts_of",
    "with_jumps",
]
