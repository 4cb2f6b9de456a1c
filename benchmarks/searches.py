"""The search beside Optuna's samplers and plain annealing. Each gets one thread, unless it says."""

import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np
import optuna

import optimizer
import snl
from benchmarks import peers
from objectives import Batch, Target, tail_excess
from optimizer.layouts import Layout, Moves
from optimizer.search._evaluation import Evaluator
from optimizer.search._params import precision_for
from snl.markov import board_from, table_of

HEADER = ("work", "method", "median", "range", "against ours")
SAMPLERS = {"TPE": optuna.samplers.TPESampler, "NSGA-II": optuna.samplers.NSGAIISampler}
LENGTH, MINUTES = 45, 8.75
BEST_KNOWN = Path(__file__).with_name("most_thrilling.json")

Sampler = Callable[..., optuna.samplers.BaseSampler]


def rows(quick: bool) -> Iterator[list[str]]:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    warnings.simplefilter("ignore")  # The dense solve warns of each unwinnable board.
    optimizer.design(objective="target")
    seeds = range(1 if quick else 10)
    yield from precision(seeds, 1 if quick else 60)
    yield default_budget(seeds, 0.05 if quick else 1)
    yield from thrill(seeds, 1 if quick else 10)
    yield from workers(2 if quick else 100)
    yield shares(0.05 if quick else 1)


def precision(seeds: range, limit: float) -> Iterator[list[str]]:
    def ours(seed: int) -> float:
        began = time.perf_counter()
        options = {"tolerance": "0.001%", "layout": "free", "objective": "target", "threads": 1}
        assert optimizer.design(length=LENGTH, seed=seed, **options).met
        return time.perf_counter() - began

    def theirs(sampler: Sampler, seed: int) -> float:
        def miss(trial: optuna.Trial) -> float:
            mean, _ = peers.dense_moments(
                table_of(optimizer.suggest_board(trial, layout="free"))[0]
            )
            if abs(mean / LENGTH - 1) <= 1e-5:
                trial.study.stop()
            return abs(mean / LENGTH - 1) if np.isfinite(mean) else 1e9

        began = time.perf_counter()
        optuna.create_study(sampler=sampler(seed=seed)).optimize(miss, timeout=limit)
        return min(time.perf_counter() - began, limit)

    work, mine = f"Time to a length of {LENGTH} within 0.001%", [ours(seed) for seed in seeds]
    yield [work, "ours", f"{median(mine):.3f} s", f"{min(mine):.3f} to {max(mine):.3f}", ""]
    for name, sampler in SAMPLERS.items():
        times = []
        for seed in seeds:
            if times.count(limit) <= len(seeds) / 2:  # After that, the median is the limit.
                times.append(theirs(sampler, seed))
        over = "over " * (times.count(limit) >= len(seeds) / 2)
        spread = f"{len(times) - times.count(limit)} of {len(times)} within {limit} s"
        ratio = f"{over}{median(times) / median(mine):,.0f} times as long"
        yield ["", name, f"{over}{median(times):.1f} s", spread, ratio]


def default_budget(seeds: range, effort: float) -> list[str]:
    def search(seed: int, threads: int) -> optimizer.Result:
        options = {"style": "plain", "effort": effort, "threads": threads}
        return optimizer.design(minutes=MINUTES, seed=seed, **options)

    results = [search(seed, 2) for seed in seeds]
    times, alone = [result.search.seconds for result in results], search(0, 1).search.seconds
    return [
        f"Time to a median thrill of {median(result.analysis.thrill for result in results):.1f}",
        "ours, two threads",
        f"{median(times):.2f} s",
        f"{min(times):.2f} to {max(times):.2f}",
        f"one thread takes {alone / median(times):.2f} times as long",
    ]


