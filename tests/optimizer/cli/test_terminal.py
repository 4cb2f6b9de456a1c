"""Progress on standard error, and tables on an old console."""

import io
import re
import sys
import threading

import pytest

from optimizer.cli import _options, _status
from optimizer.cli._printing import print_result, print_table, working
from optimizer.jobs import _export
from optimizer.jobs._export import ExportOutcome
from optimizer.jobs._figures import AnalyzeOutcome
from optimizer.reports import Table
from snl.analysis import _analysis
from snl.text import Message


class Stream(io.StringIO):
    """It can be waited on, as one long kernel would keep a command waiting."""

    encoding = "utf-8"

    def __init__(self, terminal=False):
        super().__init__()
        self.isatty, self.written = lambda: terminal, threading.Condition()

    def write(self, text):
        with self.written:
            self.written.notify_all()
            return super().write(text)

    def wait_for(self, pattern):
        begin = len(self.getvalue())
        with self.written:
            found = self.written.wait_for(lambda: re.search(pattern, self.getvalue()[begin:]), 20)
        assert found, self.getvalue()


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    for name in ("_PATIENCE", "_LOG_EVERY", "_TICK"):
        monkeypatch.setattr(_status, name, 0.01)
    monkeypatch.setenv("TERM", "xterm")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("line", "owner", "name", "doing"),
    [
        ("analyze classic", _analysis, "shortest_game", "Working out the figures"),
        ("compare classic", _analysis, "shortest_game", "Board 1 of 1: working out the figures"),
        ("compare classic", _options, "take_board", "Working"),
        ("simulate classic --games 9", _analysis, "shortest_game", "Playing games with 2 players"),
        ("export trivial --out a.svg", _export, "render", "(Working|Drawing)"),
        # These two are called when the job is over.
        ("analyze classic", AnalyzeOutcome, "to_dict", "Working out the figures"),
        ("export trivial --out a.svg", ExportOutcome, "to_dict", "Working out the figures"),
    ],
)
def test_lines_keep_coming_during_one_long_step(line, owner, name, doing, cli, monkeypatch):
    errors, step, waits = Stream(), getattr(owner, name), [f"({doing}, \\d+ s so far\n){{2}}"]

    def slow(*args):
        while waits:
            errors.wait_for(waits.pop())
        return step(*args)

    monkeypatch.setattr(owner, name, slow)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", errors)
        threads = {thread for thread in threading.enumerate() if thread.daemon}
        assert cli(f"{line} --json").json and not waits
    assert {thread for thread in threading.enumerate() if thread.daemon} <= threads


def test_a_line_has_the_share_that_is_done(monkeypatch):
    monkeypatch.setattr(sys, "stderr", errors := Stream())
    with working() as progress:
        progress(Message("drawing"), 0.25)
        errors.wait_for(r"Drawing \(25%\), \d+ s so far\n")


def test_a_bar_appears_by_itself_and_is_erased_before_a_result(monkeypatch):
    screen = Stream(terminal=True)
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stderr", screen)
    with working():
        screen.wait_for("Working")
        print_result("The result")
    assert "\x1b[2KThe result\n" in screen.getvalue()


@pytest.mark.parametrize("legacy", [False, True])
def test_a_table_is_bold_only_where_the_console_reads_escapes(legacy, monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: legacy)
    monkeypatch.setattr(sys, "stdout", screen := Stream(terminal=True))
    print_table(Table(["Turns", "exact"], [["mean", "39.6"]]))
    assert "Turns" in screen.getvalue() and ("\x1b" in screen.getvalue()) != legacy
