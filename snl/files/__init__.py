"""Boards, labels and pictures, in and out.

`parsing` turns bytes into lines or nested values, which `boards` and `labels` read. Nothing is ever
evaluated, and whatever could mean two things is refused with its line. Files are written whole or
not at all. Names load on first use, so that writing a file does not import the readers.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from snl.files._folder import Folder, RefreshedFolder
    from snl.files._loading import (
        board_from_dict,
        load,
        load_labels,
        read_board,
        read_labels,
        read_with_page,
    )
    from snl.files._writing import board_file, page_file, save, write_to
    from snl.files.labels import LabelOptions, read_picture
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "Folder",
    "LabelOptions",
    "RefreshedFolder",
    "board_file",
    "board_from_dict",
    "load",
    "load_labels",
    "page_file",
    "read_board",
    "read_labels",
    "read_picture",
    "read_with_page",
    "save",
    "write_to",
]
