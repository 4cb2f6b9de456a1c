"""Helper processes."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any


def module_command(name: str) -> tuple[list[str], dict[str, Any]]:
    """The arguments and settings that start one of this package's modules in a process of one
    thread, apart from Ctrl-C."""
    single = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    home = str(Path(__file__).parents[2])
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
    settings: dict[str, Any] = {"env": os.environ | single | {"PYTHONPATH": path}}
    if sys.platform == "win32":
        settings["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:  # Not a session: Linux would share the processor by session, whatever its niceness.
        settings["process_group"] = 0
    return [sys.executable, "-P", "-m", name], settings


def run_module(
    name: str, *, stdin: int = subprocess.DEVNULL, stdout: int = subprocess.DEVNULL
) -> "subprocess.Popen[str]":
    command, settings = module_command(name)
    return subprocess.Popen(
        command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, text=True, **settings
    )
