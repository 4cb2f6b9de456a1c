"""Which way a line runs.

The shaper orders each line by itself, from its first letter. An invisible mark at the start of a
line makes it run as its paragraph does.
"""

from unicodedata import bidirectional

_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT MARK}"
_ARABIC = "\N{ARABIC LETTER MARK}"  # It also orders a sum as an Arabic word before it would.
_MARK_BY_CLASS = {"L": _LEFT_TO_RIGHT, "R": _RIGHT_TO_LEFT, "AL": _ARABIC}
_NO_MARKS = str.maketrans("", "", "".join(_MARK_BY_CLASS.values()))


def directed(line: str, paragraph: str) -> str:
    """`line`, marked if by itself it would not run as `paragraph` does.

    The first letter decides. Where there is none, only Arabic-Indic digits run right to left.
    """
    numerals = "AN" in map(bidirectional, paragraph)
    wanted = _first_mark(paragraph) or (_ARABIC if numerals else _LEFT_TO_RIGHT)
    return line if wanted == (_first_mark(line) or _LEFT_TO_RIGHT) else wanted + line


def right_to_left(text: str) -> bool:
    """Whether any of `text` runs from right to left."""
    return not {"R", "AL"}.isdisjoint(map(bidirectional, text))


def unmarked(text: str) -> str:
    return text.translate(_NO_MARKS)


def _first_mark(text: str) -> str | None:
    return next(filter(None, map(_MARK_BY_CLASS.get, map(bidirectional, text))), None)
