"""What holds for every board and for every file."""

import contextlib
import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snl import Board, InputError, Rules, load, load_labels, save
from snl.files import board_from_dict

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)

texts = st.text(st.characters(codec="utf-8"), max_size=12)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats(-1e300, 1e300) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
rules = st.builds(
    Rules,
    finish=st.sampled_from(["exact", "over", "bounce"]),
    dice=st.sampled_from(["d6", "d8", "2d4"]),
    three_sixes=st.sampled_from([None, "restart", "cancel"]),
    enter_on=st.sampled_from([None, 6]),
)
PIECES = [
    *("3", "22", "0", "1", "-5", "2.5", "ladders", "snake", "from", "to", "top", "square", "text"),
    *("Squares:", "Words:", "hen", "->", "#", '"', "\n", *",;:\t []{}()"),
]


def jumps_within(squares: int) -> st.SearchStrategy[list[tuple[int, int]]]:
    pairs = st.tuples(st.integers(1, squares - 1), st.integers(1, squares))
    jumps = pairs.filter(lambda pair: pair[0] != pair[1])
    return st.lists(jumps, min_size=1, max_size=8, unique_by=lambda pair: pair[0])


@st.composite
def boards(draw: st.DrawFn) -> Board:
    squares = draw(st.integers(8, 10_000))
    blank = Board(
        squares,
        columns=draw(st.integers(1, squares)),
        goal=squares + draw(st.integers(0, 1)),
        name=draw(texts),
        rules=draw(rules),
        players=draw(st.integers(1, 100)),
        seconds_per_turn=draw(st.floats(1e-9, 3600)),
        labels=draw(st.dictionaries(st.integers(1, squares), texts, max_size=3)),
        answers=draw(st.dictionaries(st.integers(1, squares), texts, max_size=2)),
        design=draw(st.none() | st.dictionaries(texts, json_values, max_size=3)),
    )
    return blank.with_jumps(draw(jumps_within(squares)))


@pytest.fixture(scope="module")
def path(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("properties") / "board.json"


@seeded
@given(boards())
def test_saving_then_loading_gives_the_same_board(path: Path, board: Board) -> None:
    save(board, path)
    assert load(path) == board_from_dict(board.to_dict()) == board


@seeded
@given(
    jumps_within(100),
    st.sampled_from([" ", "\t", ",", ";", "-", " - ", " -> ", " to ", ": "]),
    st.sampled_from(["\n", "\r\n", "\n\n", " and ", " | "]),
)
def test_typed_pairs_are_read_as_typed(
    path: Path, jumps: list[tuple[int, int]], link: str, between: str
) -> None:
    path.write_bytes(between.join(f"{start}{link}{end}" for start, end in jumps).encode())
    assert load(path).jumps == dict(jumps)


cells = st.text('ab7 ,;"é猫\n', min_size=1, max_size=8).map(lambda text: f"x{text}?")


@seeded
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_a_table_is_read_as_csv_wrote_it(rows: list[tuple[str, str]], separator: str) -> None:
    csv.writer(file := io.StringIO(), delimiter=separator).writerows([("Word", "Answer"), *rows])
    labels = load_labels(file.getvalue().encode())
    assert list(zip(labels.words, labels.answers, strict=True)) == rows


@settings(seeded, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), min_size=3).map("".join).map(str.encode))
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_any_file_gives_a_result_or_an_input_error(path: Path, data: bytes) -> None:
    path.write_bytes(data)
    for read in (load, load_labels):
        with contextlib.suppress(InputError):
            read(path)
