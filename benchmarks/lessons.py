"""Reading and printing a quiz of 100 questions and one of 1,000, which should cost ten times more.

The peer only takes the same file apart, with the usual library. Times are the best of three, and
memory is Python's peak during one more run.
"""

import csv
import io
import timeit
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import docx
import openpyxl
from python_calamine import CalamineWorkbook

import snl
from tests.office import ods, word, xlsx

HEADER = ("quiz", "100 questions", "1,000 questions", "time grows", "memory grows", "to its peer")
_Rows = list[list[str]]


def quiz(count: int) -> _Rows:
    header = ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct answer"]
    choices = ([f"{n + more} apples" for more in range(4)] for n in range(count))
    rows = (
        [f"Ann has {n} apples and picks 2. How many now?", *c, "3"] for n, c in enumerate(choices)
    )
    return [header, *rows]


def as_csv(rows: _Rows) -> bytes:
    return "\n".join(map(",".join, rows)).encode()


def as_aiken(rows: _Rows) -> bytes:
    form = "{}\nA. {}\nB. {}\nC. {}\nD. {}\nANSWER: C\n"
    return "\n".join(form.format(*row) for row in rows[1:]).encode()


def split_csv(data: bytes) -> object:
    return [*csv.reader(data.decode().splitlines())]


def split_xlsx(data: bytes) -> object:
    return [*openpyxl.load_workbook(io.BytesIO(data), read_only=True).active.values]


def split_ods(data: bytes) -> object:
    return CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()


def split_docx(data: bytes) -> object:
    return [[c.text for c in row.cells] for row in docx.Document(io.BytesIO(data)).tables[0].rows]


FILES = {
    "CSV": (as_csv, split_csv),
    "Aiken": (as_aiken, split_csv),
    ".xlsx": (xlsx, split_xlsx),
    ".ods": (ods, split_ods),
    ".docx": (lambda rows: word(rows=rows), split_docx),
}


def cost(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and megabytes."""
    seconds = min(timeit.repeat(work, number=1, repeat=3))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def row(title: str, works: list[Callable[[], object]], peer: Callable[[], object]) -> list[str]:
    (few, small), (many, large) = costs = [*map(cost, works)]
    each = (f"{1000 * seconds:,.0f} ms, {megabytes:.1f} MB" for seconds, megabytes in costs)
    ratios = many / few, large / small, many / cost(peer)[0]
    return [title, *each, *(f"{ratio:.1f}x" for ratio in ratios)]


def rows(quick: bool) -> Iterator[list[str]]:
    quizzes = [quiz(count) for count in ((2, 20) if quick else (100, 1000))]
    for name, (save, split) in FILES.items():
        files = [*map(save, quizzes)]
        works = [partial(snl.load_labels, file) for file in files]
        yield row(f"Reading {name}", works, partial(split, files[1]))
    classic = snl.load("classic")
    boards = [snl.deal_labels(classic, snl.load_labels(as_csv(each)), seed=1) for each in quizzes]
    *works, bare = (
        lambda board=board: snl.export(board, io.BytesIO()) for board in [*boards, classic]
    )
    yield row("The PDF, beside a bare board's", works, bare)
