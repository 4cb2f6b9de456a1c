"""The lines such as `#separator:tab` with which a flash-card export describes itself."""

import html
import re
from dataclasses import replace

from snl.files.labels._draft import LabelDraft
from snl.files.labels._table import read_rows
from snl.files.parsing import split_cells

_SETTING = re.compile(r"(?i)#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_RAISED = str.maketrans("0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ")


def read_cards(found: LabelDraft) -> bool:
    """Read the file if it is such an export."""
    lines, settings = found.document.lines, {}
    for line in lines:
        if not (setting := _SETTING.fullmatch(line.text)):
            break
        settings[setting[1].lower()] = setting[2].strip(" ")
        found.pass_over("settings", line.number)
    if not settings:
        return False
    name = settings.get("separator", "tab").lower()
    separator = _SEPARATORS.get(name, name if name in _SEPARATORS.values() else "\t")
    clean = _without_markup if settings.get("html", "").lower() == "true" else str
    cards = lines[len(found.document.passed_over["settings"]) :]
    rows = [(n, [clean(cell) for cell in split_cells(text, separator)]) for n, text in cards]
    headings = split_cells(settings.get("columns", ""), separator)
    for key, column in settings.items():
        if key.endswith(" column") and re.fullmatch(r"[1-9][0-9]?", column):
            headings += [""] * (int(column) - len(headings))
            headings[int(column) - 1] = key.removesuffix(" column")
    found.choices = replace(found.choices, header=False)
    read_rows(rows, headings, found)
    return True


def _without_markup(cell: str) -> str:
    cell = re.sub(r"<sup>([\d+n-]++)</sup>", lambda power: power[1].translate(_RAISED), cell)
    cell = re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*+>|\[sound:[^][]*+\]", " ", cell)
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*+>", "", cell)).split())
