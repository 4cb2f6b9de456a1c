"""Sizes of paper: those with a name, and any other by its sides."""

import re
import unicodedata

from snl.inputs import InputError, limits
from snl.text import Message, shown

_MM_BY_NAME = {
    "a5": (148.0, 210.0),
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "a2": (420.0, 594.0),
    "a1": (594.0, 841.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
PAPERS = tuple(_MM_BY_NAME)

_MM_BY_UNIT = {"mm": 1, "cm": 10, "m": 1000, "in": 25.4}
_SIDE, _UNIT = r"([0-9]{1,9}(?:[.,][0-9]{1,9})?)", "|".join(_MM_BY_UNIT)
_SIZE = re.compile(rf"{_SIDE} ?({_UNIT})? ?[x×] ?{_SIDE} ?({_UNIT})")


def checked_paper(paper: object) -> str:
    """One of `PAPERS`, or a size written as `300x420mm`."""
    text = unicodedata.normalize("NFKC", paper) if isinstance(paper, str) else ""
    text = " ".join(text.lower().split())
    if text in PAPERS:
        return text
    if not _SIZE.fullmatch(text):
        raise InputError(Message("unknown_paper", choices=list(PAPERS), value=shown(paper)))
    short, long = paper_mm(text)
    if short < limits.LEAST_PAPER_MM or long > limits.PAPER_MM:
        least, most = limits.LEAST_PAPER_MM, limits.PAPER_MM
        raise InputError(Message("paper_size", least=least, most=most, value=shown(paper)))
    return f"{short:g}x{long:g}mm"


def paper_mm(paper: str) -> tuple[float, float]:
    """The short side and the long one."""
    if not (size := _SIZE.fullmatch(paper)):
        return _MM_BY_NAME[paper]
    sides = (size[1], size[2] or size[4]), (size[3], size[4])
    short, long = sorted(float(side.replace(",", ".")) * _MM_BY_UNIT[unit] for side, unit in sides)
    return round(short, 2), round(long, 2)
