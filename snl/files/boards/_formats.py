"""The order in which a board's formats are tried. Those in one list must agree."""

import re

from snl.files.boards._brackets import read_brackets
from snl.files.boards._counted import read_counted
from snl.files.boards._draft import Draft
from snl.files.boards._moves import read_moves
from snl.files.boards._pairs import read_pairs
from snl.files.boards._remarks import BoardText
from snl.files.boards._table import read_table
from snl.files.parsing import (
    SEPARATORS,
    Document,
    check_count,
    check_line_lengths,
    find_literal,
    read_whole,
)
from snl.inputs import InputError
from snl.text import Message

_FORMATS = ([read_table], [read_moves], [read_counted, read_pairs])


def read_board_document(document: Document, draft: Draft) -> Draft:
    """`draft` has what the caller gave."""
    if literal := find_literal(document):
        return read_brackets(literal, draft)
    check_count(re.subn(r"\d+", "", document.text)[1], Message("numbers"))
    check_line_lengths(document)
    text = BoardText(document.lines, draft, document.separator or SEPARATORS)
    found = next(filter(None, (read_whole(rivals, text) for rivals in _FORMATS)))
    if not (found.parts["jumps"] or found.states("squares") or found.totals):
        raise InputError(Message("no_jumps"))
    return found
