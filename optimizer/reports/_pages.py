"""What each kind of report says, and in what order."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from optimizer.reports import _plots as plots
from optimizer.reports._facts import about_backfires, facts
from optimizer.reports._heat import heat_map
from optimizer.reports._html import PAGE, HtmlPage
from optimizer.reports._names import board_name
from optimizer.reports._numbers import percent
from optimizer.reports._sentences import about_baselines, headline, verdict
from optimizer.reports._tables import (
    fit_table,
    jump_table,
    model_table,
    ranking,
    side_by_side,
)
from snl.analysis import Analysis, Baselines, baselines_for
from snl.descriptions import describe_board, describe_rules
from snl.drawing import render
from snl.game import Board
from snl.inputs import InputError, defaults, limits
from snl.runtime import report_progress
from snl.simulation import Simulation, Survey, SurveyData, quick_check
from snl.text import ENGLISH, N_, Language, Message, Terms, counted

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
    """The files of a report on one board, or of a comparison of several.

    A report on one board is wholly in the language of `terms`. A comparison is for English only.
    """
    (title, first), alone = boards[0], len(boards) == 1
    language, gettext = terms.language, terms.language.gettext
    title = title or gettext("Your board")
    baselines = baselines or baselines_for(first.board)
    simulation = simulation or quick_check(first, seed=0)
    page = HtmlPage(title if alone else f"{len(boards)} boards compared", terms)
    for number, (name, analysis) in enumerate(boards, 1):
        report_progress(Message("reporting"), (number - 1) / len(boards) / 2)
        if not alone:
            page.heading(name)
        _introduce(page, analysis, _prefix(number, len(boards)), notes)

    beside = [(board_name(name, language), analysis) for name, analysis in baselines.items()]
    page.heading(gettext("Beside the familiar boards"))
    page.paragraph(
        *about_baselines(baselines, language),
        gettext("They are played as this board is.")
        if alone
        else f"They are played as {title} is.",
    )
    columns = [(board_name("this board", language), first)] if alone else list(boards)
    page.table(side_by_side(columns + beside, language))
    page.paragraph(
        gettext(
            "Thrill adds up how far snakes and ladders swing the chance of winning, in percentage "
            "points. A big moment swings it by 10 points or more. In a close finish the loser ends "
            "one roll from the goal."
        ),
        style="note",
    )
    page.heading(gettext("How long it takes"))
    checked = verdict(simulation, language) if simulation else gettext("No games were simulated.")
    # Translators: The lines of a plot. {verdict} is a sentence on the simulated games.
    caption = gettext("Lines are exact. {verdict}", verdict=checked)
    page.picture("length.svg", plots.lengths(columns, beside, simulation, language), caption)
    caption = gettext("The chance that a game has finished by each minute.")
    page.picture("finished.svg", plots.finished(columns, beside, language), caption)

    for number, (name, analysis) in enumerate(boards, 1):
        report_progress(Message("reporting"), (1 + (number - 1) / len(boards)) / 2)
        _detail(page, analysis, _prefix(number, len(boards)), "" if alone else f": {name}")
        if not alone:
            analysis.solved.lighten()
    return page.files()


def _introduce(page: HtmlPage, analysis: Analysis, prefix: str, notes: Sequence[str]) -> None:
    board, language = analysis.board, page.language
    page.paragraph(headline(analysis, language), style="lead")
    page.paragraph(*notes, *facts(analysis, language))
    # Translators: {contents} is such as "100 squares, 9 ladders, 10 snakes".
    caption = language.gettext(
        "{contents}. Rules: {rules}.",
        contents=describe_board(board, language),
        rules=describe_rules(board.rules, language),
    )
    if board.squares <= limits.DESIGN_SQUARES:
        page.picture(f"{prefix}picture.svg", _picture(board, language), caption)
    else:
        page.paragraph(caption)
    page.paragraph(*(note for note in analysis.notes if note.kind != "unwinnable"), style="note")


def _picture(board: Board, language: Language) -> bytes:
    """An English report shows the board as it prints, and any other in the report's language."""
    code = board.language if language == ENGLISH else language.code
    with suppress(InputError):
        return render([replace(board, language=code)], "svg", bare=True)
    # No font has its labels or its language, and the figures are still wanted.
    plain = replace(board, labels={}, cards=())
    with suppress(InputError):
        return render([replace(plain, language=language.code)], "svg", bare=True)
    return render([replace(plain, language=defaults.LANGUAGE)], "svg", bare=True)


def _detail(page: HtmlPage, analysis: Analysis, prefix: str, whose: str) -> None:
    board, language, gettext = analysis.board, page.language, page.language.gettext
    page.heading(gettext("Where a token will be") + whose)
    page.paragraph(
        gettext("Darker squares are likelier. Solid lines are ladders, and dashed ones snakes.")
    )
    maps = []
    for turns in _HEAT_TURNS:
        chances = analysis.positions(turns)
        caption = _after(turns, chances[0], chances[-1], language)
        maps.append((f"{prefix}after-{turns}.svg", heat_map(board, chances), caption))
    page.grid(maps)

    if analysis.drama and analysis.length.mean < 2_000 and (duel := analysis.solved.duel):
        rng = np.random.default_rng(0)
        games = sorted((duel.sample_game(rng) for _ in range(9)), key=len)
        page.heading(gettext("One game, turn by turn") + whose)
        caption = gettext(
            "The first player's chance of winning through a two-player game of typical length."
        )
        plot = plots.odds(games[len(games) // 2], board.world, language)
        page.picture(f"{prefix}odds.svg", plot, caption)
    if analysis.jumps and analysis.winnable:
        page.heading(gettext("Each snake and ladder") + whose)
        page.table(jump_table(analysis, board.world, language))
        page.paragraph(*about_backfires(analysis, language), style="note")


def _after(turns: int, waiting: float, finished: float, language: Language) -> str:
    """A heat map's caption, with the chances that it has no square for."""
    caption = language.ngettext("After {count} turn", "After {count} turns", turns)
    for template, chance in (
        # Translators: {caption} is such as "After 3 turns", and {share} is "58%".
        (N_("{caption}, {share} still off the board"), waiting),
        # Translators: {caption} is such as "After 20 turns", and {share} is "21%".
        (N_("{caption}, {share} finished"), finished),
    ):
        if chance >= 0.005:
            caption = language.gettext(
                template, caption=caption, share=percent(chance, 0, language)
            )
    return caption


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
