"""What is played: boards, rules, dice, the winding track, labels, cards, the built-in boards."""

from snl.game._board import (
    FORMAT,
    LOOK,
    PLAY,
    WORLDS,
    Board,
    as_played,
    check_jump,
    checked_language,
    checked_pace,
    follow_chains,
)
from snl.game._builtin import BUILTIN
from snl.game._cards import CARD_SIGN, Card, checked_pack, choice_letter, right_choices
from snl.game._dice import Dice, parse_dice
from snl.game._labels import (
    Labels,
    cards_of,
    checked_labels,
    fixed_squares,
    pairs_of,
    texts_and_answers,
    texts_of,
)
from snl.game._orders import order_in
from snl.game._pairs import pair_squares, with_jumps_changed
from snl.game._pictures import (
    Use,
    check_picture_count,
    picture_from_url,
    picture_url,
    pixels_of,
    small_picture,
)
from snl.game._rules import Rules
from snl.game._specials import (
    AGAIN,
    MISS,
    START,
    Special,
    Specials,
    check_special,
    moves_of,
    parse_specials,
    places_along,
    special_texts,
    square_near,
    squares_with,
)
from snl.game._track import cell, square_grid

__all__ = [
    "AGAIN",
    "BUILTIN",
    "CARD_SIGN",
    "FORMAT",
    "LOOK",
    "MISS",
    "PLAY",
    "START",
    "WORLDS",
    "Board",
    "Card",
    "Dice",
    "Labels",
    "Rules",
    "Special",
    "Specials",
    "Use",
    "as_played",
    "cards_of",
    "cell",
    "check_jump",
    "check_picture_count",
    "check_special",
    "checked_labels",
    "checked_language",
    "checked_pace",
    "checked_pack",
    "choice_letter",
    "fixed_squares",
    "follow_chains",
    "moves_of",
    "order_in",
    "pair_squares",
    "pairs_of",
    "parse_dice",
    "parse_specials",
    "picture_from_url",
    "picture_url",
    "pixels_of",
    "places_along",
    "right_choices",
    "small_picture",
    "special_texts",
    "square_grid",
    "square_near",
    "squares_with",
    "texts_and_answers",
    "texts_of",
    "with_jumps_changed",
]
