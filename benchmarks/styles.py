"""How often `--size auto` meets the whole of an ordinary request, by the tests' plain oracle."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any

import numpy as np

import optimizer
import snl
from tests.oracles import tidy_faults
from tests.style_oracle import game_turns, style_faults

HEADER = ("style", "finish", "all met", "missed", "median search", "longest")
EACH = 25  # Requests for each row.


def requests(style: str, finish: str, count: int) -> Iterator[dict[str, Any]]:
    """From 4 to 30 minutes, evenly on a logarithmic scale, for 2 to 6 players."""
    rng = np.random.default_rng([len(finish), ord(style[0])])
    for number, minutes in enumerate(np.geomspace(4, 30, count).round(1).tolist()):
        asked = {"minutes": minutes, "players": 2 + number % 5, "seed": int(rng.integers(10**6))}
        yield asked | {"style": style, "size": "auto", "rules": snl.Rules(finish=finish)}


def missed(board: snl.Board, request: dict[str, Any]) -> list[str]:
    (mean, _, _), (for_two, _, p95) = game_turns(board), game_turns(board, 2)
    parts = ["minutes"] * bool(abs(mean / 6 / request["minutes"] - 1) > 0.01)
    parts += ["tail"] * bool(p95 > 2 * for_two) + ["tidy"] * bool(tidy_faults(board))
    return parts + style_faults(board, request["style"])


def rows(quick: bool) -> Iterator[list[str]]:
    for style in ("lively", "gentle"):
        for finish in ("exact", "over"):
            asked = list(requests(style, finish, 1 if quick else EACH))
            results = [optimizer.design(**r, time_limit=0.3 if quick else None) for r in asked]
            misses = [missed(r.board, request) for r, request in zip(results, asked, strict=True)]
            parts = Counter(part for miss in misses for part in miss)
            seconds = [result.search.seconds for result in results]
            yield [
                style,
                finish,
                f"{misses.count([])} of {len(asked)}",
                ", ".join(f"{part} {count}" for part, count in parts.items()),
                f"{median(seconds):.1f} s",
                f"{max(seconds):.1f} s",
            ]
