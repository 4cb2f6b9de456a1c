"""The numbers that the manual quotes are the product's own.

Timings are for the benchmarks, and so are the boards that a search finds, which change with it.
"""

import json
import math
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

import objectives
import optimizer
import snl
from objectives import exact_tail
from optimizer.__main__ import _INTERRUPTED
from optimizer.cli._main import _BAD_INPUT, _PIPE_CLOSED
from optimizer.cli._status import _LOG_EVERY
from optimizer.reports._pages import _HEAT_TURNS
from optimizer.search._advice import _MOST_SUGGESTIONS
from optimizer.search._params import PARAMS
from optimizer.search._tuning import _MOST_CHANGES
from optimizer.studies import _storage
from optimizer.web.server._queues import _COMPILING_SECONDS
from optimizer.web.tasks._searches import _LEAST_SHARE
from snl.drawing import PAPERS, THEMES, Drawing, preview
from snl.drawing.board._lettering import READABLE_POINTS
from snl.drawing.board._routes import _GREAT_ROWS
from snl.drawing.canvas import MARGIN
from snl.drawing.canvas._hyphenation import _LEAST_PART, syllables
from snl.drawing.options import paper_mm
from snl.drawing.options._drawing import LEAST_DPI, LEAST_POSTER_CM
from snl.drawing.pages import Panel, _kit, token_count
from snl.drawing.pages._document import _orientations
from snl.drawing.pages._poster import OVERLAP, count_sheets
from snl.game import BUILTIN
from snl.game._board import WORLDS
from snl.inputs import defaults, limits
from snl.markov._thrill import _MOST_STATES, BIG_MOMENT, LONG_ODDS
from snl.simulation import _regression, _survey, _validation
from snl.text import LANGUAGE_BY_CODE, rough, spelled
from tests.snl.drawing.reading import MM, pdf
from tests.test_manual import HOME, blocks

PAGE = HOME / "optimizer/web/page"
CLASSIC = snl.load("classic")
SPELLED = "|".join(spelled(number) for number in range(1, 11))
FIGURE = re.compile(rf"\d+(?:[.,]\d+)*|\b(?:{SPELLED}|million|billion|MB|kB)\b|`[a-z]\w*`")
WORD = re.compile(r"[a-z]{3,}")


def passages(page):
    """Each row of a table, and each sentence."""
    text = (HOME / page).read_text("utf-8")
    parts = re.split(r"\n\n|\n(?=\||- )|(?<=[a-z0-9)`%]\.)\s(?=[A-Z][^|]*$)", text, flags=re.M)
    return [" ".join(part.split()) for part in parts]


def quotes(page, *claims):
    """Each claim's figures stand in order in one passage. Its words only say which passage is
    meant, so half of them will do."""

    def makes(passage, claim):
        figures, words = iter(FIGURE.findall(passage)), set(WORD.findall(FIGURE.sub("", claim)))
        shared = words & set(WORD.findall(passage))
        return len(shared) >= len(words) // 2 and all(f in figures for f in FIGURE.findall(claim))

    assert all(FIGURE.search(claim) for claim in claims)
    text = passages(page)
    assert [claim for claim in claims if not any(makes(each, claim) for each in text)] == []


def rows_under(page, header):
    """The cells of the table whose header begins so."""
    _, _, rest = (HOME / page).read_text("utf-8").partition(f"\n{header}")
    lines = rest.split("\n\n")[0].splitlines()[2:]
    assert lines, header
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


def names_in(text):
    return re.findall(r"`([^`]+)`", text)


def names_under(page, header):
    return [name for first, *_ in rows_under(page, header) for name in names_in(first)]


def test_a_wrong_number_is_noticed():
    with pytest.raises(AssertionError):
        quotes("docs/figures.md", "The classic board has 93.6")
    with pytest.raises(AssertionError):
        quotes("docs/figures.md", "The classic board has 93")
    with pytest.raises(AssertionError):
        quotes("docs/figures.md", "00,000 games")


