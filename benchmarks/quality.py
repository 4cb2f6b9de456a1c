"""What `design` finds with its default budget on all cores, over ten seeds."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import optimizer
from optimizer import Result

HEADER = ("request", "met", "figure", "median", "range", "longest search")
FIGURES: dict[str, Callable[[Result], Any]] = {
    "thrill": lambda result: result.analysis.thrill,
    "sd": lambda result: result.analysis.length.sd,
    "seconds": lambda result: result.search.seconds,
}
PUZZLE = {"tolerance": 5e-7, "objective": "target", "layout": "free", "ladders": 1, "snakes": 9}
REQUESTS = [
    *((f"`--minutes {minutes}`", {"minutes": minutes}, "thrill") for minutes in (5, 8.75, 15, 20)),
    ("`--length 40 --objective steady`", {"length": 40, "objective": "steady"}, "sd"),
    *((f"The puzzle, for {n}", PUZZLE | {"length": n}, "seconds") for n in (66.978705, 45, 90)),
]


def rows(quick: bool) -> Iterator[list[str]]:
    limits = {"time_limit": 0.3} if quick else {}
    for title, request, figure in REQUESTS:
        results = [optimizer.design(seed=s, **request, **limits) for s in range(1 if quick else 10)]
        met = sum(result.met and result.tail_met is not False for result in results)
        values = [FIGURES[figure](result) for result in results]
        longest = max(result.search.seconds for result in results)
        spread = f"{min(values):.1f} to {max(values):.1f}"
        yield [
            title,
            f"{met} of {len(results)}",
            figure,
            f"{median(values):.1f}",
            spread,
            f"{longest:.1f} s",
        ]
