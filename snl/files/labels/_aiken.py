"""A quiz as it is typed: a question, choices such as `A) stone`, and `ANSWER: B` or a star.

Moodle calls this Aiken. Questions may be numbered, and one without choices may have an answer.
"""

import re
from itertools import pairwise

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._headings import MARKS, role_of
from snl.files.labels._keys import Question, answered
from snl.files.labels._markdown import BOLD, HEADING
from snl.files.parsing import Line, LineError, plain
from snl.game import Card
from snl.text import Message, shown

_CHOICE = re.compile(r"(?si)(?:[-*•] +)?(\*?) ?[(（]?([a-h])(?:[)）．、]|[.:](?=\s))\s*+(.+)")
_KEY = re.compile(r"(?s)(?:[-*•] +)?([^:：=\t,;]{1,24}+)[:：=]\s*+(.+)")
_NUMBER = re.compile(
    r"(?i)(?:[#-]++ )?(?:(?:q|question) ?\d*+ ?[.):]|\d{1,4}(?:[.)]\s|[、．]))\s*+"
)
_IN_A_ROW = re.compile(r"(?i)(?:^|\s)\*?\(?a\) .{1,500}\s\*?\(?b\) ")


def read_aiken(file: LabelFile) -> LabelDraft | None:
    lines = [piece for line in file.texts for piece in _pieces(line)]
    keys = [_key(text, above) for (_, above), (_, text) in pairwise([Line(0, ""), *lines])]
    choices = [_CHOICE.fullmatch(text) for _, text in lines]
    if not (any(keys[1:]) or ("a", "b") in pairwise(c and c[2].lower() for c in choices[1:])):
        return None
    found, waiting = LabelDraft(file, Message("as_aiken")), list[Line]()
    texts, questions = list[str](), list[Question]()
    for line, key, choice in zip(lines, keys, choices, strict=True):
        if not (key or choice):
            waiting.append(line)
            continue
        if waiting:
            texts.append(_question(waiting, not texts, found))
            questions.append(Question(waiting[-1].number, [], ""))
            waiting = []
        if not questions or questions[-1].key:
            raise _expected("expected_question", line)
        if key:
            questions[-1] = questions[-1]._replace(key=key)
        elif choice and MARKS[0].index(choice[2].lower()) == len(questions[-1].choices):
            questions[-1].choices.append(choice[3] + choice[1])
        else:
            raise _expected("expected_choice", line)
    lone = [
        Line(q.line, text) for q, text in zip(questions, texts, strict=True) if len(q.choices) == 1
    ]
    if unfinished := lone + waiting:
        raise _expected("no_choices", unfinished[0])
    offered = answered(questions, "letter", file.options.columns[1] == "none")
    for text, question, parts in zip(texts, questions, offered, strict=True):
        found.add(question.line, Card(text, *parts))
    return found


def _expected(kind: str, line: Line) -> LineError:
    return LineError(line.number, Message(kind, value=shown(line.text)))


def _pieces(line: Line) -> list[Line]:
    """Choices may share a line."""
    text = BOLD.sub(r"\2", line.text)
    parts = re.split(r"(?i)\s(?=\*?\(?[a-h]\) )", text) if _IN_A_ROW.search(text) else [text]
    return [Line(line.number, part.strip()) for part in parts if part.strip("-=_* ")]


def _key(text: str, above: str) -> str:
    """What follows "ANSWER:", or "A:" under "Q:"."""
    if not (match := _KEY.fullmatch(text)):
        return ""
    short = match[1].lower() == "a" and re.match(r"(?i)q\d* ?[.:]", above)
    return match[2] if short or role_of(match[1]) in ("answer", "key") else ""


def _question(lines: list[Line], is_first: bool, found: LabelDraft) -> str:
    """It takes one line unless it is numbered. Headings, and a first one's title, stand above."""
    numbered = [place for place, line in enumerate(lines) if _NUMBER.match(line.text)]
    start = numbered[-1] if numbered else len(lines) - 1
    for line, below in pairwise(lines[: start + 1]):
        apart = (numbered or line.number + 1 < below.number) and not _NUMBER.match(line.text)
        if not (HEADING.match(line.text) or (is_first and apart and "?" not in plain(line.text))):
            raise _expected("expected_choice", below)
        found.passed.add("headings", line)
    text = " ".join(line.text for line in lines[start:])
    mark = _NUMBER.match(text) or HEADING.match(text)
    found.passed.add("numbering", *[0] * bool(mark and re.search(r"\d", mark[0])))
    return text[mark.end() :] if mark else text
