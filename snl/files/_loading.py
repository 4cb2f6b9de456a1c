"""Reading a board or labels from any source."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from snl.files.boards import Draft, read_pairs, read_structure
from snl.files.labels import (
    Choices,
    LabelDraft,
    PictureFinder,
    read_label_lines,
    read_literal_labels,
)
from snl.files.parsing import Source, about, find_literal, from_python, naming, read_document
from snl.game import BUILTIN, Board, Labels, checked_language
from snl.inputs import defaults, switch
from snl.text import Message, option


def load(
    source: Source,
    *,
    squares: int | None = None,
    columns: int | None = None,
    goal: int | None = None,
    encoding: str | None = None,
) -> Board:
    """Read a board from a path, an open file, a file's bytes, "-" or a built-in name.

    `squares`, `columns` and `goal` complete a file that does not give them. `encoding` is a name or
    "auto", for a file that is not Unicode. A doubt, such as a guess at that, is a `UserWarning`.

    Raises:
        InputError: The file cannot be read, is ambiguous, or contradicts an argument.
    """
    board, doubts = read_board(source, encoding, squares=squares, columns=columns, goal=goal)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return board


def read_board(source: Source, encoding: str | None, **shape: Any) -> tuple[Board, list[Message]]:
    """The board that `load` gives, and its doubts."""
    with naming(source):
        draft = Draft(**shape)
        if isinstance(source, str) and source.lower() in BUILTIN:
            read_structure(from_python(BUILTIN[source.lower()].to_dict()), draft)
            return draft.board(), []
        document = read_document(source, encoding, of_board=True)
        if literal := find_literal(document.text):
            read_structure(literal, draft)
        else:
            read_pairs(document, draft)
        if passed := [*dict.fromkeys(draft.passed_over)][:8]:
            document.warnings.append(Message("passed", what=passed))
        if rows := document.passed_over["hidden_rows"]:
            document.warnings.append(Message("hidden_row_read", line=rows[0]))
        return draft.board(), [about(source, doubt) for doubt in document.warnings]


def board_from_dict(data: Mapping[str, Any]) -> Board:
    """The inverse of `Board.to_dict`."""
    read_structure(from_python(data), draft := Draft())
    return draft.board()


def load_labels(
    source: Source,
    *,
    text_column: str | int | None = None,
    answer_column: str | int | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    language: str = defaults.LANGUAGE,
) -> Labels:
    """Read text for squares from a path, an open file, a file's bytes, or standard input ("-").

    The file is a list or a table, and may give pairs of texts for ladders and snakes, marked in
    English or in `language`. A column is its heading, its number from 1, or its letter, or "none".
    The labels' `notes` say what was understood, and a doubt is a `UserWarning` too.

    A table at a path may name any picture that you can read: from its own folder, also by `../`,
    or by an absolute path. Give a table that you do not trust as bytes or as an open file, and
    then no picture is opened.

    Raises:
        InputError: The file cannot be read, or is ambiguous.
    """
    labels, _ = read_labels(source, encoding, Choices(text_column, answer_column, header, language))
    for doubt in labels.notes[1:]:
        warnings.warn(doubt, stacklevel=2)
    return labels


def read_labels(
    source: Source,
    encoding: str | None,
    choices: Choices,
    pictures: Mapping[str, bytes] | None = None,
) -> tuple[Labels, list[str]]:
    """The labels that `load_labels` gives, and the first cell of each column that it could read.

    `pictures` are files' bytes by their names. No picture is opened by its name if they are given,
    nor unless `source` is a path.
    """
    choices = replace(choices, language=checked_language(choices.language))
    folder = (
        Path(source).parent if isinstance(source, str | os.PathLike) and source != "-" else None
    )
    finder = PictureFinder(folder if pictures is None else pictures)
    if choices.header is not None:
        switch(choices.header, option("header"))
    with naming(source):
        document = read_document(source, encoding, of_board=False)
        found = LabelDraft(document, choices, finder)
        if literal := find_literal(document.text, statements=False):
            read_literal_labels(literal, found)
        else:
            read_label_lines(found)
        finder.check_all_given()
        labels = found.labels()
    notes = (about(source, note) for note in (found.account(labels), *document.warnings))
    return replace(labels, notes=tuple(notes)), found.columns
