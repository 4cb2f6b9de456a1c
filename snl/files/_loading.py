"""Reading a board or labels from any source."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from snl.files.boards import Draft, read_board_document, read_brackets
from snl.files.labels import LabelOptions, PictureFinder, read_lesson
from snl.files.parsing import Source, about, from_python, naming, read_document
from snl.game import BUILTIN, Board, Labels, checked_language
from snl.inputs import InputError, defaults, switch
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
    shape = {"squares": squares, "columns": columns, "goal": goal}
    board, _, doubts = read_board(source, encoding, defaults.LANGUAGE, **shape)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return board


def read_board(
    source: Source, encoding: str | None, language: str, **shape: Any
) -> tuple[Board, list[Message], list[Message]]:
    """The board that `load` gives, a note of any titles and comments, and its doubts."""
    with naming(source):
        draft, notes, doubts = _read_draft(source, encoding, checked_language(language), shape)
        if draft.page and "boards" in draft.page:
            raise InputError(Message("file_of_set"))
        return draft.board(), notes, doubts


class BoardWithPage(NamedTuple):
    """`stated` are the settings that its file gives, and `page` is what the page saved there."""

    board: Board
    stated: list[str]
    page: object
    doubts: list[Message]


def read_with_page(
    content: bytes, encoding: str | None, squares: float | None, columns: float | None
) -> BoardWithPage:
    """The board of a set's file is an empty one."""
    shape = {"squares": squares, "columns": columns}
    with naming(content):
        draft, notes, doubts = _read_draft(content, encoding, defaults.LANGUAGE, shape)
        return BoardWithPage(draft.board(), [*draft.settings], draft.page, [*notes, *doubts])


def _read_draft(
    source: Source, encoding: str | None, language: str, shape: dict[str, Any]
) -> tuple[Draft, list[Message], list[Message]]:
    draft = Draft(**shape)
    if isinstance(source, str) and source.lower() in BUILTIN:
        return read_brackets(from_python(BUILTIN[source.lower()].to_dict()), draft), [], []
    document = read_document(source, encoding, language, of_board=True)
    draft = read_board_document(document, draft)
    notes = [about(source, note) for note in draft.passed.account(document.passed)]
    doubts = [about(source, doubt) for doubt in (*document.warnings, *draft.doubts.account())]
    return draft, notes, doubts


def board_from_dict(data: Mapping[str, Any]) -> Board:
    """The inverse of `Board.to_dict`."""
    read_brackets(from_python(data), draft := Draft())
    return draft.board()


def load_labels(
    source: Source,
    *,
    text_column: str | int | None = None,
    answer_column: str | int | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    language: str = defaults.LANGUAGE,
    cards: bool = False,
) -> Labels:
    """Read text for squares from a path, an open file, a file's bytes, or standard input ("-").

    The file is a list, a table or a quiz, and may give pairs of texts for ladders and snakes,
    marked in English or in `language`. A column is its heading, its number from 1, or its letter,
    or "none". With `cards` the texts go on cards, as those with choices always do. The labels'
    `notes` say what was understood, and a doubt is a `UserWarning` too.

    A table at a path may name pictures in its own folder and those below it.

    Raises:
        InputError: The file cannot be read, or is ambiguous.
    """
    options = LabelOptions(text_column, answer_column, header, language, cards)
    labels, _ = read_labels(source, encoding, options)
    for doubt in labels.notes[1:]:
        warnings.warn(doubt, stacklevel=2)
    return labels


def read_labels(
    source: Source,
    encoding: str | None,
    options: LabelOptions,
    pictures: Mapping[str, bytes] | None = None,
) -> tuple[Labels, list[str]]:
    """The labels that `load_labels` gives, and the first cell of each column that it could read.

    `pictures` are files' bytes by their names. No picture is opened by its name if they are given,
    nor unless `source` is a path.
    """
    options = replace(options, language=checked_language(options.language))
    folder = (
        Path(source).parent if isinstance(source, str | os.PathLike) and source != "-" else None
    )
    finder = PictureFinder(folder if pictures is None else pictures)
    if options.header is not None:
        switch(options.header, option("header"))
    switch(options.cards, option("cards"))
    with naming(source):
        document = read_document(source, encoding, options.language, of_board=False)
        found = read_lesson(document, options, finder)
        finder.check_all_given()
        labels = found.labels()
    notes = tuple(about(source, cast(Message, note)) for note in labels.notes)
    return replace(labels, notes=notes), found.columns