def test_another_wording_is_not():
    quotes("docs/figures.md", "For the classic board it comes to 93.5")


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


def test_the_built_in_boards():
    rows = {name.strip("`"): row for name, *row in rows_under("docs/files.md", "| name | board |")}
    assert rows.keys() == BUILTIN.keys()
    for name, (_, turns, minutes) in rows.items():
        figures = snl.analyze(snl.load(name))
        assert (turns, minutes) == (f"{figures.length.mean:.2f}", f"{figures.game.minutes:.1f}")
    specific, trivial = snl.load("specific"), snl.load("trivial")
    (ours,), (theirs,) = (
        one.jumps.items() - other.jumps.items()
        for one, other in ((CLASSIC, specific), (specific, CLASSIC))
    )
    quotes(
        "docs/files.md",
        f"layout: {CLASSIC.squares} squares",
        "one of them {} to {}".format(*ours),
        "that snake is {} to {}".format(*theirs),
        f"one step past square {specific.goal - 1}",
        f"{trivial.squares} squares and {spelled(len(trivial.jumps))} jumps",
    )
    assert snl.analyze(trivial).thrill == 0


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
    each = survey.boards // len(survey.ols) // len(range(-2, 101))
    quotes(
        "docs/figures.md",
        f"Each board has {_survey._SQUARES} squares",
        f"and {_survey._JUMPS} starts",
        f"For m from −2 to 100, it plays one game on each of {each} boards",
        f"fits {spelled(len(survey.models['exact']))} models",
        f"inside its {_regression.LEVEL:.0%} interval",
    )


def test_drama_and_reports():
    quotes(
        "docs/figures.md",
        f"move W by {100 * BIG_MOMENT:g} points or more",
        f"once below {LONG_ODDS:.0%}",
        f"heat maps after {min(_HEAT_TURNS)} to {max(_HEAT_TURNS)} turns",
    )


def test_the_checks_by_simulation():
    errors, runs = spelled(_validation._ERRORS), 1 / _validation._FLUKE
    quotes(
        "docs/figures.md",
        f"It is within {errors} standard errors",
        f"exact quantiles {errors} standard errors to either side",
        f"at least about 1 in {round(2 * runs, -3):,.0f}",
        f"about once in {round(runs, -3):,.0f} runs",
    )
    quotes("docs/commands.md", f"both are within {errors} standard errors")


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
        card = Panel(blank, "", (), None)
        papers = (_orientations(Drawing(paper=paper)) for paper in ("a4", "a3"))
        assert [count_sheets(card, int(width), turns) for turns in papers] == [*map(int, counts)]
    assert len(pdf(blank, poster=int(rows[0][0]))) == 1 + int(rows[0][1])


def test_the_measures_in_print():
    least, enough = map(spelled, _GREAT_ROWS)
    quotes(
        "docs/printing.md",
        f"nothing lies within {MARGIN / MM - 1:g} mm of its edge",  # One is to spare.
        f"at least {least} rows, and {enough} are always enough",
        f"would be under {READABLE_POINTS} points",
        f"and at least {LEAST_POSTER_CM} cm",
        f"overlap by {OVERLAP / MM:g} mm",
        f"There are {spelled(token_count(defaults.PLAYERS))} tokens",
        f"under {_kit._LEAST_TEXT} points on A4, or there are over {_kit._MOST_ON_A_HALF} players",
        f"from {limits.LEAST_PAPER_MM} to {limits.PAPER_MM:,} mm",
        f"by up to {limits.BLEED_MM} mm",
    )
    quotes("docs/languages.md", f"left out under {READABLE_POINTS} points")
    divided = min(n for n in range(1, 20) if len(syllables("internationalisation"[:n], "en")) > 1)
    quotes(
        "docs/fonts.md",
        f"down to {READABLE_POINTS} points on paper",
        f"Of {divided} letters or more",
        f"at least {spelled(_LEAST_PART)} letters at each end",
    )


