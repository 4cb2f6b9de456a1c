"""From a source's bytes to numbered lines, cells and nested values."""

from snl.files.parsing._cells import (
    MOST_COLUMNS,
    could_be_header,
    filled_cells,
    join_cells,
    number_in,
    plain,
    split_cells,
    unquoted,
    words_in,
)
from snl.files.parsing._lines import (
    SEPARATORS,
    TITLE_LINES,
    Document,
    Line,
    LineError,
    at,
    check_count,
)
from snl.files.parsing._literal import Members, Node, find_literal, from_python, to_python
from snl.files.parsing._source import Source, about, naming, read_bytes, read_document

__all__ = [
    "MOST_COLUMNS",
    "SEPARATORS",
    "TITLE_LINES",
    "Document",
    "Line",
    "LineError",
    "Members",
    "Node",
    "Source",
    "about",
    "at",
    "check_count",
    "could_be_header",
    "filled_cells",
    "find_literal",
    "from_python",
    "join_cells",
    "naming",
    "number_in",
    "plain",
    "read_bytes",
    "read_document",
    "split_cells",
    "to_python",
    "unquoted",
    "words_in",
]
