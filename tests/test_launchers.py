"""The two files to double-click, on a PATH that has only made-up Pythons."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HOME = Path(__file__).parents[1]
MAC, WINDOWS = HOME / "Start on Mac.command", HOME / "Start on Windows.bat"
WAITS = "Press Return to close"
RUN = "import os, sys; print(os.environ['WHICH'], os.getcwd(), sys.argv[1:]); sys.exit({})"

posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "My games (new) & more"
    folder.mkdir()
    shutil.copy(MAC, folder)
    (folder / "run.py").write_text(RUN.format(0))
    return folder


def program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path.parent


def python(path, version, machine="arm64"):
    """The real Python, which answers a `-c` as if it had this version, on a Mac."""
    real = shlex.quote(sys.executable)
    mac = f"import platform, sys; sys.platform = 'darwin'; platform.machine = lambda: '{machine}'"
    check = f'exec {real} -c "{mac}; sys.version_info = {version}; $2"'
    return program(path, f'[ "$1" = -c ] && {check}\nWHICH="$0" exec {real} "$@"')


def start(folder, *path):
    environment = os.environ | {"PATH": os.pathsep.join(map(str, path))}
    return subprocess.run(
        [folder / MAC.name], cwd="/", env=environment, input="\n", capture_output=True, text=True
    )


@posix
@pytest.mark.parametrize("name", ["python3", "python3.11", "python"])
def test_it_passes_an_old_python_and_runs_the_page_from_its_own_folder(folder, tmp_path, name):
    old = python(tmp_path / "old/python3", (3, 10, 9))
    new = python(tmp_path / "new one" / name, (3, 11, 0))
    done = start(folder, old, new)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"{new / name} {folder.resolve()} ['web']\n"


@posix
@pytest.mark.parametrize(("machine", "chosen"), [("x86_64", "earlier"), ("arm64", "latest")])
def test_an_intel_mac_passes_a_python_that_has_no_numba(folder, tmp_path, machine, chosen):
    latest = python(tmp_path / "latest/python3", (3, 14, 0), machine)
    earlier = python(tmp_path / "earlier/python3", (3, 13, 5), machine)
    assert start(folder, latest, earlier).stdout.startswith(str(tmp_path / chosen))


@posix
def test_without_a_python_it_says_where_to_get_one_and_leaves_the_stub_alone(folder, tmp_path):
    program(tmp_path / "apple/xcode-select", "exit 2")
    apple = program(tmp_path / "apple/python3", f": > '{tmp_path}/dialog'; exit 1")
    done = start(folder, apple, python(tmp_path / "old/python3", (3, 9, 6)))
    assert (done.returncode, done.stderr) == (1, "")
    assert "python.org/downloads" in done.stdout and WAITS in done.stdout
    assert not (tmp_path / "dialog").exists()


@posix
def test_apples_python_will_do_once_it_is_installed_and_new_enough(folder, tmp_path):
    program(tmp_path / "apple/xcode-select", "exit 0")
    assert start(folder, python(tmp_path / "apple/python3", (3, 12, 1))).returncode == 0


@posix
@pytest.mark.parametrize(("status", "waits"), [(1, True), (130, False)])
def test_the_window_stays_open_after_a_failure_but_not_ctrl_c(folder, tmp_path, status, waits):
    (folder / "run.py").write_text(RUN.format(status))
    done = start(folder, python(tmp_path / "new/python3", (3, 13, 0)))
    assert (WAITS in done.stdout) == bool(done.returncode) == waits


@posix
def test_away_from_its_folder_it_says_so_and_waits_for_return(folder):
    (folder / "run.py").unlink()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([folder / MAC.name], text=True, **pipes) as launcher:
        with pytest.raises(subprocess.TimeoutExpired):
            launcher.wait(0.3)
        assert "beside run.py" in launcher.communicate("\n")[0]


def test_the_batch_file_is_as_cmd_needs_it():
    text = WINDOWS.read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n")
    assert set(re.findall(r"goto (\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.MULTILINE))
    assert "run.py web" in text and "python.org/downloads" in text
