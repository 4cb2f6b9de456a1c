"""Change any number or word of a file that is read: then the result changes, or the summary names
that place, or the file is refused. So does a line that is added anywhere."""

import csv
import random
import re

import pytest

from snl import InputError
from snl.files import LabelOptions, read_board, read_labels
from tests.snl.files.test_pairs import FORMS
from tests.snl.files.test_quizzes import QUIZ_AS_SAVED
from tests.snl.files.test_word_tables import SUMS_AS_SAVED

BOARDS = FORMS | {
    "settings": "Name: Snow day\nSquares: 40\nColumns: 8\nDice: 2d6\nPlayers: 3\n3 22\n27 5",
    "labels": "3 -> 22: Swept up\n27,5,Sulked",
    "labels in a table": "from,to,label,who\n3,22,Swept,Ann\n27,5,Sulked,Bo",
    "moves": "0 0 +4\n0 0 0\n0 -3 0",
    "a board file": '{"squares": 40,\n"ladders": [[3, 22]],\n"rules": {"finish": "over"},\n'
    '"comment": "ours",\n"cards": [{"text": "Why?", "choices": ["so", "no"], "answer": "so"}]}',
}
LESSONS = {f"{name} (quiz)": text for name, text in QUIZ_AS_SAVED.items()} | SUMS_AS_SAVED
LESSONS |= {
    "a list": "# week 2\nWord\nhen\nbig owl\n3 + 4",
    "a Markdown list": "# Talk\n## Food\n1. Name a **red** fruit.\n2. Count to 10.\n3. Sing.",
    "squares": "3: Swept up\n8: Hid\n12: Sang",
    "sections": "Ladders:\nSwept -> Tidy\nSnakes:\nHid -> Lost\nSquares:\n50: Half\nWords:\nhen",
    "pairs in a table": "Type,Cause,Result,Topic\nladder,Swept,Tidy,home\nsnake,Hid,Lost,play",
}


def board_and_summary(text):
    board, notes, doubts = read_board(text.encode(), None, "en")
    return board, " ".join(notes + doubts)


def lesson_and_summary(text):
    labels, _ = read_labels(text.encode(), None, LabelOptions())
    return labels, " ".join(labels.notes)


FILES = [pytest.param(board_and_summary, text, id=f"board: {n}") for n, text in BOARDS.items()]
FILES += [pytest.param(lesson_and_summary, text, id=f"lesson: {n}") for n, text in LESSONS.items()]


def names(summary, text, place):
    """Whether it names that place: by its row's line, by its column, or as a list's numbering."""
    before = text[:place]
    while before[: before.rfind("\n") + 1].count('"') % 2:  # A quoted cell may hold line ends.
        before = before[: before.rfind("\n")] + " " + before[before.rfind("\n") + 1 :]
    line, start = before.count("\n") + 1, before.rpartition("\n")[2]
    if re.search(rf"\bline {line}\b", summary):
        return True
    if "numbering" in summary and not re.search(r"\d", start):
        return True
    unused = " ".join(re.findall(r"unused columns? \((.*?)\)(?:;|\.)", summary))
    mark = ";" if ";" in start else ","
    column = len(next(csv.reader([start + "x"], delimiter=mark)))
    headings = [
        row[column - 1]
        for row in csv.reader(text.splitlines(True), delimiter=mark)
        if row[column - 1 :]
    ]
    headings += re.findall(rf"#(\w+) column:{column}", text)
    by_heading = any(repr(name.split("(")[0].strip()) in unused for name in headings)
    return by_heading or bool(re.search(rf"\b{column}\b", unused))


def is_noticed(read, text, changed, place):
    try:
        result, summary = read(changed)
    except InputError:
        return True
    return result != read(text)[0] or names(summary, changed, place)


@pytest.mark.sweep
@pytest.mark.parametrize(("read", "text"), FILES)
def test_no_change_to_a_number_or_a_word_goes_unnoticed(read, text):
    rng, lost = random.Random(text), []
    for token in re.finditer(r"\d+|[^\W\d_]+", text):
        if token[0].isdecimal():
            others = [n for n in (int(token[0]) + 1, rng.randrange(41, 99)) if n != int(token[0])]
        else:
            others = ["".join(rng.choices("jqxz", k=6)), token[0] + "q"]
        for other in others:
            changed = f"{text[: token.start()]}{other}{text[token.end() :]}"
            lost += [] if is_noticed(read, text, changed, token.start()) else [changed]
    assert lost == []


@pytest.mark.sweep
@pytest.mark.parametrize(("read", "text"), FILES)
def test_no_added_line_goes_unnoticed(read, text):
    lost = []
    for start in (match.end() for match in re.finditer(r"\A|\n", text)):
        for line in ("jqxz", "57", "41,77", "Six rolls again", "jqxz: 57", "jqxz,zxqj"):
            changed = f"{text[:start]}{line}\n{text[start:]}"
            lost += [] if is_noticed(read, text, changed, start) else [changed]
    assert lost == []
