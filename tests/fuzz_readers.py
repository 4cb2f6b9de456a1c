"""Fuzz the readers of boards and of labels with atheris.

    pip install atheris
    python -m tests.fuzz_readers -max_total_time=600 -timeout=5 CORPUS_FOLDER

Any input must give a result or a one-line InputError, labels must say in a line how they were
read, and a board must survive being saved, with any cards. Random bytes are never an office file,
so the input is also tried as a number format, and within the XML of one.
"""

import datetime
import io
import re
import sys
import warnings
import zipfile

import atheris

with atheris.instrument_imports(include=["snl"]):
    from snl import Board, InputError, load, load_labels
    from snl.files import board_file
    from snl.files.parsing._number_formats import as_shown
    from snl.game import cards_of
    from snl.text import printable

from tests.office import ods, word, xlsx

CHOICES = [
    {"header": True},
    {"header": False},
    {"text_column": 2},
    {"text_column": "word", "answer_column": "a"},
    {"answer_column": "none", "encoding": "auto"},
    {"encoding": "gbk"},
    {"language": "de", "cards": True},
]
QUIZ = [["Question", "A", "B", "Key"], ["Why?", "so", "no", "A"]]
OFFICE = {
    "xl/worksheets/sheet1.xml": xlsx(QUIZ),
    "content.xml": ods(QUIZ),
    "word/document.xml": word([("Week 2", "List Number")], QUIZ),
}
CELLS = [0, -2.5, 1e-9, 1e300, datetime.time(15, 5), datetime.date(1, 1, 1), datetime.timedelta(9)]


def read(reader, data, **choices):
    try:
        return reader(data, **choices)
    except InputError as error:
        message = str(error)
    assert message == printable(message) and len(message) < 600, message
    return None


def spliced(data):
    """An office file with the input somewhere in its XML: in a text, or in a tag."""
    part, whole = [*OFFICE.items()][data[1] % len(OFFICE)]
    with (
        zipfile.ZipFile(io.BytesIO(whole)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            xml = old.read(name)
            if name == part:
                places = [match.end() for match in re.finditer(rb'>|="', xml)]
                place = places[-1 - data[2] % len(places)]
                xml = xml[:place] + data[3:] + xml[place:]
            new.writestr(name, xml)
    return file.getvalue()


def check(data):
    as_shown(CELLS[len(data) % len(CELLS)], data[:40].decode(errors="ignore"))
    for file in [data, *([spliced(data)] if data[3:] and data[0] % 16 == 0 else [])]:
        check_file(file, CHOICES[len(data) % len(CHOICES)])


def check_file(data, chosen):
    for choices in ({}, chosen):
        if labels := read(load_labels, data, **choices):
            assert labels.notes and all(note == printable(note) for note in labels.notes)
            if labels.cards:
                board = Board(cards=cards_of(labels))
                assert load(board_file(board)) == board
    if board := read(load, data):
        assert read(load, board_file(board)) == board


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
