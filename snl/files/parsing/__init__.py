"""From a source's bytes to numbered lines, cells and nested values; and choosing a format."""

from snl.files.parsing._cells import (
    filled_cells,
    in_script,
    is_number,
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
    PassedOver,
    at,
    check_count,
    check_line_lengths,
    named,
)
from snl.files.parsing._literal import Members, Node, find_literal, from_python, to_python
from snl.files.parsing._reading import read_whole
from snl.files.parsing._source import (
    Source,
    about,
    counted_bytes,
    naming,
    read_bytes,
    read_document,
)

__all__ = [
    "SEPARATORS",
    "TITLE_LINES",
    "Document",
    "Line",
    "LineError",
    "Members",
    "Node",
    "PassedOver",
    "Source",
    "about",
    "at",
    "check_count",
    "check_line_lengths",
    "counted_bytes",
    "filled_cells",
    "find_literal",
    "from_python",
    "in_script",
    "is_number",
    "join_cells",
    "named",
    "naming",
    "number_in",
    "plain",
    "read_bytes",
    "read_document",
    "read_whole",
    "split_cells",
    "to_python",
    "unquoted",
    "words_in",
]