def thrill(seeds: range, seconds: float) -> Iterator[list[str]]:
    effort = (
        0.9 * seconds / optimizer.design(minutes=MINUTES, style="plain", threads=1).search.seconds
    )

    def ours(seed: int) -> float:
        options = {"style": "plain", "effort": effort, "time_limit": seconds, "threads": 1}
        result = optimizer.design(minutes=MINUTES, seed=seed, **options)
        return result.analysis.thrill * (result.met and result.tail_met)

    methods = {"ours": ours, "plain annealing": partial(anneal, seconds)}
    methods |= {name: partial(sample, sampler, seconds) for name, sampler in SAMPLERS.items()}
    found = {name: [method(seed) for seed in seeds] for name, method in methods.items()}
    best, mine = snl.analyze(snl.load(BEST_KNOWN)).thrill, median(found["ours"])
    for name, thrills in found.items():
        work, versus = "", f"{median(thrills) - mine:+.1f}"
        if name == "ours":
            work = f"Thrill at {MINUTES} minutes after {seconds} s"
            versus = f"{1 - mine / best:.1%} below the best known, {best:.1f}"
        spread = f"{min(thrills):.1f} to {max(thrills):.1f}"
        yield [work, name, f"{median(thrills):.1f}", spread, versus]


def sample(sampler: Sampler, seconds: float, seed: int) -> float:
    """The best thrill within the target and the tail limit; 0 if no board was."""
    found = [0.0]

    def score(trial: optuna.Trial) -> float:
        board = optimizer.suggest_board(trial)
        minutes, tail = peers.game_for_two(table := table_of(board)[0])
        miss = max(abs(minutes / MINUTES - 1) - 0.01, 0) + max(tail - 2, 0)
        thrill = peers.thrill(table)
        if not miss and thrill > 0.99 * max(found):
            found.append(snl.analyze(board).thrill)
        return thrill - 200 * miss

    optuna.create_study(direction="maximize", sampler=sampler(seed=seed)).optimize(
        score, timeout=seconds
    )
    return max(found)


def anneal(seconds: float, seed: int, temperature: float = 0.8, penalty: float = 120) -> float:
    """One Metropolis chain, cooled by the clock, with our moves and kernels.

    Neighbours are scored a batch at a time and the first accepted one is taken. That is the same
    chain as one at a time, without charging it for Python's overhead on each step.
    """
    rng, target, began = np.random.default_rng(seed), Target(minutes=MINUTES), time.perf_counter()
    moves, model = Moves(Layout.of(), rng), Batch.played_as(snl.Board(), precision_for(target))
    table, score, best, best_table = moves.first()[None], -np.inf, 0.0, None
    while (done := (time.perf_counter() - began) / seconds) < 1:
        batch = model.with_tables(
            moves.children(table, 8 + int(40 * done), rng.integers(2**64, size=1, dtype=np.uint64))
        )
        miss = target.miss(batch) + tail_excess(batch, 2)
        scores = batch.thrill - penalty * miss
        if (within := np.where(miss == 0, scores, 0)).max() > best:
            best, best_table = within.max(), batch.tables[within.argmax()]
        accepted = scores > score - temperature * 0.1**done * rng.standard_exponential(len(batch))
        if accepted.any():
            table, score = batch.tables[[accepted.argmax()]], scores[accepted.argmax()]
    return 0.0 if best_table is None else snl.analyze(board_from(snl.Board(), best_table)).thrill


def workers(trials: int) -> Iterator[list[str]]:
    times = []
    for count in (2, 1):
        began = time.perf_counter()
        optimizer.explore(minutes=(5, 20), trials=trials, workers=count, seed=0)
        times.append(time.perf_counter() - began)
    yield [f"A study of {trials} trials", "ours, two workers", f"{times[0]:.1f} s", "one run", ""]
    yield [
        "",
        "one worker",
        f"{times[1]:.1f} s",
        "one run",
        f"{times[1] / times[0]:.2f} times as long",
    ]


def shares(effort: float) -> list[str]:
    """How a search's time divides between evaluating boards, making moves and the rest."""
    spent = {}

    def timed(owner: type, method: str) -> object:
        call = getattr(owner, method)

        def run(*arguments: object) -> object:
            began, result = time.perf_counter(), call(*arguments)
            spent[method] += time.perf_counter() - began
            return result

        spent[method] = 0.0
        return patch.object(owner, method, run)

    with timed(Evaluator, "evaluate"), timed(Moves, "children"):
        options = {"style": "plain", "seed": 0, "threads": 1, "effort": effort}
        search = optimizer.design(minutes=MINUTES, **options).search
    evaluating, moving = (f"{seconds / search.seconds:.0%}" for seconds in spent.values())
    rate = f"{search.evaluations / search.seconds:,.0f} boards a second"
    return ["Share spent evaluating, for thrill", "ours", evaluating, f"moves take {moving}", rate]
