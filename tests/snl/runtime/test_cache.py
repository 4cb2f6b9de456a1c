"""The kernels' cache never runs old code, and never stops a run."""

import errno
import os
import sys
import tempfile
from pathlib import Path

import numba
import pytest

from snl.runtime import on_compile

posix = pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")

SOURCES = {
    "far": """
from typing import NamedTuple
import numpy as np
from snl.runtime import step
IMPORTED, DOTTED, DEEP, DEFAULT, INNER, CLOSED = 1, 2, 3, 4, 5, 6
TABLE = np.full(2000, 7)
class Given(NamedTuple):
    left: int; right: int
class Made(NamedTuple):
    first: int; second: int
@step
def deepest():
    return 8 + DEEP
""",
    "near": """
from far import CLOSED, DEFAULT, INNER, deepest
from snl.runtime import step
def adding(number):
    return step(lambda: number)
closed = adding(CLOSED)
@step
def middle(more=DEFAULT):
    def inner():
        return INNER
    return deepest() + more + inner() + closed()
""",
    "main": """
import far
from far import IMPORTED, TABLE, Given, Made
from near import middle
from snl.runtime import kernel
@kernel
def ask(given):
    made = Made(0, 10).first
    return 9 + IMPORTED + far.DOTTED + TABLE[1000] + given.left + made + middle() + OWN
OWN = 11
""",
}
ANSWER = 56


class Project:
    """A kernel in three files. Each run imports them afresh, as a new process would."""

    def __init__(self, folder):
        self.folder = folder

    def edit(self, name, old, new):
        path = self.folder / f"{name}.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def load(self):
        self.forget()
        main = __import__("main")
        return lambda: main.ask(main.Given(0, 10))

    def run(self, ask=None):
        """The answer, and whether it had to be compiled."""
        ask, compiled = ask or self.load(), []
        with on_compile(lambda: compiled.append(True)):
            return ask(), bool(compiled)

    def forget(self):
        for name in SOURCES:
            sys.modules.pop(name, None)

    def cached(self):
        files = list(self.folder.parent.rglob("*.nb[ic]"))
        assert files
        return files


@pytest.fixture
def project(tmp_path, monkeypatch):
    project = Project(tmp_path / "project")
    for name in ("project", "temporary", "home"):
        (tmp_path / name).mkdir()
    for name, source in SOURCES.items():
        (project.folder / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(project.folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    yield project
    project.forget()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "old", "new", "gain"),
    [
        pytest.param("main", "return 9", "return 8", -1, id="the kernel"),
        pytest.param("main", "OWN = 11", "OWN = 12", 1, id="a constant below it"),
        pytest.param("far", "= 1, 2", "= 0, 2", -1, id="an imported constant"),
        pytest.param("far", "1, 2,", "1, 0,", -2, id="a module's attribute"),
        pytest.param("far", "2, 3,", "2, 0,", -3, id="a constant of a step of a step"),
        pytest.param("far", "3, 4,", "3, 0,", -4, id="a default"),
        pytest.param("far", "4, 5,", "4, 0,", -5, id="a constant of an inner function"),
        pytest.param("far", "5, 6", "5, 0", -6, id="a closure"),
        pytest.param("far", "7)", "7); TABLE[1000] = 0", -7, id="the middle of an array"),
        pytest.param("far", "8 + DEEP", "8 - DEEP", -6, id="a step of a step"),
        pytest.param("far", "left: int; right", "right: int; left", 10, id="an argument's fields"),
        pytest.param("far", "first: int; second", "second: int; first", 10, id="a tuple's fields"),
    ],
)
def test_a_change_to_anything_that_a_kernel_freezes_in_is_seen(project, name, old, new, gain):
    assert project.run() == (ANSWER, True)
    project.edit(name, old, new)
    assert project.run() == (ANSWER + gain, True)
    assert project.run() == (ANSWER + gain, False)


def test_other_changes_cost_no_compiling(project):
    project.run()
    project.edit("main", "import far", "# A remark.\nimport far\nUNUSED = 1")
    assert project.run() == (ANSWER, False)


def test_old_versions_of_a_kernel_do_not_pile_up(project):
    project.run()
    before = project.cached()
    project.edit("far", "8 + DEEP", "8 - DEEP")
    project.edit("near", "+ more", "- more")
    project.run()
    assert project.cached() == before


def test_a_process_that_began_before_an_edit_does_not_pass_its_code_off_as_new(project):
    early = project.load()
    project.edit("far", "8 + DEEP", "8 - DEEP")
    assert project.run(early) == (ANSWER, True)
    assert project.run() == (ANSWER - 6, True)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: bytes(len(data)), id="zeros"),
        pytest.param(lambda data: data.replace(b"ask", b"asp", 1), id="one byte"),
    ],
)
def test_a_damaged_file_is_replaced(project, damage):
    project.run()
    for file in project.cached():
        file.write_bytes(damage(file.read_bytes()))
    assert [project.run(), project.run()] == [(ANSWER, True), (ANSWER, False)]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failed_write_stops_nothing_and_leaves_no_old_code_in_use(project, monkeypatch, code):
    def replace(source, target, real=os.replace):
        if str(target).endswith(".nbc"):
            raise OSError(code, os.strerror(code))
        real(source, target)

    project.run()
    before = project.cached()
    project.edit("main", "return 9", "return 8")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        assert project.run() == (ANSWER - 1, True)
    assert project.cached() == before and not list(project.folder.rglob("*.tmp"))
    assert project.run() == (ANSWER - 1, True)


@posix
@pytest.mark.parametrize(
    ("blocked", "used"),
    [
        ([], "project"),
        (["project/__pycache__"], "home"),
        (["project/__pycache__", "home"], "temporary"),
    ],
)
def test_the_first_folder_that_can_be_written_is_used(project, tmp_path, blocked, used):
    ask = project.load()
    for name in blocked:  # A file in a folder's place stops even root.
        if (tmp_path / name).exists():
            (tmp_path / name).rmdir()
        (tmp_path / name).touch()
    assert [project.run(ask), project.run()] == [(ANSWER, True), (ANSWER, False)]
    assert {file.relative_to(tmp_path).parts[0] for file in project.cached()} == {used}


def test_a_folder_that_is_named_takes_the_place_of_the_usual_ones(project, tmp_path, monkeypatch):
    project.run()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "named"))
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "named"))
    assert [project.run(), project.run()] == [(ANSWER, True), (ANSWER, False)]
    assert list((tmp_path / "named").rglob("*.nbc"))


def test_no_folder_is_tried_with_tempfile_which_on_windows_would_keep_trying(project, monkeypatch):
    for name in ("TemporaryFile", "NamedTemporaryFile", "mkstemp"):
        monkeypatch.setattr(tempfile, name, lambda **_: pytest.fail("tempfile was used"))
    assert project.run() == (ANSWER, True)


@posix
@pytest.mark.parametrize("kind", ["private", "open to others", "a link"])
def test_only_a_private_temporary_folder_is_trusted(project, tmp_path, kind):
    (tmp_path / "home").rmdir()
    for name in ("home", "project/__pycache__"):
        (tmp_path / name).touch()
    project.run()
    folder = Path(tempfile.gettempdir(), f"snl-designer-{os.getuid()}")
    assert folder.stat().st_mode & 0o777 == 0o700
    if kind == "open to others":
        folder.chmod(0o777)
    elif kind == "a link":
        folder.symlink_to(folder.rename(tmp_path / "elsewhere"))
    assert project.run() == (ANSWER, kind != "private")
