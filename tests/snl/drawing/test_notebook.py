"""What a notebook shows, which it gets from `_repr_html_`."""

import base64
import re
from dataclasses import replace

import optimizer
import snl
from snl import Board
from snl.drawing import Drawing, preview
from snl.game import BUILTIN

CLASSIC = BUILTIN["classic"]


def picture(html: str) -> str:
    (data,) = re.findall(r'<img src="data:image/svg\+xml;base64,(.*?)"', html)
    return base64.b64decode(data).decode()


def figures(html: str) -> dict[str, str]:
    return dict(re.findall(r"<th .*?>(.*?)</th><td .*?>(.*?)</td>", html))


def test_a_board_is_its_sheet() -> None:
    assert picture(CLASSIC._repr_html_()) == preview(CLASSIC, Drawing()).svg


def test_an_analysis_has_its_figures_as_it_was_played() -> None:
    html = snl.analyze(CLASSIC, players=3)._repr_html_()
    assert picture(html) == preview(replace(CLASSIC, players=3), Drawing()).svg
    assert figures(html)["Turns for one"].startswith("mean 39.6,")
    assert "minutes for three" in figures(html)["Game"]
    assert float(figures(html)["Thrill"]) > 0


def test_an_unwinnable_board_says_why() -> None:
    analysis = snl.analyze(Board(16, snakes=dict.fromkeys(range(8, 14), 2)))
    assert figures(analysis._repr_html_()).keys() == {"Board", "Rules", "Game", "Note"}


def test_a_board_that_cannot_be_drawn_says_why_in_plain_text() -> None:
    assert "the limit is 1,024" in Board(1025)._repr_html_()
    html = snl.analyze(Board(9, labels={2: "<script>\U0010fffd"}))._repr_html_()
    assert "Not drawn" in html and "<script" not in html and "Game" in figures(html)


def test_a_result_has_its_verdict() -> None:
    result = optimizer.design(minutes=3, size="5x5", objective="target", seed=1)
    html = result._repr_html_()
    assert picture(html) == preview(result.board, Drawing()).svg
    assert figures(html)["Target"] == "met"
    missed = figures(replace(result, met=False, notes=("a < b",))._repr_html_())
    assert (missed["Target"], missed["Note"]) == ("not met", "a &lt; b")


def test_a_tuned_result_shows_its_changes() -> None:
    result = optimizer.tune(CLASSIC, minutes=7)
    html = result._repr_html_()
    assert picture(html) == preview(result.board, Drawing(), before=CLASSIC).svg
    assert figures(html)["Changes"] == str(len(result.changes))
