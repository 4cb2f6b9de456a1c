"""What a heading says of its column, and which line is a table's header."""

import re
from itertools import chain, zip_longest

from snl.files.labels._draft import filled_cells
from snl.files.parsing import TITLE_LINES, Line, could_be_header, number_in, split_cells, words_in

_ROLES = {
    word: role
    for role, words in {
        "text": "text label word caption message question sum term front prompt problem phrase "
        "sentence clue task spelling vocabulary wort wörter frage aufgabe begriff vokabel texto "
        "palabra pregunta texte mot palavra pergunta kata pertanyaan soal слово вопрос शब्द प्रश्न "
        "كلمة الكلمة سؤال السؤال 单词 词语 问题 题目",
        "answer": "answer translation back definition solution meaning result antwort lösung "
        "ergebnis übersetzung respuesta traducción solución réponse traduction resposta tradução "
        "jawaban arti ответ перевод उत्तर अर्थ جواب الجواب الإجابة 答案 翻译",
        "language": "english french german spanish italian portuguese dutch welsh latin hindi "
        "arabic chinese japanese russian indonesian deutsch englisch französisch spanisch latein "
        "español inglés français anglais português inglês",
        "square": "square cell position pos tile space field box land landing feld casilla case",
        "index": "# index idx id no nr num number row n nummer número",
        "note": "note comment remark colour color type kind unit level topic category tag point "
        "week lesson difficulty date hint picture image deck notetype guid",
    }.items()
    for word in words.split()
}
_FILLERS = {"a", "the", "of", "on", "at", "in", "to", "print", "correct", "you", "if", "when"}


def role_of(heading: str) -> str:
    """One of the roles above, or `other`."""
    words = [heading.lower()] if heading.lower() in _ROLES else words_in(heading)
    roles = [_ROLES.get(w, _ROLES.get(w.removesuffix("s"), "")) for w in words if w not in _FILLERS]
    if not roles or not all(roles):
        return "other"
    if roles[-1] in ("index", "note") and "square" not in roles:  # As in "Question number".
        return roles[-1]
    return next((r for r in ("answer", "language", "text", "square") if r in roles), roles[0])


def find_header(lines: list[Line], marks: str, names: set[str], sure: bool) -> tuple[int, str]:
    """The header's place and its separator, if any; or -1. A line with one of `names` is it."""
    top = [text.removeprefix("# ") for _, text in lines[: 2 * TITLE_LINES]]
    tables = {mark: [split_cells(text, mark) for text in top] for mark in marks}
    rows = [place for place, x in enumerate(lines[:TITLE_LINES]) if not x.text.startswith("# ")]
    for place in range(len(top[:TITLE_LINES])):
        for mark, table in tables.items():
            above = [table[row] for row in rows if row < place] if place in rows else None
            rest = top[place + 1 :]
            parted = mark == "\t" or 2 * sum(mark in text for text in rest) >= len(rest)
            if _heads_table(table[place], above if parted else None, table[place + 1 :], names):
                return place, mark
    for place in rows[: 1 + stands_apart([lines[row] for row in rows])]:
        # A first line "question" is a word to spell, and "Question" is a header.
        text = top[place].strip(marks + ' "')
        known = re.fullmatch(r"(?i)(word|label|text)s?", text) or text.lower() in names
        if known or (role_of(text) == "text" and text.istitle() and not {*marks} & {*text}):
            return place, ""
    if sure and rows:
        wide = (
            (row, mark) for row in rows[:2] for mark in marks if filled_cells(top[row], mark)[1:]
        )
        return next(wide, (rows[0], ""))
    return -1, ""


def stands_apart(lines: list[Line]) -> bool:
    """Whether a blank line follows the first, as it does a title, and none follows the second."""
    return len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1


def _heads_table(
    cells: list[str], above: list[list[str]] | None, below: list[list[str]], names: set[str]
) -> bool:
    """A row may be "back,Rücken", so one known heading counts only at the very top of a table.

    `above` is None for a comment or a line of a list, which can head only squares and texts.
    """
    if not could_be_header(cells):
        return False
    roles = [role_of(cell) for cell in cells]
    columns = zip_longest(cells, *(row[: len(cells)] for row in below))
    numeric = [[number_in(c) is not None for c in column[1:] if c] for column in columns]
    numbered = {role for role, found in zip(roles, numeric, strict=True) if any(found)}
    if "square" in numbered or ("index" in numbered and "text" in roles):
        return True
    if {*roles} == {"square", "text"} or names & {cell.lower() for cell in cells}:
        return True
    if above is None:
        return False
    if {"text", "answer"} <= {*roles} or roles.count("language") > 1 or cells == ["Q", "A"]:
        return True
    over_numbers = any(len(found) > 1 and all(found) for found in numeric)
    named = over_numbers and not any(re.search(r"[\d?]| .* .* ", cell) for cell in cells)
    capitals = all(c[:1].isupper() for c in cells) and "".join(chain(*below)).islower()
    at_top = len(above) <= len(below) and not any(sum(map(bool, row)) > 1 for row in above)
    return at_top and (
        named or (capitals and len(below) > 1) or "text" in roles or "answer" in roles
    )
