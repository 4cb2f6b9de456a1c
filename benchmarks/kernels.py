"""The kernels beside their peers. Each pair takes turns, and the best time of each counts."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import snl
from benchmarks import peers
from objectives import Batch
from optimizer.layouts import Layout, Moves
from snl.markov import Neighbourhood, board_from, edited_tables, moments_of, rolls_of, table_of
from snl.runtime import thread_count
from snl.simulation._simulator import play

HEADER = ("work", "ours", "peer", "peer's time", "ratio", "largest difference")
SPECIALS = {12: "miss", 33: "again", 57: "miss", 78: "again"}
HOUSE_RULES = {
    "`--six-again`": (snl.Rules(six_again=True), {}),
    "`--enter-on 6`": (snl.Rules(enter_on=6), {}),
    "`--dice 2d6`": (snl.Rules(dice="2d6"), {}),
    "`--dice 2d6 --finish over`": (snl.Rules(dice="2d6", finish="over"), {}),
    "a weighted die": (snl.Rules(dice="1:3,2:1,3:1,4:1,5:1,6:2"), {}),
    "`--three-sixes restart --enter-on 6`": (snl.Rules(three_sixes="restart", enter_on=6), {}),
    "`--three-sixes cancel`": (snl.Rules(three_sixes="cancel"), {}),
    "four special squares": (snl.Rules(), SPECIALS),
    "those and `--six-again`": (snl.Rules(six_again=True), SPECIALS),
}
WALKED = ("`--six-again`", "`--enter-on 6`", "four special squares")


def race(rounds: int, *runners: Callable[[], object]) -> list[float]:
    best = [np.inf] * len(runners)
    for _ in range(rounds + 1):
        for number, run in enumerate(runners):
            began = time.perf_counter()
            run()
            best[number] = min(best[number], time.perf_counter() - began)
    return best


def row(work: str, ours: float, peer: str, theirs: float, gap: float | None = None) -> list[str]:
    def shown(seconds: float) -> str:
        size, unit = next(
            (s, u)
            for s, u in ((1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"), (1e-12, "ps"))
            if seconds >= s
        )
        return f"{seconds / size:.3g} {unit}"

    return [
        work,
        shown(ours),
        peer,
        shown(theirs),
        f"{theirs / ours:.3g}",
        f"{gap:.0e}" if gap else "",
    ]


def gap(ours: object, theirs: object) -> float:
    """The largest relative difference."""
    return float(np.abs(np.divide(ours, theirs) - 1).max())


def winnable(tables: peers.Array) -> peers.Array:
    return tables[np.isfinite(snl.batch_moments(tables)[0])]


def rows(quick: bool) -> Iterator[list[str]]:
    rounds, boards = (0, 200) if quick else (5, 10_000)
    tables = winnable(peers.random_tables(boards, 100, 19))
    yield from moments(tables, rounds)
    yield from house_rules(tables, rounds)
    yield from large_boards(winnable(peers.random_tables(8 if quick else 64, 1024, 195)), rounds)
    yield update(rounds)
    yield from games(tables[:500], rounds)
    yield from generation(rounds)
    yield simulation(10_000 if quick else 1_000_000, rounds)


def moments(tables: peers.Array, rounds: int) -> Iterator[list[str]]:
    def dense() -> peers.Array:
        return np.transpose([peers.dense_moments(table) for table in tables])

    boards, many = len(tables), np.tile(tables, (3, 1))
    ours, theirs = race(rounds, lambda: snl.batch_moments(tables), dense)
    error = gap(snl.batch_moments(tables), dense())
    yield row("Mean and variance, 19 jumps", ours / boards, "dense LU", theirs / boards, error)
    two, one = race(60 * rounds, *(lambda n=n: snl.batch_moments(many, threads=n) for n in (2, 1)))
    yield row("The same on two threads", two / len(many), "one thread", one / len(many))


def house_rules(tables: peers.Array, rounds: int) -> Iterator[list[str]]:
    """Squares that are special on one board are so on all, and start no jump."""
    tables = tables.copy()
    tables[:, list(SPECIALS)] = list(SPECIALS)
    usual = partial(moments_of, tables, rolls_of(snl.Rules(), 100), 1)
    for work, (rules, specials) in HOUSE_RULES.items():
        rolls = rolls_of(rules, 100, specials)
        times = np.array(race(rounds, partial(moments_of, tables, rolls, 1), usual)) / len(tables)
        yield row(f"The same with {work}", times[0], "usual rules", times[1])


def large_boards(tables: peers.Array, rounds: int) -> Iterator[list[str]]:
    solvers = {"dense LU": peers.dense_moments, "sparse LU": peers.sparse_moments}
    runs = [lambda solve=solve: [solve(table) for table in tables] for solve in solvers.values()]
    ours, *theirs = race(rounds, lambda: snl.batch_moments(tables), *runs)
    faster = int(np.argmin(theirs))
    error = gap(snl.batch_moments(tables), np.transpose(runs[faster]()))
    work, peer = "The same at 1,024 squares, 195 jumps", list(solvers)[faster]
    yield row(work, ours / len(tables), peer, theirs[faster] / len(tables), error)


def update(rounds: int) -> list[str]:
    """Every place for the classic board's longest snake, from one solve."""
    board = snl.load("classic")
    table, free = table_of(board)[0], set(range(2, 100)) - board.jumps.keys()
    edits = np.array([[[87, head, tail]] for head in free for tail in range(1, head)])
    tables = edited_tables(table, edits)
    runs = (
        lambda: Neighbourhood(board, table).moments(edits)[0],
        lambda: snl.batch_moments(tables)[0],
    )
    ours, theirs = np.array(race(rounds, *runs)) / len(edits)
    error = gap(*(run() for run in runs))
    return row("The mean after a snake is moved", ours, "our own sweep", theirs, error)


