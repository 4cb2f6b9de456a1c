"""What differs on Windows. The system is mocked, so these run anywhere."""

import asyncio
import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import snl
from optimizer.control import run_module
from optimizer.studies._worker import Worker
from optimizer.web.server._workers import Pool
from tests.optimizer.cli.test_ending_early import DESIGN, EXPLORE, TUNE, hold_open, old_files

NEW_GROUP = 0x200


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Only our own modules are told, since the libraries would then call the system."""
    fake = SimpleNamespace(**vars(sys) | {"platform": "win32"})
    for module in ("optimizer.cli._main", "optimizer.control._processes", "snl.files._placing"):
        monkeypatch.setattr(f"{module}.sys", fake)
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", NEW_GROUP, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))


def boards(*paths):
    for path in paths:
        snl.save(snl.Board(16, name=Path(path).stem), path)


def test_patterns_name_boards(cli, windows):
    boards("b.json", "a.json", "a[1].json", "a1.json", "~draft.txt")
    found = cli("compare ?.json classic a[1].json ~draft.txt --json").json["boards"]
    assert [each["board"]["name"].lower() for each in found] == [
        *("a", "b", "classic", "a[1]", "~draft")
    ]
    assert cli("analyze b*.json --json").json["board"]["name"] == "b"
    assert "*.json matches 4 files" in cli("analyze *.json").err
    assert "*.csv" in cli("compare *.csv").err


def test_a_tilde_is_the_home_folder(cli, windows):
    boards("home/a.json")
    Path("home/words.txt").write_text("3: cat\n")
    data = cli("export ~/a.json --labels ~/w*.txt --out ~/a.svg --json").json
    assert (data["board"]["labels"], Path("home/a.svg").exists()) == ({"3": "cat"}, True)


@pytest.mark.parametrize("name", ["*", "~Who?", "~"])
def test_a_title_stays_text(cli, windows, name):
    boards("a.json")
    data = cli(f"{DESIGN} --json --out ~/b --name", name).json
    assert (data["board"]["name"], data["out"]) == (name, str(Path("home/b").absolute()))


@pytest.mark.skipif(sys.platform == "win32", reason="there the command expands them")
def test_elsewhere_a_quoted_pattern_is_a_name(cli):
    boards("a.json")
    assert cli("compare *.json").status == 2


@pytest.mark.parametrize(
    "start",
    [
        Worker,
        lambda: run_module("optimizer.search._warm_up"),
        lambda: asyncio.run(Pool("desk", 1)._start()),
    ],
)
def test_no_worker_hears_ctrl_c(windows, monkeypatch, start):
    def popen(*_, **settings):
        raise LookupError(settings.get("creationflags"), settings.get("process_group"))

    monkeypatch.setattr(subprocess, "Popen", popen)
    with pytest.raises(LookupError) as started:
        start()
    assert started.value.args == (NEW_GROUP, None)


@pytest.mark.parametrize(
    ("line", "held"),
    [(DESIGN, "board.pdf"), (TUNE, "changes.pdf"), (EXPLORE, "front/board-3.pdf")],
)
@pytest.mark.parametrize("read_only", [False, True])
def test_a_file_held_open_is_refused_before_any_work(
    cli, windows, monkeypatch, line, held, read_only
):
    old_files("d", [held])
    if read_only:
        monkeypatch.setattr(os, "access", lambda path, _: Path(path) != Path("d", held))
    else:
        hold_open(monkeypatch, Path("d", held))
    monkeypatch.setattr("optimizer.control.Control.running", lambda _: pytest.fail("it searched"))
    outcome = cli(f"{line} --out d --force")
    assert outcome.status == 2
    assert outcome.err.startswith(f"Error: cannot replace {Path('d', held)}: it is probably open")


def test_a_forbidden_folder_is_tried_once(cli, monkeypatch):
    """Windows' `os.access` calls such a folder writable, so `tempfile` goes on to other names."""
    tries, open_file = [], os.open

    def forbid(path, *more, **keywords):
        if "locked" not in str(path):
            return open_file(path, *more, **keywords)
        tries.append(path)
        assert len(tries) < 5
        raise PermissionError(errno.EACCES, "Access is denied")

    Path("locked").mkdir()
    monkeypatch.setattr(os, "open", forbid)
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    outcome = cli(f"{DESIGN} --out locked")
    assert (outcome.status, len(tries)) == (2, 1)
    assert outcome.err == f"Error: cannot write {Path('locked/board.json')}: Access is denied\n"
