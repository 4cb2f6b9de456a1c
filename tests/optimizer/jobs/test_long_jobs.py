"""Long jobs say how far they are, can be ended on the way, and keep little."""

import threading
from dataclasses import replace

import pytest

import optimizer
import snl
from objectives import Target, _batch
from optimizer.control import Control, Monitor, Resources
from optimizer.control._monitor import Cancelled
from optimizer.jobs import AnalyzeJob, CompareJob, SimulateJob, TuneJob
from optimizer.search import (
    DesignRequest,
    TuneRequest,
    _annealing,
    _params,
    find_board,
    warm_up,
)
from optimizer.search._evaluation import Evaluator
from snl.analysis import _solved
from snl.runtime import _progress
from snl.text import COMMAND_LINE


def test_an_analysis_is_cancelled_within_its_solve(classic, monkeypatch):
    monkeypatch.setattr(_progress, "_WORK", 1)
    heard = []

    def listen(doing, share):
        heard.append(doing.kind)
        if doing.kind == "solving":
            monitor.cancel()

    monitor = Monitor(listen)
    with pytest.raises(Cancelled):
        AnalyzeJob(classic).run(monitor)
    assert heard[-1] == "solving" and heard.count("solving") == 1


def test_one_block_of_games_reports_on_the_jobs_thread_and_is_played_the_same(classic, monkeypatch):
    job, heard = SimulateJob(classic, games=9_000, seed=1, threads=2), []
    whole = job.run(Monitor()).to_dict()
    monkeypatch.setattr(_progress, "_WORK", 500_000)
    monitor = Monitor(lambda doing, share: heard.append((doing, share, threading.get_ident())))
    assert job.run(monitor).to_dict() == whole
    shares = [share for doing, share, _ in heard if doing == "Playing games with 2 players"]
    assert len(shares) > 10 and shares == sorted(shares) and shares[-1] > 0.9
    assert {thread for *_, thread in heard} == {threading.get_ident()}


@pytest.mark.parametrize("report", [None, COMMAND_LINE], ids=["alone", "with a report"])
def test_a_comparison_counts_its_boards_and_lets_go_of_their_matrices(report, monkeypatch):
    monkeypatch.setattr(_solved, "_LIGHT_SQUARES", 15)
    boards = [snl.Board(16, {3: 9 + n}) for n in range(3)]
    heard = []
    job = CompareJob([(str(n), board) for n, board in enumerate(boards)], report)
    outcome = job.run(Monitor(lambda doing, share: heard.append((doing, share))))
    assert ("Board 3 of 3: working out the figures", 2 / 3) in heard
    assert (("Writing the report", 0.5) in heard) == bool(report)
    assert outcome.to_dict()["boards"] == [snl.analyze(board).to_dict() for board in boards]
    for _, analysis in outcome.boards[1:]:
        assert not vars(analysis.solved).keys() & {"chain", "solution", "duel"}


def test_costly_boards_are_evaluated_a_few_at_a_time_with_the_same_result(monkeypatch):
    request = {"size": "6x6", "minutes": 4, "effort": 0.01, "seed": 1}
    whole = optimizer.design(**request)
    monkeypatch.setattr(_annealing, "boards_between_stops", lambda *_: 7)
    pieced = optimizer.design(**request)
    assert (pieced.board, pieced.search.evaluations) == (whole.board, whole.search.evaluations)


def test_a_design_stops_after_one_costly_board_for_each_stage(monkeypatch):
    monitor, sizes, evaluate = Monitor(), [], Evaluator.evaluate

    def stopping(self, batch, *parents):
        monitor.stop()
        sizes.append(len(batch))
        return evaluate(self, batch, *parents)

    monkeypatch.setattr(Evaluator, "evaluate", stopping)
    monkeypatch.setattr(_params, "_COST_AT_ONCE", 1)
    found = find_board(DesignRequest.of(minutes=9, seed=1), Control(Resources(), monitor))
    assert found.winnable and set(sizes) == {1} and len(sizes) < 16


@pytest.mark.parametrize("search", ["design", "tune"])
def test_a_search_stops_within_one_boards_sums(search, classic, monkeypatch):
    heard, solved, moments_of = [], [], _batch.moments_of
    monitor = Monitor(lambda doing, _: heard.append(doing.kind))

    def stopping(tables, *args, **options):
        monitor.stop()
        solved.append(moments_of(tables, *args, **options))
        return solved[-1]

    warm_up(False, replace(classic, specials={12: "again"}))
    monkeypatch.setattr(_batch, "moments_of", stopping)
    monkeypatch.setattr(_progress, "_WORK", 1)
    # No sweep plays this rule with this square.
    request = {"length": 39, "rules": snl.Rules(three_sixes="cancel"), "threads": 1}
    if search == "design":
        asked = DesignRequest.of(seed=1, specials={12: "again"}, **request)
        found = find_board(asked, Control(Resources(), monitor))
    else:
        board = replace(classic, specials={12: "again"})
        found = TuneJob(TuneRequest.of(board, **request)).run(monitor).result.analysis
    assert monitor.stopped and not solved and found.winnable
    assert heard[-1] == "finishing"


def test_a_tuning_reports_within_one_round_and_stops_after_one_costly_board(classic, monkeypatch):
    sizes, miss_within = [], Target.miss_within

    def counting(target, batch, tolerance):
        sizes.append(len(batch))
        return miss_within(target, batch, tolerance)

    def listen(_, share):
        if share:
            monitor.stop()

    monkeypatch.setattr(Target, "miss_within", counting)
    monkeypatch.setattr(_params, "_COST_AT_ONCE", 1)
    monitor = Monitor(listen)
    result = TuneJob(TuneRequest.of(classic, minutes=2, threads=1)).run(monitor).result
    assert result.interrupted and set(sizes) == {1} and len(sizes) < 100
