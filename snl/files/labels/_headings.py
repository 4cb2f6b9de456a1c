"""What a heading says of its column, and which line is a table's header."""

import re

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
    words = [heading.casefold()] if heading.casefold() in _ROLES else words_in(heading)
    roles = [
        _ROLES.get(w) or _ROLES.get(w.removesuffix("s"), "") for w in words if w not in _FILLERS
    ]
    if not roles or not all(roles):
        return "other"
    if roles[-1] in ("index", "note") and "square" not in roles:  # As in "Question number".
        return roles[-1]
    return next((r for r in ("answer", "language", "text", "square") if r in roles), roles[0])


def find_header(lines: list[Line], separators: str, names: set[str]) -> tuple[int, str] | None:
    """The header's place and its separator. A line that has one of `names` is the header.

    A list of words may hold "question" or "front,back" as well, so a single known heading counts
    only at the top of a table.
    """
    top = lines[: 2 * TITLE_LINES]
    tables = {
        mark: [split_cells(x.text.removeprefix("# "), mark) for x in top] for mark in separators
    }
    for place in range(len(top[:TITLE_LINES])):
        for separator, rows in tables.items():
            cells, below = rows[place], rows[place + 1 :]
            if not could_be_header(cells):
                continue
            roles = [role_of(cell) for cell in cells]
            numbers = [
                [number_in(row[c]) is not None for row in below if row[c:] and row[c]]
                for c in range(len(cells))
            ]
            places = {r for r, found in zip(roles, numbers, strict=True) if any(found) or not below}
            has_squares = "square" in places or ("index" in places and "text" in roles)
            if has_squares or {*roles} == {"square", "text"} or names & {*map(str.casefold, cells)}:
                return place, separator
            if top[place].text.startswith("# ") or 2 * sum(map(_is_row, below)) < len(below):
                continue
            if {"text", "answer"} <= {*roles} or roles.count("language") > 1:
                return place, separator
            over_numbers = any(len(found) > 1 and all(found) for found in numbers)
            named = over_numbers and not any(re.search(r"[\d?]| .* .* ", cell) for cell in cells)
            at_top = place <= len(below) and not any(map(_is_row, rows[:place]))
            if at_top and (named or {"text", "answer"} & {*roles}):
                return place, separator
    return None


def _is_row(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1