def games(tables: peers.Array, rounds: int) -> Iterator[list[str]]:
    for work, ours, theirs in (
        (
            "Minutes",
            lambda: Batch(tables).minutes,
            lambda: [peers.game_for_two(t)[0] for t in tables],
        ),
        (
            "Thrill estimate",
            lambda: Batch(tables).thrill,
            lambda: [peers.thrill(t) for t in tables],
        ),
    ):
        times = np.array(race(rounds, ours, theirs)) / len(tables)
        yield row(work, times[0], "numpy", times[1], gap(ours(), theirs()))


def generation(rounds: int) -> Iterator[list[str]]:
    """One generation of a search: sixteen children of each of sixteen parents."""
    rng = np.random.default_rng(0)
    moves, seeds = Moves(Layout.of(), rng), rng.integers(2**64, size=16, dtype=np.uint64)
    tables = moves.children(np.array([moves.first() for _ in seeds]), 16, seeds)
    tables[:, list(SPECIALS)] = list(SPECIALS)
    for work, (rules, specials) in {
        "Minutes and thrill of a search's boards": (snl.Rules(), {}),
        **{f"The same with {name}": HOUSE_RULES[name] for name in WALKED},
    }.items():
        blank = snl.Board(rules=rules, specials=specials)
        model, boards = Batch.played_as(blank, 3e-5), [board_from(blank, t) for t in tables[::16]]

        def walked(model: Batch = model) -> peers.Array:
            return np.array([(batch := model.with_tables(tables)).thrill, batch.minutes])

        def exact(boards: list[snl.Board] = boards) -> peers.Array:
            return np.transpose([(a.thrill, a.game.minutes) for a in map(snl.analyze, boards)])

        ours, theirs = race(rounds, walked, exact)
        error = gap(walked()[:, ::16], exact())
        yield row(work, ours / len(tables), "our exact figures", theirs / len(boards), error)


def simulation(games: int, rounds: int) -> list[str]:
    board, cores = snl.load("classic"), thread_count(None)
    table = table_of(board)[0]
    runs = (
        lambda: int(play(board, 1, games, 0, cores).turns.sum()),
        lambda: peers.simulate(table, games),
    )
    ours, theirs = (seconds / run() for seconds, run in zip(race(rounds, *runs), runs, strict=True))
    return row("A simulated roll, all cores", ours, "numpy, over games", theirs)