def test_what_there_is_to_choose_from():
    options = {
        names_in(option)[0].split()[0]: (default, meaning)
        for option, default, meaning in rows_under("docs/printing.md", "| option | default |")
    }
    for name in ("language", "paper", "world", "theme"):
        assert options[f"--{name}"][0] == f"`{getattr(defaults, name.upper())}`"
    assert options["--bleed"][0] == f"{Drawing().bleed:g}"
    assert names_in(options["--paper"][1])[:-1] == [*PAPERS]
    assert names_in(options["--world"][1]) == [*WORLDS]
    assert names_under("docs/printing.md", "| world | up |") == [*WORLDS]
    assert names_under("docs/gallery.md", "| `--world` |") == [*WORLDS]
    assert names_under("docs/printing.md", "| theme | look |") == [*THEMES]


def test_the_languages():
    rows = rows_under("docs/languages.md", "| code | language |")
    assert {code for row in rows for code in names_in(" ".join(row))} == {*LANGUAGE_BY_CODE}
    count = spelled(len(LANGUAGE_BY_CODE))
    quotes("README.md", f"in {count} languages", f"The {count} that come with it")
    quotes("docs/languages.md", f"comes in the same {count}")
    (entry,) = blocks(HOME / "docs/languages.md", "po")
    assert entry in (HOME / "snl/text/catalogues/de.po").read_text("utf-8")


def test_the_public_names():
    rows = rows_under("docs/python.md", "| package | names |")
    assert {package.strip("`"): {*names_in(names)} for package, names in rows} == {
        package.__name__: {*package.__all__} for package in (snl, objectives, optimizer)
    }


def test_the_python_that_it_needs():
    project = tomllib.loads((HOME / "pyproject.toml").read_text("utf-8"))["project"]
    for page in ("README.md", "docs/computers.md", "docs/page.md"):
        quotes(page, f"{project['requires-python'].removeprefix('>=')} or later")


def test_the_board_file():
    (example,) = blocks(HOME / "docs/files.md", "json")
    assert snl.load(example.encode()).to_dict()["format"] == json.loads(example)["format"]
    blank = snl.load(b"{}")
    quotes(
        "docs/files.md",
        f"| `format` | {blank.to_dict()['format']} |",
        f"it needs format {replace(blank, world='space').to_dict()['format']}:",
        f"| `squares` | {blank.squares} |",
        f"| `players` | {blank.players} |",
        f"| `seconds_per_turn` | {blank.seconds_per_turn:g} |",
        f"| `language` | `{blank.language}` |",
        f"| `world` | `{blank.world}` |",
        f"cards needs format {replace(blank, cards=[snl.Card('Why?')]).to_dict()['format']}.",
    )


def test_what_is_said_of_a_table_of_words(cli):
    page = HOME / "docs/words.md"
    table, command = re.match(r"printf '(.*)' > sums.csv\nsnl (.*)", blocks(page, "sh")[0]).groups()
    Path("sums.csv").write_text(table.replace(r"\n", "\n"), "utf-8")
    assert " ".join(blocks(page, "text")[0].split()) in " ".join(cli(command).err.split())


def test_the_commands():
    quotes(
        "docs/commands.md",
        f"| {_BAD_INPUT} | A bad argument",
        f"| {_INTERRUPTED} | Ctrl-C",
        f"| {_PIPE_CLOSED} | The output's pipe",
        f"Up to {spelled(_MOST_SUGGESTIONS)} [suggestions]",
    )
    quotes("docs/limits.md", f"with exit status {_BAD_INPUT}", f"every {_LOG_EVERY:g} seconds")


def test_the_page():
    source = (PAGE / "document/request.js").read_text("utf-8")
    audiences = re.findall(r'style: "(\w+)", seconds_per_turn: (\d+), finish: "(\w+)"', source)
    assert [
        (style, seconds, "exact" if "exactly" in finish else "over")
        for _, style, seconds, finish in rows_under("docs/page.md", "| who is playing |")
    ] == audiences
    assert f'max="{limits.WEB_COUNT}"' in (PAGE / "index.html").read_text("utf-8")
    steps = re.search(r"MOST_STEPS = (\d+)", (PAGE / "work/editing.js").read_text("utf-8"))[1]
    quotes("docs/page.md", f"up to {steps} steps")


