"""What a heading says of its column, and which line is a table's header."""

import re
from itertools import chain

from snl.files.labels._pictures import PICTURE_NAME
from snl.files.parsing import (
    TITLE_LINES,
    Line,
    could_be_header,
    filled_cells,
    number_in,
    split_cells,
    words_in,
)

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
        "picture": "picture image photo photograph pic img bild bilder foto imagen imágenes dibujo "
        "dessin imagem imagens figura gambar картинка фото चित्र तस्वीर फ़ोटो फोटो "
        "صورة الصورة صور الصور 图片 图 图像 照片",
        "square": "square cell position pos tile space field box land landing feld casilla case",
        "index": "# index idx id no nr num number row n nummer número",
        "note": "note comment remark colour color type kind unit level topic category tag point "
        "week lesson difficulty date hint deck notetype guid",
    }.items()
    for word in words.split()
}
_FILLERS = {"a", "the", "of", "on", "at", "in", "to", "print", "correct", "you", "if", "when"}


def role_of(heading: str) -> str:
    """One of the roles above, or `other`."""
    words = (heading.lower(),) if heading.lower() in _ROLES else words_in(heading)
    roles = [_ROLES.get(w, _ROLES.get(w.removesuffix("s"), "")) for w in words if w not in _FILLERS]
    if not roles or not all(roles):
        return "other"
    if roles[-1] in ("index", "note") and "square" not in roles:  # As in "Question number".
        return roles[-1]
    return next((r for r in ("answer", "language", "text", "square") if r in roles), roles[0])


def find_header(lines: list[Line], marks: str, names: set[str]) -> tuple[int, str]:
    """The header's place and its separator, if any; or -1. A line with one of `names` is it."""
    top = [text.removeprefix("# ") for _, text in lines[: 2 * TITLE_LINES]]
    tables = {mark: [split_cells(text, mark) for text in top] for mark in marks}
    rows = [place for place, x in enumerate(lines[:TITLE_LINES]) if not is_comment(x)]
    tried = [(p, m) for p in range(len(top[:TITLE_LINES])) for m in marks]
    tried = [(place, mark) for place, mark in tried if could_be_header(tables[mark][place])]
    for place, mark in tried:
        cells, *below = tables[mark][place:]
        named = names & {cell.lower() for cell in cells}
        if _heads_squares(cells, below) or _heads_pictures(cells, below) or named:
            return place, mark
    for place, mark in tried:
        cells, *below = tables[mark][place:]
        parted = mark == "\t" or 2 * sum(mark in text for text in top[place + 1 :]) >= len(below)
        above = [top[row] for row in rows if row < place]
        at_top = len(above) <= len(below) and not any(filled_cells(x, mark)[1:] for x in above)
        if place in rows and parted and _heads_words(cells, below, at_top):
            return place, mark
    for place in rows[: 1 + stands_apart([lines[row] for row in rows])]:
        text, following = (x.strip(marks + ' "') for x in [*top, ""][place : place + 2])
        if text.lower() in names or (not {*marks} & {*text} and _heads_list(text, following)):
            return place, ""
    return -1, ""


def is_comment(line: Line) -> bool:
    return line.text.startswith("# ")


def stands_apart(lines: list[Line]) -> bool:
    """Whether a blank line follows the first, as it does a title, and none follows the second."""
    return len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1


def _numeric(column: int, rows: list[list[str]]) -> list[bool]:
    return [number_in(row[column]) is not None for row in rows if row[column:] and row[column]]


def _heads_squares(cells: list[str], below: list[list[str]]) -> bool:
    roles = [role_of(cell) for cell in cells]
    places = ("square", "index") if "text" in roles else ("square",)
    numbered = any(role in places and any(_numeric(c, below)) for c, role in enumerate(roles))
    return numbered or {*roles} == {"square", "text"}


def _heads_pictures(cells: list[str], below: list[list[str]]) -> bool:
    columns = [column for column, cell in enumerate(cells) if role_of(cell) == "picture"]
    names = (row[column] for row in below for column in columns if row[column:])
    return any(map(PICTURE_NAME.search, names)) and not any(map(PICTURE_NAME.search, cells))


def _heads_words(cells: list[str], below: list[list[str]], at_top: bool) -> bool:
    """A row may be "back,Rücken", so one known heading counts only at the very top of a table."""
    roles = [role_of(cell) for cell in cells]
    if {"text", "answer"} <= {*roles} or roles.count("language") > 1 or cells == ["Q", "A"]:
        return True
    columns = (_numeric(column, below) for column in range(len(cells)))
    over_numbers = any(len(numeric) > 1 and all(numeric) for numeric in columns)
    names = over_numbers and not any(re.search(r"[\d?]| .* .* ", cell) for cell in cells)
    capitals = all(cell[:1].isupper() for cell in cells) and "".join(chain(*below)).islower()
    return at_top and (
        names or (capitals and len(below) > 1) or bool({"text", "answer"} & {*roles})
    )


def _heads_list(text: str, following: str) -> bool:
    """Not "question" above "queue", nor "Question" above "Queue", which are words to spell."""
    stands_out = text.istitle() and not (following.isalpha() and following.istitle())
    usual = re.fullmatch(r"(?i)(word|label|text)s?", text)
    pictures = _heads_pictures([text], [[following]])
    return bool(usual or pictures or (following and stands_out and role_of(text) == "text"))
