"""What each kind of report says, and in what order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from optimizer.reports import _plots as plots
from optimizer.reports._facts import facts
from optimizer.reports._heat import heat_map
from optimizer.reports._html import PAGE, HtmlPage
from optimizer.reports._sentences import about_baselines, headline, verdict
from optimizer.reports._tables import (
    fit_table,
    jump_table,
    model_table,
    percent,
    ranking,
    side_by_side,
)
from snl.analysis import Analysis, Baselines, baselines_for, solved_board
from snl.descriptions import describe_board, describe_rules
from snl.drawing import render
from snl.game import Board
from snl.inputs import InputError, defaults, limits
from snl.markov import report_progress
from snl.simulation import Simulation, Survey, SurveyData, quick_check
from snl.text import Message, Terms, counted

_HEAT_TURNS = (1, 2, 3, 5, 10, 20)
_FINISHES = ("exact", "over")

FRONT_NAMES = (PAGE, "front.svg")
SURVEY_NAMES = (
    PAGE,
    "board-mean.png",
    *(f"{plot}-{finish}.png" for plot in ("fit", "models") for finish in _FINISHES),
)


def board_report_names(boards: int) -> list[str]:
    own = ["picture.svg", "odds.svg", *(f"after-{turns}.svg" for turns in _HEAT_TURNS)]
    each = [_prefix(number, boards) + name for number in range(1, boards + 1) for name in own]
    return [PAGE, "length.svg", "finished.svg", *each]


def _prefix(number: int, boards: int) -> str:
    return f"{number}-" if boards > 1 else ""


def board_report(
    boards: Sequence[tuple[str, Analysis]],
    terms: Terms,
    baselines: Baselines | None = None,
    simulation: Simulation | None = None,
    notes: Sequence[str] = (),
) -> dict[str, bytes]:
    """The files of a report on one board, or of a comparison of several."""
    (title, first), alone = boards[0], len(boards) == 1
    baselines = baselines or baselines_for(first.board)
    simulation = simulation or quick_check(first, seed=0)
    page = HtmlPage(title if alone else f"{len(boards)} boards compared", terms)
    for number, (name, analysis) in enumerate(boards, 1):
        report_progress(Message("reporting"), (number - 1) / len(boards) / 2)
        if not alone:
            page.heading(name)
        _introduce(page, analysis, _prefix(number, len(boards)), notes)

    beside = list(baselines.items())
    page.heading("Beside the familiar boards")
    page.paragraph(
        *about_baselines(baselines),
        f"They are played as {'this board' if alone else title} is.",
    )
    columns = [("this board", first)] if alone else list(boards)
    page.table(side_by_side(columns + beside))
    page.paragraph(
        "Thrill adds up how far snakes and ladders swing the chance of winning, in percentage "
        "points. A big moment swings it by 10 points or more. In a close finish the loser ends one "
        "roll from the goal.",
        style="note",
    )
    page.heading("How long it takes")
    caption = verdict(simulation) if simulation else "No games were simulated."
    page.picture(
        "length.svg", plots.lengths(columns, beside, simulation), f"Lines are exact. {caption}"
    )
    caption = "The chance that a game has finished by each minute."
    page.picture("finished.svg", plots.finished(columns, beside), caption)

    for number, (name, analysis) in enumerate(boards, 1):
        report_progress(Message("reporting"), (1 + (number - 1) / len(boards)) / 2)
        _detail(page, analysis, _prefix(number, len(boards)), "" if alone else f": {name}")
        if not alone:
            solved_board(analysis).lighten()
    return page.files()


def _introduce(page: HtmlPage, analysis: Analysis, prefix: str, notes: Sequence[str]) -> None:
    board = analysis.board
    page.paragraph(headline(analysis), style="lead")
    page.paragraph(*notes, *facts(analysis))
    caption = f"{describe_board(board)}. Rules: {describe_rules(board.rules)}."
    if board.squares <= limits.DESIGN_SQUARES:
        page.picture(f"{prefix}picture.svg", _picture(board), caption)
    else:
        page.paragraph(caption)
    page.paragraph(*(note for note in analysis.notes if note.kind != "unwinnable"), style="note")


def _picture(board: Board) -> bytes:
    try:
        return render([board], "svg", bare=True)
    except InputError:  # No font has its labels or its language, and the figures are still wanted.
        return render(
            [replace(board, labels={}, cards=(), language=defaults.LANGUAGE)], "svg", bare=True
        )


def _detail(page: HtmlPage, analysis: Analysis, prefix: str, whose: str) -> None:
    page.heading(f"Where a token will be{whose}")
    page.paragraph("Darker squares are likelier. Solid lines are ladders, and dashed ones snakes.")
    maps = []
    for turns in _HEAT_TURNS:
        chances = analysis.positions(turns)
        elsewhere = {"still off the board": chances[0], "finished": chances[-1]}
        caption = f"After {counted(turns, 'turn')}" + "".join(
            f", {percent(chance)} {where}" for where, chance in elsewhere.items() if chance >= 0.005
        )
        maps.append((f"{prefix}after-{turns}.svg", heat_map(analysis.board, chances), caption))
    page.grid(maps)

    if analysis.drama and analysis.length.mean < 2_000 and (duel := solved_board(analysis).duel):
        rng = np.random.default_rng(0)
        games = sorted((duel.sample_game(rng) for _ in range(9)), key=len)
        page.heading(f"One game, turn by turn{whose}")
        caption = (
            "The first player's chance of winning through a two-player game of typical length."
        )
        page.picture(f"{prefix}odds.svg", plots.odds(games[len(games) // 2]), caption)
    if analysis.jumps and analysis.winnable:
        page.heading(f"Each snake and ladder{whose}")
        page.table(jump_table(analysis))


def front_report(
    front: Mapping[int, Analysis], baselines: Baselines, trials: int
) -> dict[str, bytes]:
    page, beside = HtmlPage("Shorter, steadier or more thrilling"), list(baselines.items())
    named = [(analysis.board.name, analysis) for analysis in front.values()]
    page.paragraph(
        f"Of {counted(trials, 'trial')}, these {len(front)} boards are beaten by no other on all "
        "three: a shorter game, more thrill, and a length that varies less.",
        style="lead",
    )
    page.picture("front.svg", plots.front(front, beside), "Each dot is a board, with its number.")
    page.table(ranking([*named, *beside]))
    page.paragraph(
        f"Rules: {describe_rules(named[0][1].board.rules)}.",
        *about_baselines(baselines),
        style="note",
    )
    return page.files()


def survey_report(survey: Survey, data: SurveyData) -> dict[str, bytes]:
    page = HtmlPage("How long is a game on boards in general?")
    page.paragraph(
        f"{survey.boards:,} random boards of 100 squares, each with up to 19 jumps whose shifts "
        "are drawn around a centre m. The board mean is the mean shift of all 100 squares. "
        f"{sum(survey.unwinnable.values())} were unwinnable and left out. Seed {survey.seed}."
    )
    caption = "The board mean levels off, because a jump cannot leave the board."
    page.picture("board-mean.png", plots.survey_curve(*data.curve), caption)
    page.heading("A straight line")
    page.table(fit_table(survey))
    page.paragraph(
        "In brackets: the usual standard error, then one that allows for the fan.", style="note"
    )
    for finish in _FINISHES:
        caption = (
            f"Finish {finish}. The residuals curve and fan out; the top 0.1% lie above the plot."
        )
        page.picture(
            f"fit-{finish}.png", plots.survey_fit(data.samples[finish], survey.ols[finish]), caption
        )
    page.heading("Better models of the exact mean")
    page.paragraph("Each is fitted to half of the boards, and judged on the other half.")
    page.table(model_table(survey))
    for finish in _FINISHES:
        page.picture(
            f"models-{finish}.png",
            plots.survey_models(data.samples[finish]),
            f"Finish {finish}.",
        )
    return page.files()
