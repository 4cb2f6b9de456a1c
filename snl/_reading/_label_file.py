"""Label files."""

from snl._labels import Labels
from snl._reading._lines import Document


def read_labels(document: Document) -> Labels:
    return Labels(words=tuple(line.text for line in document.lines))
