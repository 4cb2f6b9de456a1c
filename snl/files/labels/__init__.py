"""Reading texts for squares from values in brackets or from lines, into a `LabelDraft`."""

from snl.files.labels._draft import Choices, LabelDraft
from snl.files.labels._json import read_literal_labels
from snl.files.labels._lines import read_label_lines

__all__ = ["Choices", "LabelDraft", "read_label_lines", "read_literal_labels"]
