"""The formats of a lesson: words, questions, pairs of texts and pictures for a board.

Each fills a `LabelDraft`. `_formats` has the order in which they are tried. All tables, whatever
their format, get their meaning from `_rows`.
"""

from snl.files.labels._draft import LabelOptions
from snl.files.labels._formats import read_lesson
from snl.files.labels._pictures import PictureFinder, read_picture

__all__ = ["LabelOptions", "PictureFinder", "read_lesson", "read_picture"]
