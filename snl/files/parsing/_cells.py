"""A line as cells, and a cell as a number or as words."""

import csv
import re
from collections.abc import Iterable
from functools import lru_cache

from snl.files.parsing._lines import QUOTED
from snl.inputs import InputError
from snl.text import Message, shown

MOST_DIGITS = 40

_NUMBER = re.compile(r"[+-]?\d++(?:[.,]\d++)?(?:[eE][+-]?\d\d?)?")
_THOUSANDS = re.compile(r"\d\d?[, ']\d{3}")
_SCRIPTS = {
    "superscript": ("^", "0123456789+-−–=()abmnoxy ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᵐⁿºˣʸ "),
    "subscript": ("_", "0123456789+-−=()aeonx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₙₓ "),
}
_NEEDS_NO_SCRIPT = r"(?:st|nd|rd|th|e|er|re|[eè]me|lle|[®™°²³¹ºª])?"  # As in 1st.

# One character for one, so that a place in the plain text is the same place in the original.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(fancy): ord(ordinary)
    for ordinary, fancies in {
        "-": "‐‑‒–—―−﹣ー─",
        ">": "→⇒⟶⟹➔➜➝➞➡⇨↦»›↗↘⮕\uf0e0",
        "←": "⇐⟵⬅",
        "~": "〜∼",
        ",": "،、",
        ";": "؛",
        "?": "؟",
        ".": "。",
        "*": "•◦▪●·\uf0b7",
        "x": "×",
        "L": "🪜",
        "S": "🐍",
        '"': "“”„",
        "'": "‘’",
        " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u200b\u200e\u200f\ufe0f\ufeff",
    }.items()
    for fancy in fancies
}


def split_cells(text: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without the empty ones at its end."""
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # The quotes are the writer's own, as in `"Hello," she said`.
        cells = [unquoted(cell) for cell in text.split(separator)]
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]


def filled_cells(text: str, separator: str) -> list[str]:
    return [cell for cell in split_cells(text, separator) if cell]


def join_cells(cells: Iterable[str]) -> str:
    """The line that `split_cells` takes apart again at tabs."""
    return "\t".join('"' + c.replace('"', '""') + '"' if {*c} & {*'"\t\r\n'} else c for c in cells)


def in_script(text: str, script: str | None) -> str:
    """Raised or lowered text, in the characters that Unicode has for that, or else after ^ or _."""
    if script not in _SCRIPTS or re.fullmatch(_NEEDS_NO_SCRIPT, bare := text.strip()):
        return text
    mark, usual, moved = _SCRIPTS[script]
    if {*bare} <= {*usual}:
        return text.translate(str.maketrans(usual, moved))
    return text.replace(bare, mark + (f"({bare})" if bare[1:] else bare))


def unquoted(text: str) -> str:
    """`text` trimmed, and without its quotes if it is one quoted cell."""
    text = text.strip()
    return text[1:-1].replace('""', '"').strip() if re.fullmatch(QUOTED, text) else text


def plain(text: str) -> str:
    """`text` with typographers' dashes, arrows, spaces and full-width forms as ASCII."""
    return text if text.isascii() else text.translate(_PLAIN)


@lru_cache(maxsize=16)  # A line is asked for its words many times over.
def words_in(text: str) -> tuple[str, ...]:
    """The words in lower case; `snakeHead` and `snake_head` are two each."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|'s\b", " ", plain(text))
    return tuple(re.findall(r"[^\W\d_]+", spaced.lower()))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text := plain(text).strip()) or _THOUSANDS.fullmatch(text))


def number_in(text: str) -> float | None:
    """The number that is all of `text`, in any script's digits: an int where it is whole."""
    text = plain(text).strip().removeprefix("'")
    if _THOUSANDS.fullmatch(text):
        return int(text[:-4] + text[-3:])
    if not _NUMBER.fullmatch(text):
        return None
    if len(text) > MOST_DIGITS:
        raise InputError(Message("number_too_long", value=shown(text)))
    if re.fullmatch(r"[1-9]\.000", text):
        raise InputError(Message("point_or_thousands", text=text, digit=text[0]))
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() else value
