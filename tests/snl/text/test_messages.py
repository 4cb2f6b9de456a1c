"""Messages are values, and each front words them in its own terms."""

import ast
import copy
import json
import pickle
import re

import pytest

import optimizer
import snl
from snl.inputs import message_of
from snl.text import COMMAND_LINE, Message, Terms
from snl.text._message import _Wording
from snl.text.english import COMMAND_LINE_TEMPLATES, TEMPLATES
from tests.known import BOARDS
from tests.structure.source import FILES

TREES = [ast.parse(path.read_text("utf-8")) for path in FILES if path.parent.name != "english"]
NODES = [node for tree in TREES for node in ast.walk(tree)]
FORM = Terms(lambda name, value: f"[{name}]" if value is None else f"[{name}: {value}]")


def calls(*names):
    return [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def fields_in(template):
    return set(re.findall(r"\{(\w+)", re.sub(r"\{\{", "", template)))


def test_every_message_has_a_template_that_its_fields_fill():
    checked = 0
    for call in calls("Message"):
        choices = [call.args[0]]
        if isinstance(call.args[0], ast.IfExp):
            choices = [call.args[0].body, call.args[0].orelse]
        given = {keyword.arg for keyword in call.keywords}
        for kind in (node.value for node in choices if isinstance(node, ast.Constant)):
            assert fields_in(TEMPLATES[kind]) <= given or None in given, kind
            checked += 1
    assert checked > 200


def test_every_template_is_used_and_leaves_the_naming_of_options_to_the_front():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert not TEMPLATES.keys() - strings
    for kind, template in [*TEMPLATES.items(), *COMMAND_LINE_TEMPLATES.items()]:
        assert "--" not in template and template.count("`") % 2 == 0, kind
        assert fields_in(template) == fields_in(TEMPLATES[kind]), kind


def test_no_kind_is_worded_in_two_files():
    parts = [path.read_text("utf-8") for path in FILES if path.parent.name == "english"]
    kinds = re.findall(r'(?m)^    "(\w+)": ', "".join(parts))
    assert len(kinds) == len(TEMPLATES) + len(COMMAND_LINE_TEMPLATES)


def test_no_error_is_raised_as_a_bare_sentence():
    errors = calls("InputError", "LineError", "_NotLiteralError")
    assert len(errors) > 150
    assert not [e for e in errors if isinstance(e.args[-1], ast.Constant | ast.JoinedStr)]


def test_one_error_in_the_terms_of_three_fronts():
    with pytest.raises(snl.InputError) as caught:
        optimizer.design(max_drop=4)
    error, begins = caught.value, "a tidy snake on 10 columns drops at least 5 squares, so "
    assert (error.kind, error.fields["shortest"]) == ("drop_too_short", 5)
    assert str(error) == begins + 'max_drop=4 needs layout="free"'
    assert message_of(error).worded(COMMAND_LINE) == begins + "--max-drop 4 needs --layout free"
    assert message_of(error).worded(FORM) == begins + "[max_drop: 4] needs [layout: free]"


def test_an_error_in_a_file_has_the_kind_of_its_cause(tmp_path):
    (path := tmp_path / "b.txt").write_text("3 22\n7 7")
    with pytest.raises(snl.InputError) as caught:
        snl.load(path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.kind == "jump_to_itself"
    assert error.fields == {"source": str(path), "line": 2, "jump": "snake 7 to 7"}


def test_an_error_of_ones_own_has_a_kind_too():
    error = snl.InputError("no `size` {here}")
    assert (error.kind, message_of(error).worded(COMMAND_LINE)) == ("text", "no `size` {here}")


def test_a_users_text_is_never_taken_for_a_template_or_an_option():
    with pytest.raises(snl.InputError) as caught:
        optimizer.design(size="`keep` {0}")
    assert message_of(caught.value).worded(COMMAND_LINE).endswith("not '`keep` {0}'")


def test_advice_is_a_string_with_its_remedies_as_values():
    result = optimizer.design(size="4x4", minutes=5, objective="target", effort=0.05, seed=1)
    _, note = result.notes
    size = dict(result.advice)["--size"]
    assert isinstance(note, str) and "--" not in note and f'size="{size}"' in note
    assert {"name": "size", "value": size} in [each.fields for each in note.fields["settings"]]
    printed = result.to_dict()["notes"][1]
    assert type(printed) is str and f"--size {size}" in printed


def test_a_note_survives_copying_and_another_process():
    (note,) = snl.analyze(BOARDS["classic"], snl.Rules(dice="2d6")).notes
    sent = Message.from_dict(json.loads(json.dumps(note.to_dict())))
    for twin in (sent, copy.deepcopy(note), pickle.loads(pickle.dumps(note))):
        assert (twin, twin.kind) == (note, "unwinnable")
        assert twin.worded(COMMAND_LINE).endswith("try --finish bounce.")


def test_python_is_told_of_its_own_ways_out(classic, tmp_path):
    snl.save(classic, tmp_path / "b.json")
    with pytest.raises(snl.InputError, match="give overwrite=True"):
        snl.save(classic, tmp_path / "b.json", overwrite=False)
    notes = optimizer.tune(snl.Board(6), minutes=0.01).notes
    assert notes[-1].endswith("from optimizer.design.")


@pytest.mark.slow
def test_a_workers_refusal_reaches_the_command_line_in_its_terms(cli):
    outcome = cli("explore --size 5x5 --minutes 2:4 --snakes 0 --dice 2d6 --trials 1")
    assert outcome.status == 2
    assert re.search("the study cannot go on: .*unwinnable.*try --finish bounce", outcome.err)


def test_a_sound_board_is_not_slowed_by_wording_what_might_have_been_wrong(monkeypatch):
    def worded(squares):
        kinds.clear()
        snl.load(
            "\n".join(f"{n} -> {n + 1}: word" for n in range(1, squares)).encode(), squares=squares
        )
        return len(kinds)

    kinds = []
    worded(5)  # Imports the readers, whose constants must be worded truly.
    monkeypatch.setattr(_Wording, "of", lambda self, kind, fields: kinds.append(kind) or kind)
    assert 0 < worded(500) == worded(5)
