"""Fuzz the readers of boards and of labels with atheris.

    pip install atheris
    python -m tests.fuzz_readers -max_total_time=600 -timeout=5 CORPUS_FOLDER

Any input must give a result or a one-line InputError, and a board must survive being saved.
"""

import io
import sys
from collections.abc import Callable
from typing import TypeVar

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["snl"]):
    from snl.files import board_file, load, load_labels
    from snl.inputs import InputError

Result = TypeVar("Result")


def read(reader: Callable[[str], Result], data: bytes) -> Result | None:
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
    try:
        return reader("-")
    except InputError as error:
        message = str(error)
    assert message.startswith("standard input") and "\n" not in message, message
    assert len(message) < 400, message
    return None


def check(data: bytes) -> None:
    read(load_labels, data)
    if board := read(load, data):
        assert read(load, board_file(board)) == board


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
