"""Boards and labels, from files as people write them.

Bytes become text (`_source`, `_sheet`). Text in brackets is parsed (`_literal`) and its keys are
read (`_board_file`); all other text, and every list of jumps, goes to the one reader of pairs
(`_pairs`). Both fill a `Draft`, which becomes the board. Nothing is ever evaluated, and whatever
could mean two things is refused with its line. Label files take the same way (`_label_*`).
"""

from collections.abc import Mapping
from typing import Any

from snl._board import Board
from snl._builtin import BUILTIN
from snl._labels import Labels
from snl._reading._board_file import read_structure
from snl._reading._draft import Draft
from snl._reading._label_draft import LabelDraft
from snl._reading._label_json import read_literal_labels
from snl._reading._label_lines import read_label_lines
from snl._reading._literal import find_literal, from_python, opens_with_bracket
from snl._reading._pairs import read_pairs
from snl._reading._source import naming, read_document
from snl._words import listed
from snl._writing import PathLike

__all__ = ["board_from_dict", "load", "load_labels"]


def load(
    source: PathLike,
    *,
    squares: int | None = None,
    columns: int | None = None,
    goal: int | None = None,
) -> Board:
    """Read a board from a file, from standard input ("-"), or by a built-in name.

    `squares`, `columns` and `goal` complete a file that does not give them.

    Raises:
        InputError: The file cannot be read, is ambiguous, or contradicts an argument.
    """
    with naming(source):
        draft = Draft(squares=squares, columns=columns, goal=goal)
        if isinstance(source, str) and source.lower() in BUILTIN:
            read_structure(from_python(BUILTIN[source.lower()].to_dict()), draft)
            return draft.board()
        document = read_document(source, f"; the built-in boards are {listed(BUILTIN)}")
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


def load_labels(source: PathLike) -> Labels:
    """Read text for squares from a file or from standard input ("-").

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
