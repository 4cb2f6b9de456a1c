"""Run snl-designer from a fresh clone. The first run installs it into .venv, beside this file.

python3 run.py design --minutes 15     any snl command
python3 run.py test                    the tests; further arguments go to pytest
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project with these extras, unless that was done for today's pyproject.toml."""
    stamp = VENV / f"installed{extras}.txt"
    wanted = f"{HOME}\n{(HOME / 'pyproject.toml').read_text(encoding='utf-8')}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing into {VENV}. It takes a minute, and only the first time.", file=sys.stderr)
    steps = [[str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]]
    if not any(VENV.glob("installed*")):
        steps.insert(0, [sys.executable, "-m", "venv", str(VENV)])
    for step in steps:
        if subprocess.call(step, cwd=HOME, stdout=sys.stderr):
            sys.exit("The installation failed; the lines above say why.")
    stamp.write_text(wanted, encoding="utf-8")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("snl-designer needs Python 3.11 or later.")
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
