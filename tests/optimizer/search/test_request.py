"""One request carries the options, and the board file records it."""

import inspect
import io
from dataclasses import fields

import pytest

import optimizer
import snl
from objectives import Steady, Thrill
from optimizer.search import DesignRequest

QUICK = {"size": "6x6", "minutes": 4, "effort": 0.05}


def saved(board):
    snl.save(board, file := io.BytesIO())
    return snl.load(file.getvalue())


def made_again(board):
    """From its file alone."""
    board = saved(board)
    own = {name: getattr(board, name) for name in ("name", "rules", "players", "seconds_per_turn")}
    return optimizer.design(**board.design, **own).board


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options",
    [
        {"objective": Thrill(steadiness=0.6)},
        {"objective": Thrill(max_tail=None, steadiness=1)},
        {"objective": Steady(), "max_drop": 12, "keep": {3: 20}},
        {"minutes": None, "rules": snl.Rules(six_again=True), "players": 3, "name": "Mine"},
        {"specials": 3, "special": ["5:+2"], "style": "gentle", "minutes": 3},
        {"minutes": None, "all_within": 12, "groups": 4, "rules": snl.Rules(until="everyone")},
        {"minutes": None, "length": 20, "tolerance": 0.5, "sd": 12, "layout": "free"},
    ],
    ids=str,
)
def test_a_board_file_makes_its_board_again(options):
    board = optimizer.design(**QUICK | options, seed=3).board
    assert made_again(board) == board


def test_steadiness_and_unlike_change_the_board_so_they_must_be_recorded():
    usual = optimizer.design(**QUICK, seed=3).board
    steadier = optimizer.design(**QUICK, seed=3, objective=Thrill(steadiness=0.6)).board
    other = optimizer.design(**QUICK, seed=3, unlike=[usual]).board
    assert steadier.jumps != usual.jumps != other.jumps
    assert steadier.design["objective"] == {"name": "thrill", "steadiness": 0.6}
    assert made_again(other) == other


def test_each_board_of_a_set_makes_itself_again():
    for result in optimizer.design_many(3, size="5x5", minutes=3, effort=0.05, seed=1):
        assert made_again(result.board) == result.board


def test_an_iterator_serves_every_board_of_a_set():
    results = optimizer.design_many(2, **QUICK, seed=1, keep=iter([(3, 20)]))
    assert [result.board.ladders[3] for result in results] == [20, 20]


def test_the_last_board_of_the_largest_set_can_be_read_back():
    crowded = snl.Board(1024, {start: start + 512 for start in range(1, 512)})
    request = DesignRequest.of(size="32x32", unlike=[crowded] * 99)
    record = saved(snl.Board(1024, design=request.record())).design
    assert DesignRequest.of(**record) == request


def test_every_argument_of_design_is_recorded_or_known_not_to_be():
    options = {"minutes": 5, "sd": 9, "max_minutes": 20, "max_drop": 30, "unlike": [snl.Board()]}
    options |= {"min_minutes": 2, "all_within": 30, "special": {7: "miss"}, "specials": 2}
    recorded = {*DesignRequest.of(**options).record(), *DesignRequest.of(length=9).record()}
    on_the_board = {field.name for field in fields(snl.Board)}
    no_bearing = {"threads", "time_limit", "progress", "fill"}
    assert (
        set(inspect.signature(optimizer.design).parameters) <= recorded | on_the_board | no_bearing
    )


def test_the_defaults_of_design_are_the_requests():
    usual = {p.name: p.default for p in inspect.signature(optimizer.design).parameters.values()}
    del usual["progress"]
    assert DesignRequest.of(**usual | {"seed": 1}) == DesignRequest.of(seed=1)


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ({"unlike": [snl.Board(36)]}, "unlike_other_size"),
        ({"unlike": ["3:101"]}, "unlike_other_size"),
        ({"unlike": snl.Board()}, "not_boards"),
        ({"unlike": "classic"}, "not_boards"),
        ({"unlike": ["classic"]}, "not_boards"),
        ({"objective": {"name": "thrill", "calm": 1}}, "not_an_objective"),
        ({"objective": {"steadiness": 1}}, "not_a_choice"),
    ],
)
def test_bad_records(options, kind):
    with pytest.raises(snl.InputError) as caught:
        optimizer.design(**options)
    assert caught.value.kind == kind


def test_a_misspelt_keyword_is_never_passed_over():
    with pytest.raises(TypeError, match="minuets"):
        optimizer.design_many(2, minuets=5)
