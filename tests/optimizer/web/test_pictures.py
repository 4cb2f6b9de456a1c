"""Pictures and printing, through the real server."""

import json
from dataclasses import replace

import pytest

from snl.drawing import Drawing, render
from snl.files import read_picture
from snl.inputs import limits
from tests.optimizer.web.photos import opened, photo, sent, url_of

BOARD = {"squares": 16, "ladders": [[2, 7]], "snakes": [[14, 5]], "design": {"seed": 4, "sd": 3}}
TABLE = "word,picture\ncat,cat.jpg\nsun,\ndog,dog.jpg\n"


def test_a_photograph_larger_than_other_requests_comes_back_small(server):
    content = sent(photo(0, (1600, 1200)) + bytes(limits.WEB_REQUEST_BYTES))
    assert max(opened(server.ask("picture", content=content)["picture"]).size) <= 400
    logo = server.ask("picture", content=sent(photo(0, (600, 40))), use="logo")["picture"]
    assert opened(logo).size == (600, 40)
    assert "GIF" in server.post("picture", content=sent("GIF89a")).json()["error"]


def test_a_tables_rows_come_with_their_pictures(server):
    pictures = {"cat.jpg": url_of(photo(1)), "dog.jpg": url_of(photo(2, (120, 160)))}
    rows = server.ask("words", content=sent(TABLE), pictures=pictures)["rows"]
    sizes = {row["text"]: "picture" in row and opened(row["picture"]).size for row in rows}
    assert sizes == {"cat": (200, 150), "sun": False, "dog": (120, 160)}


def test_no_picture_is_opened_by_its_name(server, tmp_path):
    (file := tmp_path / "cat.jpg").write_bytes(photo(1))
    error = server.post("words", content=sent(f"word,picture\ncat,{file}\n")).json()["error"]
    assert "together with the table" in error
    assert "'cat.jpg' and 'dog.jpg'" in server.post("words", content=sent(TABLE)).json()["error"]
    for name in (str(file), file.as_uri()):
        for route, body in [
            ("view", {"board": BOARD, "printing": {"logo": name}}),
            ("view", {"board": BOARD | {"pictures": {"3": name}}}),
            ("words", {"content": sent(TABLE), "pictures": {"cat.jpg": name}}),
        ]:
            assert "data URL" in server.post(route, **body).json()["error"]


@pytest.mark.parametrize("footer", [None, "", "Class 3b"])
def test_a_download_has_its_footer_logo_and_bleed(server, classic, footer):
    printing = {"paper": "200x200mm", "footer": footer, "bleed": 3}
    asked = printing | {"logo": url_of(photo(3))}
    file = server.post("download", boards=[classic.to_dict()], format="svg", printing=asked)
    drawing = Drawing(**printing, logo=read_picture(photo(3), use="logo"))
    assert file.content == render([classic], "svg", drawing)


@pytest.mark.slow
def test_the_largest_boards_fit_in_a_tunings_view_and_in_a_sets_download(server, classic):
    pictures = {square: photo(square, (400, 400)) for square in range(2, 42)}
    board = replace(classic, pictures=pictures).to_dict()
    assert len(json.dumps(board)) > 0.6 * limits.FILE_BYTES
    assert server.ask("view", board=board, before=board)["picture"]
    numbered = [board | {"number": number + 1} for number in range(limits.WEB_COUNT)]
    assert server.post("download", boards=numbered, format="pdf").content.startswith(b"%PDF")
