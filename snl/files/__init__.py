"""Boards and labels, in and out.

`parsing` turns bytes into lines or nested values, which `boards` and `labels` read. Nothing is ever
evaluated, and whatever could mean two things is refused with its line. Files are written whole or
not at all.
"""

from snl.files._folder import BOARD_FILES, PAGE, Folder, RefreshedFolder, check_free
from snl.files._loading import board_from_dict, load, load_labels
from snl.files._writing import board_file, save, write_file
from snl.files.parsing import PathLike

__all__ = [
    "BOARD_FILES",
    "PAGE",
    "Folder",
    "PathLike",
    "RefreshedFolder",
    "board_file",
    "board_from_dict",
    "check_free",
    "load",
    "load_labels",
    "save",
    "write_file",
]
