import itertools
import json
import os
import signal
from pathlib import Path

import optuna
import pytest
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend
from optuna.trial import TrialState

import optimizer
import snl
from optimizer.studies._worker import Worker
from snl.files import board_from_dict
from tests.oracles import tidy_faults
from tests.style_oracle import style_faults

SMALL = "explore --size 5x5 --minutes 2:4 --seed 1 --json"


def journal():
    storage = JournalStorage(JournalFileBackend("snl-study/study.journal"))
    return optuna.load_study(study_name="snl", storage=storage)


def figures(data):
    return data["game"]["minutes"], -data["thrill"], data["length"]["sd"]


@pytest.mark.slow
def test_a_study_resumes_and_its_front_is_true(cli):
    assert cli(f"{SMALL} --trials 4").json["trials"] == 4
    data = cli(f"{SMALL} --trials 9 --workers 2").json
    trials = journal().trials
    assert data["trials"] == len(trials) == 9
    assert len({trial.params["minutes"] for trial in trials}) == 9
    assert set(data["baselines"]) == {"classic", "specific", "trivial"}

    every = [figures(snl.analyze(board_from_dict(t.user_attrs["board"])).to_dict()) for t in trials]
    assert [(t.values[0], -t.values[1], t.values[2]) for t in trials] == [
        pytest.approx(f) for f in every
    ]
    within = [f for f in every if 2 <= f[0] <= 4]
    unbeaten = {
        a for a in within if not any(b != a and all(map(float.__le__, b, a)) for b in within)
    }
    assert {figures(board) for board in data["front"]} == unbeaten
    for board in data["front"]:
        assert cli("analyze --json", board["file"]).json == {
            k: board[k] for k in board if k != "file"
        }
        assert not tidy_faults(snl.load(board["file"]))
    files = {
        Path(board["file"]).with_suffix(end) for board in data["front"] for end in (".json", ".pdf")
    }
    assert set(Path("snl-study/front").iterdir()) == files


def test_a_study_is_refused_under_other_rules_and_spares_edited_files(cli):
    file = Path(cli(f"{SMALL} --trials 1").json["front"][0]["file"])
    other = cli(f"{SMALL} --finish over --size 6x6")
    assert (other.status, other.out) == (2, "")
    assert 'size "5x5", not "6x6" and finish "exact", not "over"' in other.err
    file.write_text("mine")
    assert "already exists" in cli(f"{SMALL} --trials 1").err
    assert file.read_text() == "mine"


def test_a_study_of_format_1_opens(cli):
    Path("snl-study").mkdir()
    stored = Path(__file__).with_name("format-1.journal").read_bytes()
    Path("snl-study/study.journal").write_bytes(stored + b'{"op_code": 4, "half a rec')
    assert cli(f"{SMALL} --trials 3").json["trials"] == 3
    assert Path("snl-study/study.journal").read_bytes().startswith(stored)


def test_a_file_that_is_no_journal_is_left_alone(cli):
    Path("snl-study").mkdir()
    Path("snl-study/study.journal").write_text("Dear diary")
    assert "not a study's journal" in cli(SMALL).err
    assert Path("snl-study/study.journal").read_text() == "Dear diary"


def kill_a_worker_in_its_second_search(monkeypatch):
    search, calls = Worker.search, itertools.count()

    def dying(worker, job):
        if next(calls) == 1:
            read = worker._process.stdout.read
            monkeypatch.setattr(worker._process.stdout, "read", lambda n: worker.kill() or read(n))
        return search(worker, job)

    monkeypatch.setattr(Worker, "search", dying)


@pytest.mark.slow
def test_a_killed_worker_loses_one_trial(cli, monkeypatch):
    kill_a_worker_in_its_second_search(monkeypatch)
    assert cli(f"{SMALL} --trials 4 --workers 2").json["trials"] == 4
    assert sorted(trial.state for trial in journal().trials) == [TrialState.COMPLETE] * 4 + [
        TrialState.FAIL
    ]


@pytest.mark.slow
def test_ctrl_c_keeps_the_finished_trials():
    def press(doing, share):
        if share:
            signal.raise_signal(signal.SIGINT)

    study = optimizer.explore(minutes=(2, 4), size="5x5", trials=500, progress=press)
    states = [trial.state for trial in study.trials]
    assert 0 < states.count(TrialState.COMPLETE) < 500
    assert TrialState.RUNNING not in states


def test_a_range_out_of_reach(cli):
    outcome = cli("explore --size 4x4 --minutes 500:600 --trials 2 --json")
    assert (outcome.status, outcome.json["front"]) == (1, [])


@pytest.mark.parametrize(
    "flags", ["--minutes 9:5", "--minutes 5", "--minutes 0:nan", "--workers 0", "--ladders 45"]
)
def test_bad_options_make_no_study(cli, flags):
    assert cli(f"explore --minutes 5:9 {flags}").status == 2
    assert not os.listdir()


def test_ones_own_study_and_sampler():
    directions = ["minimize", "maximize", "minimize"]
    study = optuna.create_study(
        directions=directions, sampler=optuna.samplers.NSGAIISampler(seed=1)
    )
    assert optimizer.explore(study, minutes=(2, 4), size="5x5", snakes=3, trials=3) is study
    assert {len(trial.user_attrs["board"]["snakes"]) for trial in study.trials} == {3}
    with pytest.raises(snl.InputError, match="directions"):
        optimizer.explore(optuna.create_study(), minutes=(2, 4))


@pytest.mark.parametrize("layout", ["tidy", "free"])
def test_any_sampler_can_place_the_jumps(layout):
    def objective(trial):
        board = optimizer.suggest_board(trial, size="6x6", layout=layout, keep={2: 15})
        assert (len(board.ladders), len(board.snakes), board.ladders[2]) == (3, 4, 15)
        assert layout == "free" or not tidy_faults(board, [(2, 15)])
        return snl.analyze(board).length.mean

    study = optuna.create_study(sampler=optuna.samplers.RandomSampler(seed=1))
    study.optimize(objective, 30)
    assert len({json.dumps(trial.user_attrs["board"]) for trial in study.trials}) == 30
    assert objective(optuna.trial.FixedTrial(study.best_params)) == study.best_value


@pytest.mark.slow
@pytest.mark.parametrize("style", ["lively", "gentle"])
def test_a_study_keeps_to_its_style_and_its_specials(cli, style):
    line = "explore --size 6x6 --minutes 4:6 --trials 3 --seed 1 --until everyone --json"
    front = cli(f"{line} --style {style} --special 7:again").json["front"]
    assert front
    for data in front:
        board = board_from_dict(data["board"])
        assert (board.specials, style_faults(board, style)) == ({7: "again"}, [])
    assert f'style "{style}", not "plain"' in cli(f"{line} --special 7:again").err
    assert 'special ["7:again"], not []' in cli(f"{line} --style {style}").err
