"""A different board of times tables for each group in a class, in one PDF."""

import math

import optimizer
import snl

labels = snl.Labels(
    words=tuple(f"{a} × {b}" for a in (3, 4, 6) for b in range(2, 10)),
    ladders=(("Checked my work", "Top marks"), ("Helped a friend", "Made their day")),
    snakes=(("Guessed", "Try again"),),
)
results = optimizer.design_many(
    4, name="Table", size="8x8", minutes=12, all_within=25, players=4, labels=labels, seed=1
)
snl.export([result.board for result in results], "class-set.pdf", theme="ink")

for result in results:
    print(f"{result.board.name}: a pupil meets about {result.analysis.labels_met:.0f} texts")
in_time = math.prod(result.analysis.finished_within(25) for result in results)
print(f"Every group finishes within 25 minutes in {in_time:.0%} of lessons.")
