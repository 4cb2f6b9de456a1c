"""Whole commands, from start to exit: the median of three runs. It needs a Unix."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import snl

HEADER = ("command", "time", "peak memory", "against the libraries' import")
IMPORTS = ["-c", "import numba, matplotlib.figure"]
LINES = [
    "--help",
    "design --minutes 15 --objective target",
    "design --minutes 15 --objective target --out report --force",
    "design --minutes 8.75",
    "export classic --out classic.pdf --force",
    "simulate classic",
    "survey",
    "tune classic --minutes 7",
    "tune classic-1000.json --minutes 30",
    *(f"analyze classic-{squares}.json" for squares in (100, 1_000, 10_000)),
]
# A child's peak memory starts from its parent's, so a small process stands in between.
WATCHER = """import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def measure(arguments: list[str], folder: str, **variables: str) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    began, command = time.perf_counter(), [sys.executable, "-S", "-c", WATCHER, *arguments]
    peak = int(subprocess.check_output(command, cwd=folder, env=os.environ | variables))
    return time.perf_counter() - began, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def rows(quick: bool) -> Iterator[list[str]]:
    classic, runs = snl.load("classic").jumps.items(), 1 if quick else 3
    with tempfile.TemporaryDirectory() as folder:
        for squares in (100, 1_000, 10_000):
            jumps = [(a + n, b + n) for n in range(0, squares, 100) for a, b in classic]
            snl.save(snl.Board(squares).with_jumps(jumps), Path(folder, f"classic-{squares}.json"))

        def typical(arguments: list[str]) -> tuple[float, float]:
            return sorted(measure(arguments, folder) for _ in range(runs))[runs // 2]

        def row(title: str, seconds: float, megabytes: float) -> list[str]:
            ratios = (
                f"{seconds / floor[0]:.1f} times the time, {megabytes / floor[1]:.1f} the memory"
            )
            return [title, f"{seconds:.2f} s", f"{megabytes:.0f} MB", ratios]

        floor = typical(IMPORTS)
        for line in LINES[:: 5 if quick else 1]:
            yield row(
                f"`snl {line.removesuffix(' --force')}`",
                *typical(["-m", "optimizer", *line.split()]),
            )
        if not quick:
            caches = {name: f"{folder}/{name}" for name in ("NUMBA_CACHE_DIR", "MPLCONFIGDIR")}
            first = measure(["-m", "optimizer", "design", "--minutes", "15"], folder, **caches)
            yield row("The first `snl design --minutes 15`, one run", *first)
