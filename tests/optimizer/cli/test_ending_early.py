"""What a command leaves, and says, when Ctrl-C or the disk ends it."""

import errno
import itertools
import json
import os
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import optimizer
import snl
from optimizer.reports import board_report_names
from optimizer.search._designing import _Designer
from snl.drawing import render

DESIGN = "design --objective target --size 5x5"
TUNE = "tune classic --minutes 7"
EXPLORE = "explore --size 5x5 --minutes 2:4 --seed 1"
DESIGNED = ["board.json", "board.pdf", *board_report_names(1)]


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def old_files(folder, names):
    for name in names:
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(f"old {name}")
    return contents(folder)


def failing(function, error, after=0, times=None):
    """`function`, but for the calls that follow the first `after`."""
    calls = itertools.count(-after)

    def call(*arguments, **keywords):
        if 0 <= next(calls) < (times or sys.maxsize):
            raise error
        return function(*arguments, **keywords)

    return call


def fill_disk(monkeypatch, after=0):
    full = OSError(errno.ENOSPC, "No space left on device")
    monkeypatch.setattr(os, "fsync", failing(os.fsync, full, after))


def hold_open(monkeypatch, held):
    """As a viewer does on Windows: the file can be neither moved, replaced nor removed."""

    def guarded(function):
        def call(*paths, **keywords):
            if os.path.realpath(held) in map(os.path.realpath, paths):
                raise PermissionError(errno.EACCES, "Access is denied")
            return function(*paths, **keywords)

        return call

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))


@pytest.fixture
def stopped(cli, capsys, monkeypatch):
    """Presses Ctrl-C in a job's drawing, and gives standard error."""

    def invoke(job, line, *more, after=0):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(f"optimizer.jobs.{job}.render", failing(render, KeyboardInterrupt, after))
            cli(line, *more)
        out, err = capsys.readouterr()
        assert not out
        return err

    return invoke


def follow(cli, err):
    for line in err.splitlines():
        if line.startswith("  snl "):
            assert cli("", *shlex.split(line)[1:]).status == 0


def test_the_commands_offered_after_ctrl_c_make_the_missing_files(cli, stopped):
    line = f"{DESIGN} --seed 1 --paper letter --kit --json --out"
    old_files("my board", DESIGNED)
    err = stopped("_design", line, "my board", "--force")
    assert "Saved board.json in my board" in err
    assert list(contents("my board")) == ["board.json"]
    follow(cli, err)
    cli(line, "whole")
    assert contents("my board").keys() == contents("whole").keys()
    assert contents("my board")["board.pdf"] == contents("whole")["board.pdf"]


@pytest.mark.slow
def test_a_set_stopped_in_its_second_drawing(cli, stopped):
    line = f"{DESIGN} --count 4"
    err = stopped("_design", line, after=1)
    assert "Saved 1/board.json, 2/board.json and 3 more files in snl-board" in err
    assert "export snl-board/2/board.json --out snl-board/2/board.pdf\n" in err
    before = contents("snl-board")
    assert cli(line, *shlex.split(err.partition("your command:")[2])).status == 0
    assert before.items() < contents("snl-board").items()
    assert Path("snl-board/boards.pdf").exists()


def test_an_error_in_the_middle_of_a_set_keeps_the_boards_so_far(cli, monkeypatch):
    monkeypatch.setattr(_Designer, "design", failing(_Designer.design, MemoryError, after=2))
    outcome = cli(f"{DESIGN} --count 3 --json")
    assert (outcome.status, outcome.out) == (2, "")
    assert "Saved 1/board.json and 2/board.json in snl-saved" in outcome.err
    assert snl.load("snl-saved/2/board.json").squares == 25


def test_tuning_stopped_before_the_changes_are_drawn(stopped):
    err = stopped("_tune", TUNE, after=1)
    assert err.splitlines() == [
        "Saved board.json and board.pdf in snl-tuned",
        "To make everything again, with changes.pdf, add this to your command: "
        "--out snl-tuned --force",
    ]
    in_place = stopped("_tune", "tune snl-tuned/board.json --minutes 8 --out snl-tuned --force")
    assert "snl export" in in_place and "again" not in in_place


def test_a_study_stopped_while_it_draws(stopped):
    assert "The same command resumes it" in stopped("_explore", f"{EXPLORE} --trials 1")
    assert list(contents("snl-study")) == ["study.journal"]


@pytest.mark.parametrize(
    ("module", "line", "saved"),
    [
        ("_design", DESIGN, "board.json and board.pdf in snl-board"),
        ("_export", "export trivial --out d/b.svg", "b.svg in d"),
    ],
)
def test_an_error_in_printing_the_result(cli, monkeypatch, module, line, saved):
    monkeypatch.setattr(f"optimizer.cli.{module}.print_json", failing(print, MemoryError))
    assert cli(f"{line} --json").err.splitlines()[:-1] == [f"Saved {saved}"]


