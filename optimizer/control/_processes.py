"""Helper processes."""

import os
import subprocess
import sys
from pathlib import Path


def run_module(name: str, **pipes: int) -> "subprocess.Popen[str]":
    """Start one of this package's modules in a process of one thread, apart from Ctrl-C."""
    single = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    home = str(Path(__file__).parents[2])
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name],
        stdin=pipes.get("stdin", subprocess.DEVNULL),
        stdout=pipes.get("stdout", subprocess.DEVNULL),
        stderr=subprocess.DEVNULL,
        env=os.environ | single | {"PYTHONPATH": path},
        text=True,
        start_new_session=True,
    )
