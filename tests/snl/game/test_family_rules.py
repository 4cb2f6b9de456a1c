"""Special squares, dice by their faces and playing on, as they are written and stored."""

import io
import json

import pytest

import snl
from tests.refusals import refused


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        (" 1, 1, 2,2,3 ,3", "1,1,2,2,3,3"),
        ("1:3,2,5:.50", "1:3,2:1,5:0.5"),
        ("1:1,2:1.0", "1,2"),
        ("0:0.000001,9:1000000", "0:0.000001,9:1000000"),
        ("１，２", "1,2"),
    ],
)
def test_dice_are_stored_as_they_are_read(written, stored):
    assert snl.Rules(dice=written).dice == stored == snl.Rules(dice=stored).dice


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"dice": "6"}, "written like"),
        ({"dice": "1,2,"}, "written like"),
        ({"dice": "1,-2"}, "written like"),
        ({"dice": "1.5,2"}, "written like"),
        ({"dice": "3,3,3"}, "two faces that differ"),
        ({"dice": "1:0,2:1"}, "weight must be from 0.000001"),
        ({"dice": "1,201"}, "0 to 200"),
        ({"dice": "1,2," * 100 + "3"}, "2 to 200"),
        ({"dice": "1,3,5", "enter_on": 2}, "--enter-on 2 needs a die that can roll 2"),
        ({"until": "bedtime"}, "winner, everyone"),
    ],
)
def test_bad_rules(rules, message):
    with refused(match=message):
        snl.Rules(**rules)


@pytest.mark.parametrize(
    ("specials", "message"),
    [
        ({30: "miss"}, "within 1 to 29"),
        ({3: "again"}, "a ladder starts there"),
        ({5: -5}, "leaves the squares 1 to 30"),
        ({28: 3}, "leaves the squares"),
        ({5: 0}, "a move with its sign"),
        ({5: 1.5}, "whole number"),
        ({5: True}, "whole number"),
        (["18:5"], "a move with its sign"),
        (["miss"], "like 7:miss"),
        (["7:miss", "7:again"], "two specials"),
        (7, "a mapping or pairs"),
    ],
)
def test_bad_specials(specials, message):
    with refused(match=message):
        snl.Board(30, {3: 14}, specials=specials)


def test_a_move_can_close_a_cycle():
    with refused(match="cycle"):
        snl.Board(30, {3: 14}, specials={14: -11}, rules=snl.Rules(chain=True))


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({"rules": snl.Rules(dice="2d6", three_sixes="cancel", until="winner")}, 1),
        ({"specials": {}}, 1),
        ({"specials": {7: "miss", 12: "again", 18: -5, 20: 3}}, 2),
        ({"rules": snl.Rules(dice="1,200")}, 2),
        ({"rules": snl.Rules(until="everyone")}, 2),
    ],
)
def test_a_board_is_written_in_the_oldest_format_that_holds_it(options, version):
    board = snl.Board(30, {3: 14}, **options)
    snl.save(board, file := io.BytesIO())
    data = json.loads(file.getvalue())
    assert data["format"] == version
    assert version == 2 or not {"specials", "until"} & {*data, *data["rules"]}
    assert snl.load(file.getvalue()) == board


def test_a_bad_special_in_a_file_has_its_line():
    with pytest.raises(snl.InputError, match=r"line 3.*starts there"):
        snl.load(b'{"ladders": [[3, 14]],\n"specials": {"7": "Miss",\n"3": "+2"}}')


def test_the_rules_in_a_typed_list():
    board = snl.load(b"Dice: 1, 1, 2, 2, 3, 3\nUntil: everyone\n4 -> 14")
    assert (board.rules, board.jumps) == (snl.Rules(dice="1,1,2,2,3,3", until="everyone"), {4: 14})