def test_hosting():
    quotes("docs/hosting.md", f"`--port` | {defaults.PORT},", f"down to {_LEAST_SHARE:.0%}")
    (proxy,) = blocks(HOME / "docs/hosting.md", "nginx")
    mebibytes = int(re.search(r"client_max_body_size (\d+)m;", proxy)[1])
    assert mebibytes * 2**20 >= max(limits.WEB_REQUEST_BYTES, limits.WEB_BULKY_BYTES)
    seconds = int(re.search(r"proxy_read_timeout (\d+)s;", proxy)[1])
    assert seconds > limits.WEB_FILE_SECONDS + _COMPILING_SECONDS
    assert int(re.search(r"proxy_send_timeout (\d+)s;", proxy)[1]) > limits.WEB_UPLOAD_SECONDS


def test_studies():
    quotes(
        "docs/studies.md",
        f"`--trials` ({defaults.TRIALS} by default)",
        f"a heartbeat every {_storage._HEARTBEAT} seconds",
        f"fail its trials after {_storage._GRACE} seconds",
        f"takes {_storage._CONNECT} seconds to connect, or is silent for {_storage._SILENCE}",
        f"those {_storage._SILENCE} seconds",
    )


def test_the_defaults():
    rules = snl.Rules()
    quotes(
        "docs/rules.md",
        f"bounce` | `{rules.finish}` |",
        f"KdN` | `{rules.dice}` |",
        f"`--start 0\\|1` | `{rules.start}` |",
        f"everyone` | `{rules.until}` |",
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
    quotes("README.md", f"assume {defaults.SECONDS_PER_TURN:g} seconds a turn")


def megabytes(count):
    return f"{count / 1e6:g} MB"


def millions(count):
    return f"{count / 1e6:g} million"


class Asked:
    """The limits, noting which of them are asked for."""

    def __init__(self):
        self.names = set()

    def __getattr__(self, name):
        self.names.add(name)
        return getattr(limits, name)


def test_every_limit():
    n = Asked()
    assert n.SEED == 2**53 - 1
    quotes("README.md", f"up to {n.DESIGN_SQUARES:,} squares, and analyses up to {n.SQUARES:,}")
    quotes(
        "docs/limits.md",
        f"simulate | {n.SQUARES:,},",
        f"print | {n.DESIGN_SQUARES:,} |",
        f"Dice | {n.DICE}, with 2 faces or more, and a highest total of {n.HIGHEST_ROLL} |",
        f"{n.HIGHEST_ROLL} faces, each from 0 to {n.HIGHEST_ROLL}",
        f"weights from {1 / n.WEIGHT:f} to {millions(n.WEIGHT)} |",
        f"Special squares | {n.SPECIALS} |",
        f"Players | {n.PLAYERS} |",
        f"a turn | {n.SECONDS_PER_TURN:,} |",
        f"minutes or turns | {n.TARGET:,} |",
        f"`compare` | {n.COUNT} |",
        f"`--max-tail` | {n.EFFORT:,}; {n.MAX_TAIL:,},",
        f"`--time-limit` | {rough(n.TIME_LIMIT)} seconds",
        "A seed | 2⁵³ − 1 |",
        f"`--after` | {millions(n.HORIZON)} turns",
        f"tries up to {_MOST_CHANGES} changes",
        f"workers | {n.TRIALS:,}; {n.THREADS} |",
        f"games | {rough(n.GAMES)}, and {rough(n.SIMULATED_TURNS)} turns",
        f"deviation | {n.SIMULATED_LENGTH:,} turns",
        f"A file | {megabytes(n.FILE_BYTES)}, or {megabytes(n.UNPACKED_BYTES)}",
        f"in a file | {n.ITEMS:,} |",
        f"blank ones too | {millions(10 * n.ITEMS)} |",
        f"choices on a card | {n.CARDS:,}; {n.PRINTED_CARDS:,}; {n.CHOICES} |",
        f"holds them | {megabytes(n.CARD_BYTES)} |",
        f"in a line | {n.COLUMNS}; {n.LINE_LENGTH:,} |",
        f"brackets | {n.NESTING} |",
        f"an answer | {n.NAME_LENGTH}; {n.LABEL_LENGTH} |",
        f"a footer, or in a rule of the kit; such rules | {n.FOOTER_LENGTH}; {n.KIT_RULES} |",
        f"{n.BACKGROUND_SIDE:,} pixels each way, and {megabytes(n.BACKGROUND_BYTES)}",
        f"A background of over {megabytes(round(n.FILE_BYTES + n.BACKGROUND_LETTERS, -3))} goes",
        f"{n.PAPER_MM:,} mm, and at least {n.LEAST_PAPER_MM}; {n.BLEED_MM} mm",
        f"{n.POSTER_CM} cm wide, and at least {LEAST_POSTER_CM}; {n.POSTER_SHEETS:,} sheets",
        f"{n.DPI:,} dpi, and at least {LEAST_DPI}; {rough(n.PNG_PIXELS)} pixels",
        f"{megabytes(n.PICTURE_FILE_BYTES)}, and {rough(n.PICTURE_FILE_PIXELS)} pixels",
        f"Each side of it | {n.PICTURE_FILE_SIDE:,} pixels |",
        f"decode it | {megabytes(n.PICTURE_DECODING_BYTES)} |",
        f"{n.PICTURE_SIDE} pixels each way, and {n.PICTURE_BYTES // 1000} kB",
        f"{n.LOGO_SIDE} pixels each way, and {n.LOGO_BYTES // 1000} kB",
        f"{n.PICTURES} different ones, and {megabytes(n.BOARD_PICTURE_BYTES)}",
        f"any {n.BOARD_PICTURE_BYTES // n.PICTURE_BYTES} photos fit",
        f"{n.PICTURE_SIDE} pixels print at about {round(n.PICTURE_SIDE / 4 * 2.54, -1):g} dpi",
        f"may have {n.PICTURE_SIDE**2:,} pixels",
        f"A request | {megabytes(n.WEB_REQUEST_BYTES)}, or {megabytes(n.WEB_BULKY_BYTES)}",
        f"class set | {n.WEB_COUNT} |",
        f"effort | {n.WEB_EFFORT} |",
        f"its best board | {n.WEB_SEARCH_SECONDS} s |",
        f"| {megabytes(n.WEB_HELD_FILE_BYTES)}; {megabytes(n.WEB_HELD_BYTES)} each |",
        f"| {n.WEB_UPLOAD_SECONDS} s each; {n.WEB_SILENT_SECONDS} s |",
        f"| {n.WEB_EDIT_SECONDS} s; {n.WEB_FILE_SECONDS} s |",
        f"| {n.WEB_WAITING_SEARCHES}; {n.WEB_WAITING_FILES}; {n.WEB_WAITING_EDITS} |",
        f"watched game | {n.WEB_WATCHED_PLAYERS} |",
        f"times the players | {n.WATCHED_TURNS:,} |",
        f"has {spelled(_COMPILING_SECONDS // 60)} minutes more",
        f"the horizon of {millions(n.HORIZON)} turns",
        f"Above {_MOST_STATES - 1:,} squares",
        f"Rolls in a turn | {n.ROLLS_IN_TURN:,} |",
        f"a total that rolls again | {n.REROLL_PERCENT}% |",
    )
    assert n.names == {name for name in vars(limits) if name.isupper()}


def test_the_largest_pngs():
    text = (HOME / "docs/limits.md").read_text("utf-8")
    largest = re.search(r"which is (A4) at (\d+) dpi or (A3) at (\d+)", text).groups()
    for paper, dpi in (largest[:2], largest[2:]):
        square_inches = math.prod(paper_mm(paper.lower())) / 25.4**2
        assert int(dpi) == math.sqrt(limits.PNG_PIXELS / square_inches) // 100 * 100
