"""Do we get what others have published?"""

from dataclasses import replace

import optimizer
import snl


def show(what: str, published: float, ours: float) -> None:
    print(f"{what:<58}{published:>11}{ours:>13.6f}")


print(f"{'':<58}{'published':>11}{'ours':>13}")
specific = snl.load("specific")
althoen = replace(specific, goal=100)
longer = replace(althoen, ladders={**althoen.ladders, 79: 81})
show("Althoen, King and Schilling (1993): mean length", 39.2, snl.analyze(althoen).length.mean)
show("  with one more ladder, 79 to 81", 41.9, snl.analyze(longer).length.mean)

spinner = snl.analyze(althoen, snl.Rules(dice="d15")).length.mean
show("Cheteyan, Hengeveld and Jones (2011): a spinner of 15", 25.81, spinner)

for finish, published in (("exact", 41.72), ("over", 36.51)):
    mean = snl.analyze(specific, snl.Rules(finish=finish)).length.mean
    show(f"200,000 games on the specific board, finish {finish}", published, mean)

line = snl.survey(seed=1).ols["exact"]
show("Rolls on random boards, one noisy run: intercept", 31.9, line.intercept)
show("  slope", -2.64, line.slope)

puzzle = optimizer.design(
    length=66.978705, tolerance=5e-7, objective="target", layout="free", ladders=1, snakes=9, seed=1
)
show(
    "IBM's Ponder This (February 2020): a board of ten jumps",
    66.978705,
    puzzle.analysis.length.mean,
)
print(puzzle.board.jumps)
