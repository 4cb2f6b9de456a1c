"""A pair of texts belongs to its jump, from the table to the paper."""

from dataclasses import replace

import numpy as np
import pytest

import optimizer
import snl
from snl import Board, InputError, Labels
from snl.game import WORLDS
from tests.pictures import swatch
from tests.snl.drawing.reading import needs_rasterisers, pdf
from tests.snl.drawing.test_own_art import drawn, only
from tests.snl.drawing.test_worlds import rasterised

CLASSIC = snl.load("classic")
QUICK = {"effort": 0.1, "seed": 1}


def pairs(ladders, snakes):
    return Labels(
        ladders=[(f"Good {n}", f"Gain {n}") for n in range(ladders)],
        snakes=[(f"Bad {n}", f"Loss {n}") for n in range(snakes)],
    )


def messages(board):
    return {
        board.labels[a]: board.labels.get(b) for a, b in board.jumps.items() if a in board.labels
    }


def test_the_first_goes_on_the_longest():
    labels = snl.deal_labels(CLASSIC, pairs(2, 2)).labels
    assert labels == {
        28: "Good 0",
        84: "Gain 0",
        1: "Good 1",
        38: "Gain 1",
        87: "Bad 0",
        24: "Loss 0",
        62: "Bad 1",
        19: "Loss 1",
    }


@pytest.mark.parametrize(("ladders", "snakes"), [(3, 4), (14, 14)])
def test_a_design_has_a_jump_for_each_pair(ladders, snakes):
    board = optimizer.design(labels=pairs(ladders, snakes), **QUICK).board
    assert (len(board.ladders), len(board.snakes)) == (ladders, snakes)
    assert len(messages(board)) == ladders + snakes


def test_given_counts_stand_and_too_many_pairs_get_a_size():
    board = optimizer.design(labels=pairs(2, 2), ladders=5, **QUICK).board
    assert (len(board.ladders), len(board.snakes)) == (5, 2)
    with pytest.raises(InputError, match=r"5x5 holds 8 jumps.*7x7"):
        optimizer.design(labels=pairs(7, 7), size="5x5", **QUICK)


@pytest.mark.parametrize(("minutes", "only_remove"), [(7, True), (7.5, False), (11, False)])
def test_tuning_takes_a_message_along_or_away(minutes, only_remove):
    board = snl.deal_labels(CLASSIC, pairs(9, 10))
    result = optimizer.tune(board, minutes=minutes, only_remove=only_remove)
    gone = [c.before[0] for c in result.changes if c.kind == "remove"]
    left = {a: b for a, b in messages(board).items() if a not in map(board.labels.get, gone)}
    assert result.changes and messages(result.board) == left
    assert len(result.board.labels) == 2 * len(left)
    assert any(note.kind == "messages_go" for note in result.notes) == bool(gone)


@pytest.mark.parametrize(
    "header",
    [
        "Type,Message,Message (Spanish),Picture,Result,Result (Spanish),Result picture",
        "Type,Message,Second line,Picture,Consequence,Consequence second line,Consequence picture",
        "type,text,text_es,picture,result,result_es,result_picture",
        "Type,Message,Swahili,Picture 1,Consequence,Consequence Swahili,Picture 2",
        "Type,Cause,Cause 2,Cause picture,Effect,Effect 2,Effect picture",
    ],
)
def test_each_end_has_its_picture_and_its_second_line(header, tmp_path):
    for number, name in enumerate(("tap", "smile")):
        (tmp_path / f"{name}.png").write_bytes(swatch(number))
    rows = "ladder,Wash,Lávate,tap.png,Well,Sano,smile.png\nsnake,Pond,Estanque,,Ill,,"
    (tmp_path / "health.csv").write_text(f"{header}\n{rows}", "utf-8")
    board = snl.deal_labels(Board(25, {3: 14}, {22: 9}), snl.load_labels(tmp_path / "health.csv"))
    assert board.labels == {3: "Wash\nLávate", 14: "Well\nSano", 22: "Pond\nEstanque", 9: "Ill"}
    assert board.pictures == Board(25, pictures={3: swatch(0), 14: swatch(1)}).pictures


def test_any_text_may_have_a_second_line():
    labels = snl.load_labels("Word,Second line\nwater,पानी\nsun,".encode())
    assert labels == Labels(words=["water\nपानी", "sun"])


@needs_rasterisers
@pytest.mark.parametrize("world", WORLDS)
def test_a_jump_keeps_clear_of_its_own_words(world):
    board = Board(36, {2: 23, 8: 17}, {34: 15, 30: 19}, world=world)
    for start, end in board.jumps.items():
        root = drawn(replace(board, labels={start: "Wash your hands", end: "You stay well"}))
        name = f"{'ladder' if end > start else 'snake'}-{start}-{end}"
        words, jump = (rasterised(only(root, n)).min(axis=2) < 0.9 for n in ("layer-words", name))
        assert words.any() and not np.any(words & jump)


def test_a_long_one_is_in_the_key_beside_its_result():
    cause = "Wear your helmet whenever you are anywhere on the building site, even at lunch"
    sheet, key = pdf(replace(CLASSIC, labels={28: cause, 84: "Safe", 4: "Look", 14: "See"}))
    assert min(line.size for line in sheet.words if line.text in ("Look", "See", "Safe")) >= 8
    assert cause in key.text and "Look" not in key.text
    first, result = key.only("28"), key.only("84")
    assert first.at.imag == pytest.approx(result.at.imag) and first.at.real < result.at.real
