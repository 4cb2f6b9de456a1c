"""A flash-card export, which describes itself in lines such as `#separator:tab`."""

import html
import re
from dataclasses import replace

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._rows import read_rows
from snl.files.parsing import LineError, in_script, split_cells
from snl.text import Message, shown

_SETTING = re.compile(r"(?i)#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SCRIPT = re.compile(r"<(sup|sub)>([^<>]++)</\1>")


def read_flash_cards(file: LabelFile) -> LabelDraft | None:
    found = LabelDraft(replace(file, options=replace(file.options, header=False)))
    lines, settings = file.lines, {}
    for line in lines:
        if not (setting := _SETTING.fullmatch(line.text)):
            break
        settings[setting[1].lower()] = setting[2].strip(" ")
        found.passed.add("settings", line.number)
    if not settings:
        return None
    name = settings.get("separator", "tab").lower()
    separator = _SEPARATORS.get(name, name if name in _SEPARATORS.values() else "\t")
    clean = _without_markup if settings.get("html", "").lower() == "true" else str
    cards = lines[len(found.passed["settings"]) :]
    rows = [(n, [clean(cell) for cell in split_cells(text, separator)]) for n, text in cards]
    lone = [line for line in cards if separator not in line.text]
    if lone and (len(lone) < len(cards) or any(key.endswith(" column") for key in settings)):
        raise LineError(lone[0].number, Message("expected_cells", value=shown(lone[0].text)))
    headings = split_cells(settings.get("columns", ""), separator)
    for key, column in settings.items():
        if key.endswith(" column") and re.fullmatch(r"[1-9][0-9]?", column):
            headings += [""] * (int(column) - len(headings))
            headings[int(column) - 1] = key.removesuffix(" column")
    return read_rows(rows, headings, found)


def _without_markup(cell: str) -> str:
    cell = _SCRIPT.sub(
        lambda m: in_script(m[2], "subscript" if m[1] == "sub" else "superscript"), cell
    )
    cell = re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*+>|\[sound:[^][]*+\]", " ", cell)
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*+>", "", cell)).split())
