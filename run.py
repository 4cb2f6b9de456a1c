"""Run snl-designer from a fresh clone. The first run installs it into .venv, beside this file.

python3 run.py design --minutes 15     any snl command
python3 run.py test                    the tests; further arguments go to pytest
"""

import itertools
import os
import platform
import re
import signal
import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PROBE = """
import importlib.util, platform, sys
print(*sys.version_info[:2], platform.machine() or "unknown")
print(*filter(importlib.util.find_spec, ["pip", "optimizer"]))
"""


def objection(version: "tuple[int, ...]", machine: str) -> str:
    """Why this Python will not do, if it will not."""
    if version < (3, 11):
        return "snl-designer needs Python 3.11 or later."
    if (sys.platform, machine) == ("darwin", "x86_64") and version >= (3, 14):  # It has no numba.
        return "On a Mac with an Intel processor, snl-designer needs Python 3.11, 3.12 or 3.13."
    return ""


def packages() -> "list[str] | None":
    """Which of pip and the project .venv has; or None, if its Python is gone or is another now."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
        answer = subprocess.check_output(
            [str(PYTHON), "-I", "-c", PROBE], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        major, minor, machine, *found = answer.decode().split()
        version = int(major), int(minor)
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None
    same = re.search(rf"^version\w* *= *{major}\.{minor}\b", settings, re.MULTILINE)
    return found if same and not objection(version, machine) else None


def create() -> None:
    """Make .venv. Whatever has that name is renamed, since it may hold the user's own things."""
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    python = os.path.realpath(sys.executable) if inside else sys.executable
    if os.path.lexists(VENV) and not (VENV.is_dir() and not any(VENV.iterdir())):
        names = (HOME / f".venv-old-{number}" for number in itertools.count(1))
        old = next(name for name in names if not os.path.lexists(name))
        try:
            VENV.rename(old)
        except OSError as error:
            sys.exit(f"{VENV} no longer works. Move it away, and try again. ({error.strerror})")
        print(f".venv no longer works. It is now {old.name}, and can be deleted.", file=sys.stderr)
    call(python, "-m", "venv", str(VENV))


def install(extras: str) -> None:
    """Install the project with these extras, unless that was done for today's pyproject.toml."""
    stamp = VENV / f"installed{extras}.txt"
    wanted = f"{HOME}\n{(HOME / 'pyproject.toml').read_text(encoding='utf-8')}".encode()
    found = packages()
    if found and "optimizer" in found and stamp.exists() and stamp.read_bytes() == wanted:
        return
    reason = objection(sys.version_info[:2], platform.machine())
    if found is None and reason:
        sys.exit(reason)
    print(f"Installing into {VENV}. It takes a minute, and only the first time.", file=sys.stderr)
    if found is None:
        create()
    elif "pip" not in found:
        call(str(PYTHON), "-m", "ensurepip")
    call(str(PYTHON), "-m", "pip", "install", "--quiet", "--prefer-binary", "-e", f".{extras}")
    stamp.write_bytes(wanted)


def call(*command: str) -> None:
    if subprocess.call(command, cwd=HOME, stdout=sys.stderr):
        sys.exit("The installation failed; the lines above say why.")


def main(arguments: "list[str]") -> int:
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    if testing:
        os.chdir(HOME)
    module = ["pytest", *arguments[1:]] if testing else ["optimizer", *arguments]
    command = [str(PYTHON), "-P", "-m", *module]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The command itself answers Ctrl-C.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
