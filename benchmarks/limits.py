"""Commands at the corners of docs/limits.md: how long they take, how long they are silent, and how
soon Ctrl-C ends one that is still running after a while. One run each. It needs a Unix."""

import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import snl

HEADER = ("command", "time", "longest silence", "peak memory")
PATIENCE = 40  # Seconds before Ctrl-C.
# A board is named for its squares, its jumps between random squares, and its roll-again squares.
BOARDS = [(10_000, 1_000, 0), (10_000, 4_500, 0), (10_000, 1_000, 200), (2_500, 250, 0)]
BOARDS += [(1_024, 100, 0), (1_024, 100, 200)]
LINES = [
    "analyze 10000-1000-0.json",
    "analyze 10000-1000-0.json --three-sixes cancel",
    "analyze 10000-1000-0.json --dice 10d20 --finish bounce --players 100",
    "analyze 10000-1000-0.json --dice 10d20 --finish bounce --three-sixes cancel",
    "analyze 10000-1000-0.json --dice 1:1,2:1000000 --six-again --after 1000",
    "analyze 10000-4500-0.json --dice d200 --six-again",
    "analyze 10000-1000-200.json --dice d200 --until everyone --players 100",
    "analyze 2500-250-0.json --dice d200 --three-sixes restart --out report",
    "analyze classic --dice 0:1000,1:1,2:1 --players 100 --out report",
    "compare" + " 2500-250-0.json" * 100,
    "simulate 10000-1000-0.json --dice 10d20 --finish bounce --players 100 --games 20000",
    "export 1024-100-200.json --dice d200 --six-again --out board.pdf",
    "tune 1024-100-0.json --dice d200 --six-again --minutes 20",
    "design --size 32x32 --dice d200 --six-again --minutes 60",
]


def random_board(squares: int, jumps: int, agains: int) -> snl.Board:
    places = iter(random.Random(0).sample(range(2, squares), 2 * jumps + agains))
    blank = snl.Board(squares, specials={next(places): "again" for _ in range(agains)})
    return blank.with_jumps(zip(places, places, strict=True))


def measure(line: str, folder: str) -> list[str]:
    command = [sys.executable, "-m", "optimizer", *line.split(), *["--force"] * ("--out" in line)]
    heard = [time.perf_counter()]
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    ctrl_c = threading.Timer(PATIENCE, os.kill, [process.pid, signal.SIGINT])
    ctrl_c.start()
    heard += [time.perf_counter() for _ in process.stderr or ()]
    heard.append(time.perf_counter())
    ctrl_c.cancel()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    seconds = heard[-1] - heard[0]
    took = f"{seconds:.1f} s" + ", refused" * (process.returncode == 2)
    return [
        took if seconds < PATIENCE else f"ended {seconds - PATIENCE:.1f} s after Ctrl-C",
        f"{max(b - a for a, b in pairwise(heard)):.1f} s",
        f"{usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024) / 1e6:,.0f} MB",
    ]


def rows(quick: bool) -> Iterator[list[str]]:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Children would inherit "ignore".
    with tempfile.TemporaryDirectory() as folder:
        for counts in BOARDS:
            snl.save(random_board(*counts), Path(folder, "-".join(map(str, counts)) + ".json"))
        for line in LINES[: 1 if quick else None]:
            title = " ".join(dict.fromkeys(line.split())) + " ..." * line.startswith("compare")
            yield [f"`snl {title}`", *measure(line, folder)]
