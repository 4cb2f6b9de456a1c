"""What a heading says of its column. The lists of words are model-written."""

import re
from collections import defaultdict

from snl.files.parsing import plain, words_in

MARKS = ("abcdefgh", "12345678", "абвгдежз")  # Of a question's choices.

_ROLES = {
    word: role
    for role, words in {
        "text": "text label word caption message question sum term front prompt problem phrase "
        "sentence statement clue task spelling vocabulary wort wörter frage fragen aufgabe begriff "
        "vokabel texto palabra pregunta texte mot palavra pergunta questão kata pertanyaan "
        "soal слово вопрос शब्द प्रश्न كلمة الكلمة سؤال السؤال 单词 词语 问题 题目",
        "answer": "answer ans translation back definition solution meaning antwort "
        "antworten lösung übersetzung respuesta traducción solución réponse traduction "
        "resposta tradução jawaban arti ответ перевод उत्तर अर्थ جواب الجواب الإجابة 答案 翻译 "
        "正确答案",
        "effect": "result consequence effect outcome ergebnis folge resultado consecuencia "
        "conséquence consequência akibat",
        "key": "correct right key richtig richtige korrekt korrekte correcta correcte correta "
        "bonne certa clave gabarito benar kunci правильный верный सही الصحيحة الصحيح",
        "choice": "choice option opt alternative auswahl möglichkeit opción opcione alternativa "
        "choix proposition opção opçõe pilihan opsi вариант विकल्प خيار الخيار 选项",
        "wrong": "wrong incorrect distractor falsch falsche incorrecta mauvaise fausse incorreta "
        "errada salah неправильный неверный गलत خاطئة 错误答案",
        "language": "english french german spanish italian portuguese dutch welsh latin hindi "
        "arabic chinese japanese russian indonesian deutsch englisch französisch spanisch latein "
        "español inglés français anglais português inglês",
        "picture": "picture image photo photograph pic img bild bilder foto imagen imágenes dibujo "
        "dessin imagem imagens figura gambar картинка фото चित्र तस्वीर फ़ोटो फोटो "
        "صورة الصورة صور الصور 图片 图 图像 照片",
        "square": "square cell position pos tile space field box land landing feld casilla case",
        "index": "# index idx id no nr num number row n nummer número",
        "kind": "type kind typ art tipo jenis тип प्रकार نوع النوع 类型",
        "note": "note comment remark colour color unit level topic category tag point week lesson "
        "difficulty date hint deck notetype guid time seconds limit explanation feedback link url "
        "source punkte punto",
    }.items()
    for word in words.split()
}
_FILLERS = {"a", "s", "the", "of", "on", "at", "in", "to", "print", "you", "if", "when"}
_MARKED = re.compile(rf"(.*?)[\W_]*([{''.join(MARKS)}])[).]?")


def trimmed(heading: str) -> str:
    """Without a template's instructions, as in "Answer 1 - up to 75 letters"."""
    start = re.split(r"\n|\(| - |[:*]", plain(heading)[:200], maxsplit=1)[0]
    return heading[: len(start)].strip() or heading[:200]


def role_of(heading: str) -> str:
    """One of the roles above, or `other`."""
    name = trimmed(heading).lower()
    words = name.split() if {*name.split()} <= _ROLES.keys() else words_in(trimmed(heading))
    roles = [_ROLES.get(w, _ROLES.get(w.removesuffix("s"), "")) for w in words if w not in _FILLERS]
    if not roles or not all(roles):
        return "other"
    if roles[-1] in ("note", "kind") and "square" not in roles:  # As in "Question type".
        return roles[-1]
    if {"key", "answer"} & {*roles} and "wrong" not in roles:  # As in "Correct option number".
        return "answer" if roles[1:] or "answer" in roles else "key"
    if roles[-1] == "index" and "square" not in roles:
        return "index"
    return next(
        (r for r in ("wrong", "choice", "language", "text", "square") if r in roles), roles[0]
    )


def choice_columns(headings: list[str]) -> list[int]:
    """Those that say so, and those that count up, as "Answer 1" and "Answer 2" do."""
    roles, groups = [*map(role_of, headings)], defaultdict[str, dict[int, str]](dict)
    for column, heading in enumerate(headings):
        if match := _MARKED.fullmatch(trimmed(heading).lower()):
            groups[match[1]][column] = match[2]
    columns = {column for column, role in enumerate(roles) if role in ("choice", "wrong")}
    # Beside a known heading of texts, unknown ones may be "Example 1" and "Example 2".
    wanted = ("choice", "wrong", "answer", *["other"] * ("key" in roles or "text" not in roles))
    for stem, group in groups.items():
        counts = len(group) > 1 and any(
            run.startswith("".join(sorted(group.values()))) for run in MARKS
        )
        if counts and (role_of(stem) in wanted if stem else {"text", "key", "answer"} & {*roles}):
            columns |= {*group}
    marks = {column: mark for group in groups.values() for column, mark in group.items()}
    order = marks.__getitem__ if columns <= marks.keys() else None  # A key goes by the marks.
    return sorted(columns, key=order) if len(headings) > max(len(columns), 2) else []
