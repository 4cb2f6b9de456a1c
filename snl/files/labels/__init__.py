"""Reading texts and pictures for squares, from values in brackets or lines, into a `LabelDraft`."""

from snl.files.labels._draft import Choices, LabelDraft
from snl.files.labels._json import read_literal_labels
from snl.files.labels._lines import read_label_lines
from snl.files.labels._pictures import PictureFinder, read_picture

__all__ = [
    "Choices",
    "LabelDraft",
    "PictureFinder",
    "read_label_lines",
    "read_literal_labels",
    "read_picture",
]
