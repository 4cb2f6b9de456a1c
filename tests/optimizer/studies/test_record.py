"""Which studies resume, and what is read from Optuna's internals to run them."""

import shutil
from pathlib import Path

import optuna
import pytest

import optimizer
import snl
from optimizer.studies import open_study
from optimizer.studies._optuna import has_heartbeats
from tests.snl.markov.test_new_rules import LaterRules

STORED = {"size": "5x5", "minutes": (2, 4), "trials": 3}


@pytest.fixture
def stored(tmp_path):
    shutil.copy(Path(__file__).with_name("format-1.journal"), tmp_path / "study.journal")
    with open_study(tmp_path, None, "snl", 0) as study:
        yield study


def test_a_study_resumes_after_a_rule_is_added(stored):
    record = stored.user_attrs["snl"]
    optimizer.explore(stored, rules=LaterRules(), **STORED)
    assert (len(stored.trials), stored.user_attrs["snl"]) == (3, record)


def test_but_not_under_that_rule(stored):
    with pytest.raises(snl.InputError, match="made with leapfrog false, not true"):
        optimizer.explore(stored, rules=LaterRules(leapfrog=True), **STORED)


def test_nor_without_a_rule_that_it_was_made_with(stored):
    record = stored.user_attrs["snl"]
    stored.set_user_attr("snl", record | {"game": record["game"] | {"leapfrog": True}})
    with pytest.raises(snl.InputError, match="made with leapfrog true"):
        optimizer.explore(stored, **STORED)


@pytest.mark.filterwarnings("ignore::optuna.exceptions.ExperimentalWarning")
def test_optuna_still_shows_whether_a_study_has_heartbeats(stored):
    def study(**heartbeats):
        return optuna.create_study(storage=optuna.storages.RDBStorage("sqlite://", **heartbeats))

    found = [has_heartbeats(s) for s in (study(heartbeat_interval=5), study(), stored)]
    assert found == [True, False, False], "Optuna has changed: mend studies/_optuna.has_heartbeats"
