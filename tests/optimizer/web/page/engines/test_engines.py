"""One visit, from a new board to its report, in the browsers that are not Chromium."""

import io
import shutil

import numpy as np
import pytest
from pypdf import PdfReader

import snl
from tests.optimizer.web.page.conftest import require
from tests.optimizer.web.page.engines.drivers import ENTER, firefox, webkit
from tests.optimizer.web.serving import eventually

pytestmark = pytest.mark.browser

PROGRAMS = {firefox: ["firefox-esr"], webkit: ["WebKitWebDriver", "xvfb-run"]}
WORDS = "Hop twice"


@pytest.fixture(params=PROGRAMS)
def engine(request, tmp_path):
    """It leaves a picture of its last screen in `tmp_path`."""
    for program in PROGRAMS[request.param]:
        require(shutil.which(program), f"this test needs {program} on the PATH")
    with request.param(tmp_path) as browser:
        yield browser
        browser.screenshot().save(tmp_path / "last.png")


def square(number):
    return f"[data-square='{number}']"


def saved_board(engine):
    """The page shows its minutes, too."""
    eventually(lambda: engine.read("#figure-minutes", "textContent"))
    eventually(lambda: not engine.read("#sheet.waiting", "id"))
    board = snl.load(engine.download("#download-json", ".json"))
    minutes = float(engine.read("#figure-minutes", "textContent"))
    assert minutes == pytest.approx(snl.analyze(board).game.minutes, rel=0.005)
    return board


def ink_in(engine, selector):
    """The share of its pixels that are far from the usual one's shade."""
    left, top, right, bottom = engine.box(selector)
    inside = engine.screenshot().crop((left + 20, top + 20, right - 20, bottom - 20))
    shades = np.asarray(inside.convert("L"), int)
    return (abs(shades - np.median(shades)) > 60).mean()


def test_a_board_is_made_edited_downloaded_kept_and_reported(engine, server, tmp_path):
    engine.send("Navigate", url=server.address)
    eventually(lambda: engine.read("#request [name=minutes]", "value"))
    engine.type("#request [name=minutes]", "12")
    engine.screenshot().save(tmp_path / "start.png")
    engine.click("#make")
    made = saved_board(engine)
    assert snl.analyze(made).game.minutes == pytest.approx(12, rel=0.05)
    assert ink_in(engine, "#sheet") > 0.02

    head, tail = max(made.snakes.items())
    plain = sorted({*range(2, made.squares)} - {*made.jumps, *made.jumps.values()})
    new_tail = next(n for n in plain if abs(n - tail) > 1)
    engine.press(square(tail), square(plain[-1]), square(new_tail))
    assert saved_board(engine).jumps == {**made.jumps, head: new_tail}

    engine.press(square(plain[-1]))
    engine.type("#inspector-words [name=text]", WORDS + ENTER)
    edited = saved_board(engine)
    assert edited.labels == {plain[-1]: WORDS}

    (sheet,) = PdfReader(io.BytesIO(engine.download("#download-pdf", ".pdf")), strict=True).pages
    assert {*WORDS.split(), str(made.squares - 1)} <= {*sheet.extract_text().split()}

    engine.send("Refresh")
    assert saved_board(engine) == edited
    engine.screenshot().save(tmp_path / "board.png")

    engine.click("#open-report")
    eventually(lambda: ink_in(engine, "#report-frame iframe") > 0.005)
