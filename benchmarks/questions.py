"""What questions cost a design: each search beside the same one without them, over ten seeds."""

from collections.abc import Iterator
from statistics import median
from typing import Any

import optimizer
import snl
from benchmarks.quality import flags_of
from snl.inputs import take

HEADER = ("request", "met", "thrill", "search", "without questions", "ratio")
QUIZ = snl.Labels(words=[f"{n} x 7" for n in range(24)], answers=[str(7 * n) for n in range(24)])
REQUESTS: list[dict[str, Any]] = [
    {"minutes": 15},
    {"minutes": 15, "cards": True},
    {"minutes": 15, "fill": True},
    {"minutes": 15, "questions": "turns"},
    {"minutes": 12, "questions": "ladders"},
    {"minutes": 9, "questions": "jumps"},
    {"minutes": 12, "six_again": True},
    {"minutes": 12, "three_sixes": "cancel"},
    {"all_within": 30, "groups": 8, "players": 4, "size": "auto"},
]


def rows(quick: bool) -> Iterator[list[str]]:
    for request in REQUESTS[:1] if quick else REQUESTS:
        options = request | {"labels": QUIZ} | ({"time_limit": 0.3} if quick else {})
        rules = take(options, "questions", "six_again", "three_sixes") | {"right": 0.7}
        pairs = [
            [
                optimizer.design(seed=seed, rules=snl.Rules(**rules | change), **options)
                for change in ({}, {"questions": "none"})
            ]
            for seed in range(1, 2 if quick else 11)
        ]
        asking = [result for result, _ in pairs]
        met = sum(bool(r.met and r.tail_met and r.style_met) for r in asking)
        ours, peers = (median(pair[which].search.seconds for pair in pairs) for which in (0, 1))
        yield [
            flags_of(request),
            f"{met} of {len(pairs)}",
            f"{median(result.analysis.thrill or 0 for result in asking):.0f}",
            f"{ours:.2f} s",
            f"{peers:.2f} s",
            f"{ours / peers:.2f}",
        ]
