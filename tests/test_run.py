"""`run.py` with real environments, on a made-up project that installs without a network."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

pytestmark = pytest.mark.slow
HOME = Path(__file__).parents[1]
TODAY = "{}.{}".format(*sys.version_info)
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name, about = "toy-1-py3-none-any.whl", "toy-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("toy.pth", os.getcwd())
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\\nName: toy\\nVersion: 1\\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{about}/RECORD", "")
    return name
"""

posix = pytest.mark.skipif(os.name == "nt", reason="breaks an environment by its links")


def run(folder, python=sys.executable):
    """What was said besides the command's own answer, which must be right."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    variables["PIP_NO_INDEX"] = "1"
    command = [python, folder / "run.py", "web"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "['web']\n"), done.stderr
    return done.stderr


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    shutil.copy(HOME / "run.py", folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "optimizer.py").write_text("import sys; print(sys.argv[1:])")
    assert "Installing" in run(folder)
    return folder, shutil.copytree(folder, folder.with_name("pristine"), symlinks=True)


@pytest.fixture
def venv(installed):
    folder, pristine = installed
    shutil.rmtree(folder)
    shutil.copytree(pristine, folder, symlinks=True)
    (folder / ".venv/mine.txt").write_text("mine")
    return folder / ".venv"


def remove_python(venv):
    for link in venv.glob("bin/python*"):
        link.unlink()
        link.symlink_to(venv / "nowhere")


def upgrade_python(venv):
    """The link now leads to a later Python than the one that the packages were installed for."""
    (venv / f"lib/python{TODAY}").rename(venv / "lib/python3.1")
    settings = venv / "pyvenv.cfg"
    settings.write_text(settings.read_text().replace(f"version = {TODAY}", "version = 3.1"))


def lose_settings(venv):
    """Its Python then runs as the system's own, into which nothing may be installed."""
    (venv / "pyvenv.cfg").unlink()


@posix
@pytest.mark.parametrize("harm", [remove_python, upgrade_python, lose_settings])
def test_a_broken_environment_is_set_aside_whole_and_made_anew(venv, harm):
    harm(venv)
    earlier = venv.with_name(".venv-old-1")
    earlier.write_text("also mine")
    assert ".venv-old-2" in run(venv.parent)
    assert (venv.with_name(".venv-old-2") / "mine.txt").read_text() == "mine"
    assert earlier.read_text() == "also mine"
    assert run(venv.parent) == ""


@posix
def test_it_recovers_when_run_by_the_broken_environment_itself(venv):
    upgrade_python(venv)
    assert ".venv-old-1" in run(venv.parent, venv / "bin/python")


@posix
def test_what_a_link_leads_to_is_left_alone(venv, tmp_path):
    remove_python(venv)
    elsewhere = Path(shutil.move(venv, tmp_path))
    venv.symlink_to(elsewhere)
    before = sorted(elsewhere.rglob("*"))
    run(venv.parent)
    assert sorted(elsewhere.rglob("*")) == before and not venv.is_symlink()


@posix
def test_an_environment_that_lost_its_packages_and_pip_is_filled_again_in_place(venv):
    shutil.rmtree(venv / f"lib/python{TODAY}/site-packages")
    assert "Installing" in run(venv.parent)
    assert (venv / "mine.txt").exists()


def test_a_working_environment_is_used_as_it_is(venv):
    assert run(venv.parent) == ""
    assert (venv / "mine.txt").exists()


def test_an_intel_mac_with_too_new_a_python_is_told_which_to_get(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    main = runpy.run_path(shutil.copy(HOME / "run.py", tmp_path))["main"]
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"Intel.*3\.13"):
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "version_info", (3, 14, 0))
        patch.setattr(platform, "machine", lambda: "x86_64")
        main(["web"])
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("system", "machine", "version"),
    [
        ("darwin", "x86_64", "0.62.1"),
        ("darwin", "arm64", "0.68"),
        ("linux", "x86_64", "0.68"),
        ("win32", "AMD64", "0.68"),
    ],
)
def test_each_computer_asks_for_a_numba_that_is_built_for_it(system, machine, version):
    lines = tomllib.loads((HOME / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    computer = {"sys_platform": system, "platform_machine": machine}
    (numba,) = (
        wanted
        for wanted in map(Requirement, lines)
        if wanted.name == "numba" and (not wanted.marker or wanted.marker.evaluate(computer))
    )
    assert list(numba.specifier.filter(["0.62.1", "0.63", "0.68"])) == [version]
