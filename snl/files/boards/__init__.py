"""The formats of a board: values in brackets, a table, moves, counted pairs, and pairs as typed.

Each fills a `Draft`, which becomes the board. `_remarks` has what may stand around any one's lines.
"""

from snl.files.boards._brackets import read_brackets, text_of
from snl.files.boards._draft import Draft, check_lengths
from snl.files.boards._formats import read_board_document
from snl.files.boards._vocabulary import ENDS, order_in

__all__ = [
    "ENDS",
    "Draft",
    "check_lengths",
    "order_in",
    "read_board_document",
    "read_brackets",
    "text_of",
]
