"""What holds for every job, so that any front can run it."""

import fnmatch
import itertools
import json
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import optuna
import pytest

import snl
from optimizer.control import Monitor
from optimizer.control._monitor import Cancelled
from optimizer.jobs import (
    AnalyzeJob,
    CompareJob,
    DesignJob,
    ExploreJob,
    ExportJob,
    Job,
    SimulateJob,
    SurveyJob,
    TuneJob,
)
from optimizer.search import DesignRequest, TuneRequest
from optimizer.studies import DIRECTIONS, Plan, quiet_optuna, sampler_for
from snl.drawing import Drawing
from snl.text import COMMAND_LINE, Terms
from tests.oracles import tidy_faults

CLASSIC, TRIVIAL = snl.load("classic"), snl.load("trivial")
SMALL = {"size": "5x5", "minutes": 3, "effort": 0.05, "seed": 1}
SMALL_FLAGS = "--size 5x5 --minutes 3 --effort 0.05 --seed 1"


def study():
    return nullcontext(optuna.create_study(directions=DIRECTIONS, sampler=sampler_for(1, 0)))


JOBS = {
    f"design {SMALL_FLAGS} --out out": DesignJob(
        DesignRequest.of(**SMALL), Drawing(), COMMAND_LINE
    ),
    f"design {SMALL_FLAGS} --count 2": DesignJob(DesignRequest.of(count=2, **SMALL), Drawing()),
    "tune classic --minutes 7": TuneJob(TuneRequest.of(CLASSIC, minutes=7), Drawing()),
    "analyze classic --after 2 --out out": AnalyzeJob(CLASSIC, "classic", 2, COMMAND_LINE),
    "compare classic trivial": CompareJob([("classic", CLASSIC), ("trivial", TRIVIAL)]),
    "simulate classic --games 900 --seed 1": SimulateJob(CLASSIC, 900, 1),
    "export classic --out b.svg": ExportJob(CLASSIC, "b.svg"),
    "survey --seed 1": SurveyJob(1),
    "explore --size 5x5 --minutes 2:4 --trials 1 --seed 1": ExploreJob(
        Plan.of(size="5x5", minutes="2:4", trials=1, seed=1), study, Drawing()
    ),
}


@pytest.fixture(autouse=True)
def quiet():
    with quiet_optuna():
        yield


def comparable(data):
    """JSON without the clock, and without where a front put the files."""
    text = json.dumps(data, allow_nan=False)
    ignored = ("seconds", "out", "file")
    return json.loads(
        text, object_pairs_hook=lambda pairs: [p for p in pairs if p[0] not in ignored]
    )


def test_every_job_is_tried():
    assert {type(job) for job in JOBS.values()} == set(Job.__subclasses__())


@pytest.mark.sweep
@pytest.mark.parametrize("line", JOBS)
def test_a_job_gives_what_its_command_does_and_touches_nothing(line, cli, capsys, monkeypatch):
    job, progress, delivered = JOBS[line], [], {}
    monitor = Monitor(lambda doing, share: progress.append(share), on_file=delivered.update)
    with monkeypatch.context() as patch:
        patch.setattr(signal, "signal", lambda *_: pytest.fail("a job handled a signal"))
        outcome = job.run(monitor)
    assert (os.listdir(), *capsys.readouterr()) == ([], "", "")
    assert progress and all(0 <= share <= 1 for share in progress)
    assert delivered == outcome.files
    assert all(any(fnmatch.fnmatch(made, name) for name in job.file_names) for made in delivered)
    assert bool(delivered) == bool(job.file_names)

    printed = cli(f"{line} --json").json
    assert comparable(printed) == comparable(outcome.to_dict())
    folder = Path("." if isinstance(job, ExportJob) else printed.get("out", "."))
    assert {name: (folder / name).read_bytes() for name in delivered} == delivered


@pytest.mark.parametrize("line", JOBS)
def test_a_cancelled_job_ends_without_files(line):
    monitor = Monitor(lambda *_: monitor.cancel(), on_file=lambda files: pytest.fail(str([*files])))
    with pytest.raises(Cancelled):
        JOBS[line].run(monitor)


def test_another_thread_cancels_a_search_that_would_take_hours():
    searching = threading.Event()
    monitor = Monitor(on_board=lambda _: searching.set())
    with ThreadPoolExecutor() as pool:
        running = pool.submit(DesignJob(DesignRequest.of(effort=10_000)).run, monitor)
        assert searching.wait(120)
        monitor.cancel()
        assert isinstance(running.exception(120), Cancelled)


def test_the_best_board_so_far_improves_and_watching_changes_nothing():
    job, boards = DesignJob(DesignRequest.of(minutes=9, effort=0.1, seed=1, name="Mine")), []
    (result,) = job.run(Monitor(on_board=boards.append)).results
    assert result.board == job.run(Monitor()).results[0].board
    assert len(boards) > 3 and all(a != b for a, b in itertools.pairwise(boards))
    assert all(board.name == "Mine" and not tidy_faults(board) for board in boards)
    assert boards[-1].jumps == result.board.jumps
    assert snl.analyze(boards[0]).thrill < result.analysis.thrill


def test_stopping_keeps_the_board_that_was_last_shown_and_draws_it():
    def stop_while_improving(doing, share):
        if doing.kind == "board_of_set" and doing.fields["doing"].kind == "improving":
            monitor.stop()

    boards = []
    monitor = Monitor(stop_while_improving, boards.append)
    outcome = DesignJob(DesignRequest.of(count=3, minutes=9, seed=1), Drawing()).run(monitor)
    (result,) = outcome.results
    assert (result.interrupted, result.met, outcome.answered) == (True, True, False)
    assert snl.load(outcome.files["1/board.json"]).jumps == boards[-1].jumps
    assert list(outcome.files) == ["1/board.json", "1/board.pdf", "boards.pdf"]


def test_tuning_shows_its_nearest_board_on_the_way():
    boards, request = [], TuneRequest.of(CLASSIC, max_minutes=10)
    result = TuneJob(request).run(Monitor(on_board=boards.append)).result
    changes = [len(board.jumps.items() ^ CLASSIC.jumps.items()) for board in boards]
    assert (boards[-1], len(boards)) == (result.board, len(result.changes))
    assert 0 < changes[0] < changes[-1]
    assert not result.interrupted


def test_a_board_is_delivered_before_its_drawing_can_fail(cli, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("optimizer.jobs._design.render", interrupted)
    with pytest.raises(KeyboardInterrupt):
        cli(f"design {SMALL_FLAGS}")
    assert os.listdir("snl-board") == ["board.json"]


def test_a_report_is_in_the_terms_of_the_front_that_asked():
    stuck = snl.Board(20, rules=snl.Rules(dice="2d6"))
    terms = Terms(lambda name, value: f"{value} under {name.title()}")
    page = AnalyzeJob(stuck, "Stuck", report=terms).run(Monitor()).files["report.html"]
    assert b"try bounce under Finish" in page


@pytest.mark.slow
def test_jobs_side_by_side_give_what_each_gives_alone():
    """Reports and boards set matplotlib's global settings differently."""
    jobs = [AnalyzeJob(snl.Board(16, {2: 9}), "Small", report=COMMAND_LINE)]
    jobs += [ExportJob(snl.Board(16, {3: 9}, {14: 5}), f"b.{kind}") for kind in ("svg", "pdf")] * 3
    alone = [job.run(Monitor()).files for job in jobs]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda job: job.run(Monitor()).files, jobs * 3))
    assert together == alone * 3
