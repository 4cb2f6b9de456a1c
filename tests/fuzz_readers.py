"""Fuzz the readers of boards and of labels with atheris.

    pip install atheris
    python -m tests.fuzz_readers -max_total_time=600 -timeout=5 CORPUS_FOLDER

Any input must give a result or a one-line InputError, labels must say in a line how they were
read, and a board must survive being saved. The input is tried as a cell's number format too, since
random bytes are never a workbook.
"""

import datetime
import sys
import warnings

import atheris

with atheris.instrument_imports(include=["snl"]):
    from snl.files.parsing._formats import as_shown

    from snl.files import board_file, load, load_labels
    from snl.inputs import InputError
    from snl.text import printable

CHOICES = [
    {"header": True},
    {"header": False},
    {"text_column": 2},
    {"text_column": "word", "answer_column": "a"},
    {"answer_column": "none", "encoding": "auto"},
    {"encoding": "gbk"},
]
CELLS = [0, -2.5, 1e-9, 1e300, datetime.time(15, 5), datetime.date(1, 1, 1), datetime.timedelta(9)]


def read(reader, data, **choices):
    try:
        return reader(data, **choices)
    except InputError as error:
        message = str(error)
    assert message == printable(message) and len(message) < 500, message
    return None


def check(data):
    for choices in ({}, CHOICES[len(data) % len(CHOICES)]):
        if labels := read(load_labels, data, **choices):
            assert labels.notes and all(note == printable(note) for note in labels.notes)
    if board := read(load, data):
        assert read(load, board_file(board)) == board
    as_shown(CELLS[len(data) % len(CELLS)], data[:40].decode(errors="ignore"))


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
