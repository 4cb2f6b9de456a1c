import numpy as np
import pytest

from optimizer.layouts import Layout, Moves, usual_counts
from snl.markov import board_from
from tests.known import BOARDS
from tests.oracles import table_of, tidy_faults
from tests.refusals import refused

LAYOUTS = [
    *({"size": size} for size in ("3x3", "5x5", "6x6", "10x5", "4x12", "30x1", "2x20", "20x20")),
    {},
    {"ladders": 17, "snakes": 17},
    {"ladders": 0, "snakes": 12, "max_drop": 7},
    {"size": "8x8", "keep": [(3, 60)]},
    {"keep": [(1, 38), (80, 100), (99, 98), (62, 19)]},
]


def wander(layout, generations=25):
    moves = Moves(layout, np.random.default_rng(0))
    tables = moves.first()[None]
    for seeds in np.random.default_rng(1).integers(2**64, size=(generations, 1), dtype=np.uint64):
        yield from (board_from(layout.board(), table) for table in tables)
        tables = moves.children(tables[-1:], 4, seeds, shove=bool(seeds[0] % 2))


@pytest.mark.parametrize("options", LAYOUTS, ids=str)
def test_every_move_keeps_a_board_tidy(options):
    layout = Layout.of(**options)
    boards = list(wander(layout, 25 if layout.squares <= 100 else 4))
    for board in boards:
        assert not tidy_faults(board, layout.kept)
        assert (len(board.ladders), len(board.snakes)) == (layout.ladders, layout.snakes)
        assert set(layout.kept) <= board.jumps.items()
        assert all(start - end <= (layout.max_drop or 999) for start, end in board.snakes.items())
    assert len(set(boards)) > 2


def test_every_move_keeps_a_free_board_legal():
    layout = Layout.of("5x5", 6, 7, "free", max_drop=9, keep={3: 20})
    for board in wander(layout, 200):
        assert not board.jumps.keys() & set(board.jumps.values())
        assert (len(board.ladders), len(board.snakes), board.ladders[3]) == (6, 7, 20)
        assert max(start - end for start, end in board.snakes.items()) <= 9


def test_a_known_tidy_board_is_accepted_whole_and_the_classic_is_not():
    moves = Moves(Layout.of(), np.random.default_rng(0))
    for name, tidy in (("thrilling", True), ("classic", False)):
        board = BOARDS[name]
        assert (not tidy_faults(board)) == tidy
        assert np.array_equal(moves.first(list(board.jumps.items())), table_of(board)) == tidy


def test_a_gap_of_exactly_six_tenths_is_allowed():
    """The line from 2 to 45 goes 3 across and 4 up. It passes 19 at 0.6, and 23 at 0.4."""
    moves = Moves(Layout.of(ladders=2, snakes=0), np.random.default_rng(0))
    assert moves.first([(2, 45), (19, 39)])[19] == 39
    assert moves.first([(2, 45), (23, 43)])[23] != 43


def test_usual_counts():
    assert [usual_counts(n) for n in (25, 36, 50, 100, 400)] == [
        (2, 3),
        (3, 4),
        (5, 5),
        (9, 10),
        (36, 40),
    ]


@pytest.mark.parametrize("size", ["10x5", "10X5", "10×5", " 10 x 5 ", (10, 5)])
def test_sizes_are_forgiving(size):
    assert (Layout.of(size).rows, Layout.of(size).columns) == (10, 5)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": "ten"}, "rows by columns"),
        ({"size": "33x32"}, "1,024"),
        ({"size": "1x30"}, "two rows"),
        ({"ladders": 60}, "do not fit"),
        ({"ladders": -1}, "--ladders"),
        ({"max_drop": 4}, "at least 5"),
        ({"keep": ["3:60", "3:50"]}, "square 3 starts two"),
        ({"keep": ["3:160"]}, "square 160"),
        ({"keep": ["3"]}, "such as 3:60"),
        ({"keep": ["3:60"], "ladders": 0}, "--keep fixes 1 ladder"),
    ],
)
def test_bad_layouts(options, message):
    with refused(match=message):
        Layout.of(**options)
