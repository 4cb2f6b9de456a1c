"""Pictures, a board's look and its printing, through the real server."""

import json
from dataclasses import replace

import pytest

import snl
from snl.drawing import Drawing, render
from snl.files import read_picture
from snl.inputs import limits
from tests.optimizer.web.photos import opened, photo, sent, url_of

BOARD = {"squares": 16, "ladders": [[2, 7]], "snakes": [[14, 5]], "design": {"seed": 4, "sd": 3}}
TABLE = "word,picture\ncat,cat.jpg\nsun,\ndog,dog.jpg\n"


def test_a_photograph_larger_than_other_requests_comes_back_small(server):
    content = sent(photo(0, (1600, 1200)) + bytes(limits.WEB_REQUEST_BYTES))
    assert max(opened(server.ask("picture", content=content)["picture"]).size) <= 400
    logo = server.ask("picture", content=sent(photo(0, (600, 40))), logo=True)["picture"]
    assert opened(logo).size == (600, 40)
    assert "GIF" in server.post("picture", content=sent("GIF89a")).json()["error"]


def test_a_picture_and_a_look_are_edits_that_keep_the_design(server):
    edit = {"kind": "picture", "square": 3, "picture": url_of(photo(1))}
    board = server.ask("view", board=BOARD, edit=edit)["board"]
    assert opened(board["pictures"]["3"]).size == (200, 150)
    for look in ({"world": "space"}, {"language": "de"}):
        board = server.ask("view", board=board, edit={"kind": "look", **look})["board"]
    board = server.ask("view", board=board, edit=edit | {"picture": None})["board"]
    assert (board["world"], board["language"], board["design"]) == ("space", "de", BOARD["design"])
    assert "pictures" not in board
    refused = server.post("view", board=board, edit={"kind": "look", "world": "moon"})
    assert refused.status_code == 400 and "playground" in refused.json()["error"]


def test_a_table_with_its_pictures_fills_a_board_and_a_design(server):
    pictures = {"cat.jpg": url_of(photo(1)), "dog.jpg": url_of(photo(2, (120, 160)))}
    read = server.ask("words", content=sent(TABLE), pictures=pictures)
    assert [url and opened(url).size for url in read["pictures"]] == [(200, 150), "", (120, 160)]
    words = {key: read[key] for key in read.keys() - {"account", "doubts", "columns"}}
    edit = {"kind": "words", "words": words, "fill": True}
    options = {"size": "5x5", "objective": "target", "seed": 1, "fill": True}
    lines = server.search(
        "design", options=options | {"world": "space", "language": "fr"}, words=words
    )
    designed = lines[-1]["results"][0]["board"]
    assert (designed["world"], designed["language"]) == ("space", "fr")
    filled = server.ask("view", board=BOARD, edit=edit)
    assert "of the 3 different" in filled["figures"]["words_met"]
    for data in (filled["board"], designed):
        board = snl.load(json.dumps(data).encode())
        assert len(board.labels) == board.squares - 2 - len(board.jumps)
        assert board.pictures.keys() == {s for s, text in board.labels.items() if text != "sun"}


def test_no_picture_is_opened_by_its_name(server, tmp_path):
    (file := tmp_path / "cat.jpg").write_bytes(photo(1))
    error = server.post("words", content=sent(f"word,picture\ncat,{file}\n")).json()["error"]
    assert "together with the table" in error
    assert "'cat.jpg' and 'dog.jpg'" in server.post("words", content=sent(TABLE)).json()["error"]
    for name in (str(file), file.as_uri()):
        for route, body in [
            ("view", {"board": BOARD, "printing": {"logo": name}}),
            ("view", {"board": BOARD | {"pictures": {"3": name}}}),
            ("view", {"board": BOARD, "edit": {"kind": "picture", "square": 3, "picture": name}}),
            ("words", {"content": sent(TABLE), "pictures": {"cat.jpg": name}}),
            ("design", {"options": {}, "words": {"words": ["cat"], "pictures": [name]}}),
        ]:
            assert "data URL" in server.post(route, **body).json()["error"]


@pytest.mark.parametrize("footer", [None, "", "Class 3b"])
def test_a_download_has_its_footer_logo_and_bleed(server, classic, footer):
    printing = {"paper": "200x200mm", "footer": footer, "bleed": 3}
    asked = printing | {"logo": url_of(photo(3))}
    file = server.post("download", boards=[classic.to_dict()], format="svg", printing=asked)
    drawing = Drawing(**printing, logo=read_picture(photo(3), logo=True))
    assert file.content == render([classic], "svg", drawing)


def test_the_largest_boards_fit_in_a_tunings_view_and_in_a_sets_download(server, classic):
    pictures = {square: photo(square, (400, 400)) for square in range(2, 42)}
    board = replace(classic, pictures=pictures).to_dict()
    assert len(json.dumps(board)) > 0.6 * limits.FILE_BYTES
    edit = {"kind": "jump", "lifted": 87, "laid": [87, 66]}
    view = server.ask("view", board=board, before=board, edit=edit)
    assert view["board"]["pictures"] == board["pictures"] and view["picture"]
    assert server.ask("download", boards=[board] * limits.WEB_COUNT, format="json") == board
