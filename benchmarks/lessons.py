"""Reading and printing a quiz of 100 questions and one of 1,000, which should cost ten times more.

The peer only takes the same file apart, with the usual library. Times are the best of three, and
memory is Python's peak during one more run.
"""

import csv
import io
import itertools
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
_NUMBERS = itertools.count(10_000, 4)


def quiz(count: int) -> _Rows:
    """Each has new numbers, so that no run finds its texts already typeset."""
    rows = [["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct answer"]]
    for n in itertools.islice(_NUMBERS, count):
        choices = (f"{n + more} apples" for more in range(4))
        rows.append([f"Ann has {n} apples and picks 2. How many now?", *choices, "3"])
    return rows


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


def print_quiz(count: int) -> None:
    labels = snl.load_labels(as_csv(quiz(count))) if count else snl.Labels()
    snl.export(snl.deal_labels(snl.load("classic"), labels, seed=1), io.BytesIO())


def rows(quick: bool) -> Iterator[list[str]]:
    counts = (2, 20) if quick else (100, 1000)
    for name, (save, split) in FILES.items():
        files = [save(quiz(count)) for count in counts]
        works = [partial(snl.load_labels, file) for file in files]
        yield row(f"Reading {name}", works, partial(split, files[1]))
    *works, bare = (partial(print_quiz, count) for count in (*counts, 0))
    yield row("From CSV to PDF, beside a bare board's PDF", works, bare)
