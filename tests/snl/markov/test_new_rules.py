"""A rule that is added to `Rules`, and to nothing else yet, must not be lost in silence."""

from dataclasses import dataclass, fields

import pytest

import snl
from snl.markov import rolls_of, window_of
from snl.simulation import _simulator
from tests import oracles


@dataclass(frozen=True, kw_only=True)
class LaterRules(snl.Rules):
    leapfrog: bool = False


@pytest.mark.parametrize(
    ("rules", "fast"),
    [
        (snl.Rules(finish="bounce", dice="d8", start=1), True),
        (LaterRules(), True),
        (LaterRules(leapfrog=True), False),
        (snl.Rules(dice="2d6", finish="over"), False),
        (snl.Rules(six_again=True), False),
        (snl.Rules(enter_on=6), False),
        (snl.Rules(dice="1:2,2:1"), False),
    ],
    ids=str,
)
def test_the_quick_loops_take_only_the_usual_game(rules, fast, monkeypatch):
    chosen = []
    monkeypatch.setattr(_simulator, "_play", lambda jumps, how, usual, *_: chosen.append(usual))
    _simulator.play(snl.Board(rules=rules), 1, 1, 0, 1)
    assert chosen == [fast]
    # The window is told from the outcomes, which a rule that is only a field leaves as they were.
    assert bool(window_of(rolls_of(rules, 100))) == (fast or isinstance(rules, LaterRules))


def test_the_oracle_tries_every_rule():
    """So a new rule fails the tests until the solver, the simulator and the oracle all play it."""
    tried = {name for rules in oracles.all_rules() for name in rules.changes()}
    assert tried == {field.name for field in fields(snl.Rules)}


def test_a_new_rule_is_stored_only_where_it_is_used():
    assert LaterRules().to_dict() == snl.Rules().to_dict()
    assert LaterRules(leapfrog=True).to_dict() == snl.Rules().to_dict() | {"leapfrog": True}
