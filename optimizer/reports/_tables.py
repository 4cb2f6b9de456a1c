"""Figures as tables, for the terminal and for reports alike."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from objectives.scores import exact_tail
from snl.analysis import Analysis
from snl.simulation import Simulation, Survey
from snl.text import MILLIONS, rough

Named = tuple[str, Analysis | None]


class Table(NamedTuple):
    """The first column is words, and the rest are figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def number(value: float | None, decimals: int = 1) -> str:
    if value is None or not math.isfinite(value):
        return "-"
    if abs(value) >= MILLIONS:
        return "-" * (value < 0) + rough(abs(value))
    return f"{value:,.{decimals}f}"


def percent(share: float | None, decimals: int = 0) -> str:
    return "-" if share is None else f"{share:.{decimals}%}"


_ROWS: dict[str, Callable[[Analysis], str]] = {
    "Minutes for a game": lambda a: number(a.game.minutes) if a.winnable else "unwinnable",
    "  19 games in 20 end within": lambda a: number(a.game.p95_minutes),
    "Turns in a game, all players": lambda a: number(a.game.turns.mean),
    "The first player wins": lambda a: percent((a.game.win_chance or [None])[0], 1),
    "Turns for one player alone": lambda a: number(a.length.mean, 2),
    "  standard deviation": lambda a: number(a.length.sd, 2),
    "  median": lambda a: number(a.length.median, 0),
    "  5% to 95%": lambda a: (
        f"{number(a.length.p5, 0)} to {number(a.length.p95, 0)}" if a.length.p5 else "-"
    ),
    "  fewest possible": lambda a: number(a.length.min, 0),
    "Thrill, with two players": lambda a: number(a.thrill),
    "  snakes and ladders taken": lambda a: number(a.drama.jumps if a.drama else None),
    "  big moments": lambda a: number(a.drama.big_moments if a.drama else None),
    "  winner was once below 20%": lambda a: percent(a.drama.comeback if a.drama else None),
    "  close finish": lambda a: percent(a.drama.close_finish if a.drama else None),
    "  turns stuck at the end": lambda a: number(a.drama.stuck_turns if a.drama else None),
}


def comparison(boards: Sequence[Named]) -> Table:
    """One column for each board."""
    rows = [[name, *(cell(a) if a else "-" for _, a in boards)] for name, cell in _ROWS.items()]
    return Table(["", *(name for name, _ in boards)], rows)


def ranking(boards: Sequence[Named]) -> Table:
    """One row for each board, when there are many."""
    rows = [
        [
            name,
            number(a.game.minutes),
            number(a.game.p95_minutes),
            number(a.thrill),
            number(a.length.sd),
            number(exact_tail(a), 2),
            f"{len(a.board.ladders)}+{len(a.board.snakes)}",
        ]
        for name, a in boards
        if a
    ]
    return Table(["", "minutes", "19 in 20", "thrill", "sd", "tail", "ladders+snakes"], rows)


def side_by_side(boards: Sequence[Named]) -> Table:
    return comparison(boards) if len(boards) <= 7 else ranking(boards)


def jump_table(analysis: Analysis) -> Table:
    surprises = {True: "lengthens the game!", False: "shortens the game!"}
    rows = [
        [
            f"{jump.kind} {jump.start} to {jump.end}",
            number(jump.taken, 2),
            _signed(jump.removal),
            surprises[jump.end > jump.start] if jump.backfires else "",
        ]
        for jump in analysis.jumps
    ]
    return Table(["For one player", "times taken", "turns if removed", ""], rows)


def _signed(change: float | None) -> str:
    if change == math.inf:
        return "unwinnable"
    return ("+" if change and change > 0 else "") + number(change, 2)


def check_table(simulation: Simulation) -> Table:
    def figure(value: float | None) -> str:
        return "none" if value is None else f"{value:,.6g}"

    whose = {"length": "One player", "game": "Whole game"}
    rows = [
        [
            f"{whose[check.of]}: {check.figure}",
            figure(check.simulated),
            figure(check.exact),
            "" if check.standard_error is None else f"{check.standard_error:.2g}",
            "yes" if check.agrees else "NO",
        ]
        for check in simulation.checks
    ]
    return Table(["Turns", "simulated", "exact", "standard error", "agrees"], rows)


def fit_table(survey: Survey) -> Table:
    rows = [
        [
            f"{what}, {finish}",
            f"{line.intercept:.2f} ({line.intercept_error:.2f}, {line.robust_intercept_error:.2f})",
            f"{line.slope:.3f} ({line.slope_error:.3f}, {line.robust_slope_error:.3f})",
            f"{line.r_squared:.3f}",
        ]
        for what, lines in (("One game", survey.ols), ("Exact mean", survey.exact_ols))
        for finish, line in lines.items()
    ]
    return Table(["Fit, finish", "intercept (errors)", "slope (errors)", "R squared"], rows)


def model_table(survey: Survey) -> Table:
    rows = [
        [
            f"{model}, {finish}",
            number(s.rmse, 2),
            *(percent(x, 1) for x in (s.median_error, s.coverage, s.worst_coverage)),
        ]
        for finish, scores in survey.models.items()
        for model, s in scores.items()
    ]
    return Table(["Model, finish", "RMSE", "median error", "in 90% interval", "worst tenth"], rows)