def test_ctrl_c_that_the_compiler_swallows(cli, capsys, monkeypatch):
    def swallow(*_):
        sys.unraisablehook(SimpleNamespace(exc_type=KeyboardInterrupt))
        raise SystemExit

    said = []
    monkeypatch.setattr(sys, "unraisablehook", lambda _: said.append(capsys.readouterr().err))
    monkeypatch.setattr("optimizer.jobs._design.render", swallow)
    with pytest.raises(SystemExit):
        cli(DESIGN)
    assert "Saved board.json in snl-board" in said[0]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("line", "names"),
    [
        (DESIGN, DESIGNED),
        (TUNE, ["board.json", "changes.pdf", "board.pdf"]),
        (f"{DESIGN} --count 2", ["1/board.json", "1/board.pdf", "2/board.json", "boards.pdf"]),
    ],
)
def test_a_pdf_held_open_leaves_the_old_files_and_the_new_board(cli, monkeypatch, line, names):
    before = old_files("d", names)
    hold_open(monkeypatch, held := Path("d", [name for name in names if ".pdf" in name][-1]))
    outcome = cli(f"{line} --out d --force --json")
    assert (outcome.status, outcome.out, contents("d")) == (2, "", before)
    assert outcome.err.splitlines()[-1].startswith(f"Error: cannot replace {held}: it is probably")
    assert sorted(contents("snl-saved")) == [name for name in names if name.endswith(".json")]
    follow(cli, outcome.err)
    assert Path("snl-saved", names[0]).with_suffix(".pdf").exists()


@pytest.mark.parametrize("moves", range(4))
def test_ctrl_c_while_the_files_change_places(cli, monkeypatch, moves):
    before = old_files("d", ["board.json", "board.pdf", "changes.pdf"])
    monkeypatch.setattr(os, "replace", failing(os.replace, KeyboardInterrupt, moves, times=1))
    with pytest.raises(KeyboardInterrupt):
        cli(f"{TUNE} --out d --force")
    assert (contents("d"), list(contents("snl-saved"))) == (before, ["board.json"])


def test_a_disk_that_fills_after_the_board(cli, monkeypatch):
    old_files("d", DESIGNED)
    fill_disk(monkeypatch, after=3)
    outcome = cli(f"{DESIGN} --out d --force")
    assert (outcome.status, list(contents("d"))) == (2, ["board.json"])
    assert "snl export d/board.json" in outcome.err and "No space left" in outcome.err


def test_a_board_that_no_disk_takes_is_printed(cli, monkeypatch):
    before = old_files("d", DESIGNED)
    board = cli(f"{DESIGN} --seed 1 --name Größe --json").json["board"]
    fill_disk(monkeypatch)
    outcome = cli(f"{DESIGN} --seed 1 --name Größe --json --out d --force")
    assert (outcome.status, outcome.out, contents("d")) == (2, "", before)
    assert json.loads(outcome.err.splitlines()[1]) == board


def test_a_report_is_replaced_whole_or_not_at_all(cli, monkeypatch):
    before = old_files("d", board_report_names(1))
    fill_disk(monkeypatch, after=3)
    assert (cli("analyze trivial --out d --force").status, contents("d")) == (2, before)


def test_a_report_from_python_is_too(tmp_path, monkeypatch):
    before = old_files(tmp_path, board_report_names(1))
    hold_open(monkeypatch, tmp_path / "odds.svg")
    with pytest.raises(snl.InputError, match="open in another program"):
        optimizer.report(snl.Board(16), tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_a_front_is_too(cli, monkeypatch):
    pdf = Path(cli(f"{EXPLORE} --trials 1 --json").json["front"][0]["file"]).with_suffix(".pdf")
    hold_open(monkeypatch, pdf)
    before = contents("snl-study")
    outcome = cli(f"{EXPLORE} --trials 2")
    assert outcome.status == 2 and "keeps its finished trials" in outcome.err
    changed = {name for name, _ in contents("snl-study").items() ^ before.items()}
    assert changed == {"study.journal", ".snl-written.json"}


def test_force_leaves_the_files_that_the_command_does_not_write(cli):
    before = old_files("d", ["board.json", "board.pdf", "report.html"])
    cli(f"{TUNE} --out d --force")
    kept = {name for name, data in before.items() if contents("d")[name] == data}
    assert kept == {"report.html"}


def test_links_are_written_through(cli):
    Path("d").mkdir()
    for name in old_files("shared", ["board.json", "board.pdf"]):
        Path("d", name).symlink_to(Path("..", "shared", name))
    cli(f"{TUNE} --out d --force")
    assert contents("shared").items() < contents("d").items()
    assert Path("d/board.pdf").is_symlink()


def test_force_leaves_nothing_that_tells_of_the_board_that_it_replaces(cli):
    assert cli(f"{DESIGN} --out ours").status == 0
    Path("ours/notes.txt").write_text("mine")
    assert cli(f"{TUNE} --out ours --force").status == 0
    assert {*contents("ours")} == {"board.json", "board.pdf", "changes.pdf", "notes.txt"}
    assert cli(f"{DESIGN} --out ours --force").status == 0
    assert {*contents("ours")} == {*DESIGNED, "notes.txt"}


@pytest.mark.parametrize("flags", ["", "--count 2"])
def test_a_save_that_fails_leaves_no_empty_folder(cli, monkeypatch, flags):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    outcome = cli(f"{DESIGN} {flags}")
    assert outcome.status == 2 and '"ladders"' in outcome.err and os.listdir() == []
