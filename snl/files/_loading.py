"""Reading a board or labels from any source."""

from collections.abc import Mapping
from typing import Any

from snl.files.boards import Draft, read_pairs, read_structure
from snl.files.labels import LabelDraft, read_label_lines, read_literal_labels
from snl.files.parsing import (
    Source,
    find_literal,
    from_python,
    naming,
    opens_with_bracket,
    read_document,
)
from snl.game import BUILTIN, Board, Labels
from snl.text import Message


def load(
    source: Source,
    *,
    squares: int | None = None,
    columns: int | None = None,
    goal: int | None = None,
) -> Board:
    """Read a board from a path, an open file, a file's bytes, "-" or a built-in name.

    `squares`, `columns` and `goal` complete a file that does not give them.

    Raises:
        InputError: The file cannot be read, is ambiguous, or contradicts an argument.
    """
    with naming(source):
        draft = Draft(squares=squares, columns=columns, goal=goal)
        if isinstance(source, str) and source.lower() in BUILTIN:
            read_structure(from_python(BUILTIN[source.lower()].to_dict()), draft)
            return draft.board()
        document = read_document(source, Message("no_such_board", names=list(BUILTIN)))
        if literal := find_literal(document.text):
            read_structure(literal, draft)
        else:
            read_pairs(document, draft)
        return draft.board()


def board_from_dict(data: Mapping[str, Any]) -> Board:
    """The inverse of `Board.to_dict`."""
    draft = Draft()
    read_structure(from_python(data), draft)
    return draft.board()


def load_labels(source: Source) -> Labels:
    """Read text for squares from a path, an open file, a file's bytes, or standard input ("-").

    The file is a table of square and text, or a list of words, and may give pairs of texts for
    the two ends of ladders and of snakes.

    Raises:
        InputError: The file cannot be read, or is ambiguous.
    """
    with naming(source):
        document, found = read_document(source), LabelDraft()
        if opens_with_bracket(document.text) and (literal := find_literal(document.text)):
            read_literal_labels(literal, found)
        else:
            read_label_lines(document, found)
        return found.labels()
