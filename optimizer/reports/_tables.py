"""Figures as tables, for the terminal and for reports alike."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from objectives import exact_tail
from optimizer.reports._names import jump_name
from optimizer.reports._numbers import number, percent
from snl.analysis import Analysis
from snl.inputs import defaults
from snl.simulation import Simulation, Survey
from snl.text import ENGLISH, N_, Language

Named = tuple[str, Analysis | None]


class Table(NamedTuple):
    """The first column is words, and the rest are figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


_MAIN, _MINOR = "", "  "
_ROWS = {
    "minutes": (_MAIN, N_("Minutes for a game")),
    # Translators: A range of minutes follows, such as "4 to 17".
    "usually": (_MINOR, N_("usually")),
    "p95_minutes": (_MINOR, N_("19 games in 20 end within")),
    "turns": (_MAIN, N_("Turns in a game, all players")),
    "questions": (_MAIN, N_("Questions in a game, all players")),
    "first_wins": (_MAIN, N_("The first player wins")),
    "mean": (_MAIN, N_("Turns for one player alone")),
    "sd": (_MINOR, N_("standard deviation")),
    "median": (_MINOR, N_("median")),
    "range": (_MINOR, N_("5% to 95%")),
    # Translators: The fewest turns.
    "min": (_MINOR, N_("fewest possible")),
    "thrill": (_MAIN, N_("Thrill, with two players")),
    "jumps": (_MINOR, N_("snakes and ladders taken")),
    "big_moments": (_MINOR, N_("big moments")),
    # Translators: The share of games whose winner's chance had been as low as that.
    "comeback": (_MINOR, N_("winner was once below 20%")),
    "close_finish": (_MINOR, N_("close finish")),
    # Translators: Turns spent waiting for the exact roll.
    "stuck_turns": (_MINOR, N_("turns stuck at the end")),
}


def comparison(boards: Sequence[Named], language: Language = ENGLISH) -> Table:
    """One column for each board."""
    columns = [_column(analysis, language) if analysis else {} for _, analysis in boards]
    rows = [
        [indent + language.gettext(name), *(column.get(key, "-") for column in columns)]
        for key, (indent, name) in _ROWS.items()
        if key != "questions" or any(key in column for column in columns)
    ]
    return Table(["", *(name for name, _ in boards)], rows)


def _column(analysis: Analysis, language: Language) -> dict[str, str]:
    """One board's cells, by the keys of `_ROWS`. Those that it lacks are left out."""
    game, length = analysis.game, analysis.length
    figure, share = partial(number, language=language), partial(percent, language=language)
    cells = {
        "minutes": figure(game.minutes) if analysis.winnable else language.gettext("unwinnable"),
        "usually": _range(game.usual_minutes, language),
        "p95_minutes": figure(game.p95_minutes),
        "range": _range((length.p5, length.p95), language),
        "turns": figure(game.turns.mean),
        "first_wins": share((game.win_chance or [None])[0], 1),
        "mean": figure(length.mean, 2),
        "sd": figure(length.sd, 2),
        "median": figure(length.median, 0),
        "min": figure(length.min, 0),
        "thrill": figure(analysis.thrill),
    }
    if analysis.board.rules.asks:
        cells["questions"] = figure(game.questions)
    if drama := analysis.drama:
        cells |= {
            "jumps": figure(drama.jumps),
            "big_moments": figure(drama.big_moments),
            "comeback": share(drama.comeback),
            "close_finish": share(drama.close_finish),
            "stuck_turns": figure(drama.stuck_turns),
        }
    return cells


def _range(ends: tuple[float | None, float | None] | None, language: Language) -> str:
    if not (ends and ends[0]):
        return "-"
    first, last = (number(end, int(bool(end and end % 1)), language) for end in ends)
    return language.gettext("{first} to {last}", first=first, last=last)


def ranking(boards: Sequence[Named]) -> Table:
    """One row for each board, when there are many."""
    rows = [
        [
            name,
            number(a.game.minutes),
            _range(a.game.usual_minutes, ENGLISH),
            number(a.thrill),
            number(a.length.sd),
            number(exact_tail(a), 2),
            f"{len(a.board.ladders)}+{len(a.board.snakes)}",
        ]
        for name, a in boards
        if a
    ]
    return Table(["", "minutes", "usually", "thrill", "sd", "tail", "ladders+snakes"], rows)


def side_by_side(boards: Sequence[Named], language: Language = ENGLISH) -> Table:
    return comparison(boards, language) if len(boards) <= 7 else ranking(boards)


def jump_table(
    analysis: Analysis, world: str = defaults.WORLD, language: Language = ENGLISH
) -> Table:
    """The jumps go by their names in `world`."""
    gettext = language.gettext
    rows = [
        [
            jump_name(jump.kind, jump.start, jump.end, world, language),
            number(jump.taken, 2, language),
            gettext("unwinnable")
            if jump.removal == math.inf
            else number(jump.removal, 2, language, signed=True),
            percent(analysis.thrill_shares.get(jump.start), 0, language),
            # Translators: A ladder lengthens the game, or a snake shortens it.
            gettext("backfires") if jump.backfires else "",
        ]
        for jump in analysis.jumps
    ]
    header = [
        gettext("For one player"),
        # Translators: How often a snake or a ladder is taken in a game.
        gettext("times taken"),
        # Translators: The turns that a game gains or loses without this snake or ladder.
        gettext("turns if removed"),
        gettext("share of thrill"),
    ]
    return Table([*header, ""], rows)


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
