"""The board file, and other boards in brackets."""

from pathlib import Path

import pytest

from snl import Board, InputError, Rules, load
from snl.files import board_from_dict
from tests.snl.files.conftest import Write


def test_a_format_1_file_with_every_key_stays_readable() -> None:
    assert load(Path(__file__).with_name("format-1.json")) == Board(
        40,
        {3: 22, 8: 30},
        {27: 5},
        columns=8,
        goal=41,
        name="Snow day ❄",
        rules=Rules(finish="bounce", dice="2d4", chain=True, three_sixes="cancel", enter_on=5),
        players=3,
        seconds_per_turn=12.5,
        labels={3: "Cleared the path", 27: "7 x 8"},
        design={"request": {"minutes": 12.0, "keep": [[3, 22]], "max_tail": None}, "seed": 7},
    )


def test_every_key_has_a_default(write: Write) -> None:
    assert load(write("{}")) == load(write('{"ladders": [], "snakes": null}')) == Board()


@pytest.mark.parametrize(
    "text",
    [
        '{"3": 22, "8": "30", "27": 5.0}',
        '{"ladders": "3-22, 8-30", "snakes": "27-5"}',
        "[[3, 22], [8, 30], [27, 5]]",
        '[{"from": 3, "to": 22}, {"End": 30, "Start": 8}, {"type": "snake", "low": 5, "top": 27}]',
        '{"from": 3, "to": 22}\n{"from": 8, "to": 30}\n{"to": 5, "from": 27}',
        '{"LADDERS": [{"top": 22, "bottom": 3}, "8-30"], "Snakes": [{"tail": 5, "head": 27}]}',
        '{"board": {"size": "10x10", "jumps": {"3": 22, "8": 30, "27": 5}}, "comment": "try 2"}',
        "// ours\n{ladders: [(3, 22), (8, 30),], /* one */ 'snakes': [27, 5],}",
        "{“ladders”: [[3, 22], [8, 30]], “snakes”: [[27, 5]]}",
        "LADDERS = {3: 22, 8: 30}  # up\nconst snakes = [(27, 5)];",
    ],
)
def test_other_shapes(write: Write, text: str) -> None:
    assert load(write(text)) == Board(100, {3: 22, 8: 30}, {27: 5})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"portals": 3,\n"format": 4}', "line 2: this file has format 4.*newer release"),
        ('{"7": 9,\n"7": 2}', "line 2: square 7 starts two jumps"),
        ('{"ladders": [],\n"Ladders": []}', "line 2: the key 'Ladders' is given twice"),
        ('[{"ladders": [[3, 22]]}, {"ladders": [[8, 30]]}]', "given twice"),
        ('{"design": {"a": 1, "a": 2}}', "the key 'a' is given twice"),
        ('{"snaks": [[27, 5]]}', "unknown key 'snaks'"),
        ('{"rules": {"finnish": "over"}}', "unknown rule 'finnish'"),
        ('{"rules": 6}', "rules must be an object"),
        ('{\n"rules": {"finish": "soon"}}', "line 2: finish must be one of"),
        ('{"name": "x",\n"players": 0}', "line 2: players must be"),
        ('{"squares": true}', "squares must be a whole number"),
        ('{"goal": 102}', "goal must be a whole number from 100 to 101"),
        ('{"snakes": [[27, 5],\n[8, 30]]}', "line 2: the snake 8 to 30 goes up"),
        ('{"ladders": [[3, 22, 40]]}', "'40' could be a label or more squares"),
        ('{"ladders": [[1], [3, 22]]}', "'1' is not understood"),
        ('{"ladders": [[3, null]]}', "expected text or a number"),
        ('[{"from": 3, "to": 22, "bonus": 5}]', "would go unused"),
        ('{"labels": {"101": "Far"}}', "the label on square 101 is off the board"),
        ('{"labels": {"3": "a", "03": "b"}}', "square 3 has a label already"),
        ('{"design": {"a": 1e999}}', "not a finite JSON value"),
        ('{"design": {"a": NaN}}', "found 'NaN'"),
        ('{"name": "\\ud800"}', "valid \\\\ escapes"),
        ('{"ladders": [[3, 22]\n[8, 30]]}', "line 2: expected a comma or ]"),
        ('{"ladders": [[3, 2', "found the end of the file"),
        ("ladders = {3: 22, 8: 6 * 5 - len('')}", "line 1"),
    ],
)
def test_faults_are_named(write: Write, text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        load(write(text))


def test_a_dict_has_no_lines_to_name() -> None:
    with pytest.raises(InputError, match=r"^the ladder 9 to 2 goes down$"):
        board_from_dict({"ladders": [[9, 2]]})
