"""What `design` finds with its default budget on all cores, over ten seeds."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import optimizer
import snl
from optimizer import Result
from snl.inputs import take

HEADER = ("request", "met", "different", "figure", "median", "range", "longest search")
FIGURES: dict[str, Callable[[Result], Any]] = {
    "thrill": lambda result: result.analysis.thrill,
    "sd": lambda result: result.analysis.length.sd,
    "seconds": lambda result: result.search.seconds,
}
PUZZLE = {"tolerance": 5e-7, "objective": "target", "layout": "free", "ladders": 1, "snakes": 9}
GENTLE = {"style": "gentle", "finish": "over"}
DESIGNS: list[dict[str, Any]] = [
    *({"minutes": minutes} for minutes in (5, 8.75, 15)),
    *({"minutes": m, "size": size} for m, size in ((4, "6x6"), (7, "8x8"), (25, "15x15"))),
    *({"minutes": m, "size": size} | GENTLE for m, size in ((3, "6x6"), (5, "8x8"))),
    *({"minutes": minutes, "style": "plain"} for minutes in (8.75, 15)),
    {"minutes": 8.75, "six_again": True},
    {"minutes": 8.75, "specials": 4},
]


def flags_of(options: dict[str, Any]) -> str:
    flags = (f"--{name.replace('_', '-')} {value}" for name, value in options.items())
    return f"`{' '.join(flag.removesuffix(' True') for flag in flags)}`"


REQUESTS = [
    *((flags_of(design), design, "thrill") for design in DESIGNS),
    ("`--length 40 --objective steady`", {"length": 40, "objective": "steady"}, "sd"),
    *((f"The puzzle, for {n}", PUZZLE | {"length": n}, "seconds") for n in (66.978705, 45, 90)),
]


def rows(quick: bool) -> Iterator[list[str]]:
    for title, request, figure in REQUESTS:
        options = request | ({"time_limit": 0.3} if quick else {})
        rules = snl.Rules(**take(options, "finish", "six_again"))
        seeds = range(1, 2 if quick else 11)
        results = [optimizer.design(seed=seed, rules=rules, **options) for seed in seeds]
        met = sum(r.met and r.tail_met is not False and r.style_met for r in results)
        values = [FIGURES[figure](result) for result in results]
        digits = 2 if figure == "seconds" else 1
        yield [
            title,
            f"{met} of {len(results)}",
            str(len({tuple(result.board.jumps.items()) for result in results})),
            figure,
            f"{median(values):.{digits}f}",
            f"{min(values):.{digits}f} to {max(values):.{digits}f}",
            f"{max(result.search.seconds for result in results):.1f} s",
        ]
