"""Reading a board from values in brackets (`read_structure`) or from lines (`read_pairs`).

Both fill a `Draft`, which becomes the board.
"""

from snl.files.boards._board_file import read_structure, text_of
from snl.files.boards._draft import Draft, checked_label, without_lines
from snl.files.boards._pairs import read_pairs

__all__ = ["Draft", "checked_label", "read_pairs", "read_structure", "text_of", "without_lines"]
