"""The title of each board of a set."""

from snl.game import Board
from snl.inputs import limits
from snl.text import LANGUAGE_BY_CODE

_NUMBER_ROOM = 30  # Characters, for what any language adds to a title.


def name_in_set(board: Board, number: int) -> str:
    """In the board's language. A bare number could be taken for part of the set's own name."""
    language = LANGUAGE_BY_CODE[board.language]
    if not board.name:
        # Translators: The title of one game board in a numbered set.
        return language.gettext("Board {number}", number=number)
    title = board.name[: limits.NAME_LENGTH - _NUMBER_ROOM]
    # Translators: The title of one game board in a numbered set, such as "Year 2: Board 1".
    return language.gettext("{title}: Board {number}", title=title, number=number)
