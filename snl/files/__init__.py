"""Boards and labels, in and out.

`parsing` turns bytes into lines or nested values, which `boards` and `labels` read. Nothing is ever
evaluated, and whatever could mean two things is refused with its line. Files are written whole or
not at all.
"""

from snl.files._folder import Folder, RefreshedFolder
from snl.files._loading import board_from_dict, load, load_labels
from snl.files._writing import board_file, save, write_to
from snl.files.parsing import OpenFile, PathLike, name_of_file

__all__ = [
    "Folder",
    "OpenFile",
    "PathLike",
    "RefreshedFolder",
    "board_file",
    "board_from_dict",
    "load",
    "load_labels",
    "name_of_file",
    "save",
    "write_to",
]
