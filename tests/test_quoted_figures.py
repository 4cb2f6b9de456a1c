"""The numbers that the manual quotes are the product's own. Timings are for the benchmarks."""

import re
from dataclasses import replace

import pytest

import snl
from objectives.scores import exact_tail
from optimizer.search._params import PARAMS
from snl.drawing import Drawing, preview
from snl.drawing.pages._document import _turns
from snl.drawing.pages._poster import count_sheets
from snl.drawing.pages.card import Card
from snl.inputs import defaults, limits
from snl.text import LANGUAGE_BY_CODE, rough, spelled
from tests.snl.drawing.reading import MM, pdf
from tests.test_manual import HOME

CLASSIC = snl.load("classic")


def quotes(page, *phrases):
    text = " ".join((HOME / page).read_text("utf-8").split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_wrong_number_is_noticed():
    with pytest.raises(AssertionError):
        quotes("docs/figures.md", "The classic board has 93.6")


def test_the_classic_board():
    classic = snl.analyze(CLASSIC)
    everyone = snl.analyze(CLASSIC, snl.Rules(until="everyone"))
    thrill, minutes = f"{classic.thrill:.1f}", f"{classic.game.minutes:.1f}"
    quotes("README.md", f"the classic board's {thrill}")
    quotes("docs/figures.md", f"The classic board has {thrill}, and an empty board 0.")
    quotes(
        "docs/performance.md",
        f"thrill of {thrill} at {classic.game.minutes:.2f} minutes",
        f"standard deviation of {classic.length.sd:.1f}",
    )
    quotes(
        "docs/rules.md",
        f"{everyone.game.minutes:.1f} minutes on the classic board, and not {minutes}",
    )
    quotes(
        "docs/designing.md",
        f"which is {classic.game.turns.mean / 100:.3f} turns",
        f"limits it to {exact_tail(classic):.0f}, as on the classic board",
    )
    quotes("docs/files.md", f"{len(CLASSIC.ladders)} ladders and {len(CLASSIC.snakes)} snakes")


def test_two_players_do_not_take_twice_as_long():
    figures = snl.analyze(snl.load("specific"), snl.Rules(finish="over"))
    turns, first_wins = figures.game.turns.mean, figures.game.win_chance[0]
    quotes(
        "docs/figures.md",
        f"one player needs {figures.length.mean:.2f} turns",
        f"only about {(turns + first_wins) / 2:.1f} turns, so a game has {turns:.1f} turns in all",
        f"takes {figures.game.minutes:.1f} minutes",
    )


def test_the_best_board_known():
    best = snl.analyze(snl.load(HOME / "benchmarks/most_thrilling.json"))
    assert best.game.minutes == pytest.approx(8.75, rel=0.01)
    quotes("docs/performance.md", f"the best known, {best.thrill:.1f}")


def test_the_survey():
    survey = snl.survey(seed=1)
    for finish in ("exact", "over"):
        one, mean = survey.ols[finish], survey.exact_ols[finish]
        quotes(
            "docs/figures.md",
            f"| {one.intercept:.1f} − {-one.slope:.2f}x, R² {one.r_squared:.3f} "
            f"| {mean.intercept:.1f} − {-mean.slope:.2f}x, R² {mean.r_squared:.2f} |",
        )
    for score in survey.models["exact"].values():
        shares = f"{score.coverage:.0%} | {score.worst_coverage:.0%}"
        quotes("docs/figures.md", f"| {score.rmse:.1f} | {shares} |")


def test_the_sizes_on_paper():
    side = preview(CLASSIC, Drawing()).side / MM
    quotes("docs/printing.md", f"has a square every {side:.1f} mm")
    page, blank = (
        (HOME / "docs/printing.md").read_text("utf-8"),
        replace(CLASSIC, ladders={}, snakes={}),
    )
    rows = re.findall(r"^\| (\d+) cm \| (\d+) \| (\d+) \|", page, re.MULTILINE)
    assert len(rows) == 5
    for width, *counts in rows:
        card = Card(blank, "", (), None)
        papers = (_turns(Drawing(paper=paper)) for paper in ("a4", "a3"))
        assert [count_sheets(card, int(width), turns) for turns in papers] == [*map(int, counts)]
    assert len(pdf(blank, poster=int(rows[0][0]))) == 1 + int(rows[0][1])


def test_the_defaults():
    quotes(
        "docs/rules.md",
        f"`--players N` | {defaults.PLAYERS} |",
        f"`--seconds-per-turn S` | {defaults.SECONDS_PER_TURN:g} |",
    )
    quotes(
        "docs/designing.md",
        f"the default is `{defaults.TOLERANCE}`",
        f"{defaults.LADDERS} and {defaults.SNAKES} for each 100 squares",
        f"up to {spelled(PARAMS.fresh_starts)} more searches",
    )
    quotes("docs/figures.md", f"It plays {defaults.GAMES:,} games")
    quotes("docs/printing.md", f"`--dpi` | {defaults.DPI} |")
    quotes("docs/hosting.md", f"`--host` | `{defaults.HOST}`", f":{defaults.PORT}/")
    quotes("README.md", f"in {spelled(len(LANGUAGE_BY_CODE))} languages")


def megabytes(count):
    return f"{count / 1e6:g} MB"


def test_the_limits():
    n = limits
    quotes("README.md", f"up to {n.DESIGN_SQUARES:,} squares, and analyses up to {n.SQUARES:,}")
    quotes(
        "docs/limits.md",
        f"simulate | {n.SQUARES:,},",
        f"print | {n.DESIGN_SQUARES:,} |",
        f"Dice | {n.DICE}, with 2 faces or more, and a highest total of {n.HIGHEST_ROLL} |",
        f"Special squares | {n.SPECIALS} |",
        f"Players | {n.PLAYERS} |",
        f"a turn | {n.SECONDS_PER_TURN:,} |",
        f"minutes or turns | {n.TARGET:,} |",
        f"`compare` | {n.COUNT} |",
        f"workers | {n.TRIALS:,}; {n.THREADS} |",
        f"games | {rough(n.GAMES)}, and {rough(n.SIMULATED_TURNS)} turns",
        f"deviation | {n.SIMULATED_LENGTH:,} turns",
        f"A file | {megabytes(n.FILE_BYTES)}, or {megabytes(n.UNPACKED_BYTES)}",
        f"in a file | {n.ITEMS:,} |",
        f"brackets | {n.NESTING} |",
        f"an answer | {n.NAME_LENGTH}; {n.LABEL_LENGTH} |",
        f"a footer | {n.FOOTER_LENGTH} |",
        f"{n.PAPER_MM:,} mm, and at least {n.LEAST_PAPER_MM}; {n.BLEED_MM} mm",
        f"{n.POSTER_CM} cm wide, and {n.POSTER_SHEETS:,} sheets",
        f"{n.DPI:,} dpi, and {rough(n.PNG_PIXELS)} pixels",
        f"{megabytes(n.PICTURE_FILE_BYTES)}, and {rough(n.PICTURE_FILE_PIXELS)} pixels",
        f"{n.PICTURE_SIDE} pixels each way, and {n.PICTURE_BYTES // 1000} kB",
        f"{n.LOGO_SIDE} pixels each way, and {n.LOGO_BYTES // 1000} kB",
        f"{n.PICTURES} different ones, and {megabytes(n.BOARD_PICTURE_BYTES)}",
        f"A request | {megabytes(n.WEB_REQUEST_BYTES)}, or {megabytes(n.WEB_BULKY_BYTES)}",
        f"class set | {n.WEB_COUNT} |",
        f"effort | {n.WEB_EFFORT} |",
        f"{n.WEB_SEARCH_SECONDS} s, or {n.WEB_SECONDS_PER_BOARD} s for each",
        f"| {n.WEB_EDIT_SECONDS} s; {n.WEB_FILE_SECONDS} s |",
        f"| {n.WEB_WAITING_SEARCHES}; {n.WEB_WAITING_FILES}; {n.WEB_WAITING_EDITS} |",
        f"watched game | {n.WEB_WATCHED_PLAYERS} |",
        f"followed for {n.ROLLS_IN_TURN:,} rolls",
    )
