"""Each route gives what the command line or Python gives."""

import base64
import json
import subprocess
from dataclasses import replace

import pytest

import optimizer
import snl
from snl.drawing import Drawing, render
from tests.optimizer.web.serving import SNL

QUICK = {"minutes": 4, "size": "6x6", "effort": 0.1, "seed": 1}


def read(board):
    return snl.load(json.dumps(board).encode())


def test_analyze_gives_the_commands_object(server, classic):
    """In a process of its own, since the last digits depend on the number of BLAS threads."""
    command = [*SNL, "analyze", "classic", "--players=3", "--json"]
    expected = json.loads(subprocess.check_output(command))
    answer = server.ask("analyze", board=replace(classic, players=3).to_dict())
    assert answer == {key: value for key, value in expected.items() if key != "out"}


def test_a_view_has_the_exact_figures(server, classic):
    exact = snl.analyze(replace(classic, snakes=classic.snakes | {87: 66}))
    view = server.ask("view", board=exact.board.to_dict(), aim={"minutes": 8.75})
    assert view["on_target"] is False
    figures = [view["figures"][name] for name in ("minutes", "long", "thrill")]
    assert figures == pytest.approx([exact.game.minutes, exact.game.p95_minutes, exact.thrill])
    assert view["figures"]["baselines"]["classic"]["minutes"] == pytest.approx(8.75, abs=0.01)


def test_a_board_too_large_to_draw_keeps_its_figures(server):
    view = server.ask("view", board=snl.Board(2_000).to_dict())
    assert view["picture"] is None and view["figures"]["minutes"] > 100
    assert "too large" in view["problems"][0]["text"]


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_a_download_is_the_exported_file(server, classic, format):
    printing = {"paper": "letter", "theme": "ink"}
    file = server.post("download", boards=[classic.to_dict()], format=format, printing=printing)
    assert file.content == render([classic], format, Drawing(**printing))


def test_a_design_shows_drafts_and_ends_with_pythons_board(server):
    lines = server.search("design", options=QUICK)
    result = lines[-1]["result"]
    assert any("draft" in line for line in lines[:-1])
    assert result["met"] and read(result["board"]).jumps == optimizer.design(**QUICK).board.jumps


def test_tuning_leaves_pinned_jumps(server, classic):
    free = optimizer.tune(classic, minutes=5).board.jumps
    pinned = [[start, end] for start, end in classic.jumps.items() if free.get(start) != end]
    lines = server.search("tune", board=classic.to_dict(), aim={"minutes": 5}, pinned=pinned)
    changes = lines[-1]["result"]["changes"]
    left = classic.jumps.items() - {tuple(change["lifted"] or ()) for change in changes}
    tuned = classic.with_jumps([*left, *(change["laid"] for change in changes if change["laid"])])
    assert pinned and all(tuned.jumps[start] == end for start, end in pinned)
    assert snl.analyze(tuned).game.minutes == pytest.approx(5, rel=0.01)


def test_a_watched_game_goes_by_the_board(server, classic):
    game = server.ask("game", board=classic.to_dict(), seed=3)
    jumps = [roll["stops"] for roll in game["rolls"] if len(roll["stops"]) == 2]
    assert jumps and all(classic.jumps[start] == end for start, end in jumps)
    last = game["rolls"][-1]
    assert last["stops"][-1] == 100 and last["chances"][game["winner"]] == pytest.approx(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_load_reads_them(server, encoding):
    def sent(text):
        return base64.b64encode(text.encode(encoding)).decode()

    opened = server.ask("open", content=sent("4 to 14\r\n17 to 7\r\n"), squares=30, columns=6)
    assert read(opened["board"]) == snl.Board(30, {4: 14}, {17: 7}, columns=6)
    rows = server.ask("words", content=sent("Straße\r\nкот\r\n"))["rows"]
    assert rows == [{"text": "Straße"}, {"text": "кот"}]


def test_a_verdict_has_each_boards_chance_and_holds_it_to_its_share(server, classic):
    boards = [classic, replace(classic, snakes={})]
    aim = {"all_within": 20, "groups": 8}
    found = server.ask("verdict", boards=[board.to_dict() for board in boards], aim=aim)["boards"]
    chances = [snl.analyze(board).finished_within(20) for board in boards]
    assert [each["chance"] for each in found] == pytest.approx(chances)
    assert chances[0] > 0.95 and [each["met"] for each in found] == [False, True]


@pytest.mark.parametrize("fill", [False, True])
def test_rows_are_dealt_as_python_deals_their_words(server, classic, fill):
    words = ("cat", "dog", "a text that is long enough to need a clear square")
    rows = [{"id": f"w{at}", "text": text} for at, text in enumerate(words)]
    rows += [{"id": "hop", "place": 7, "text": "Hop"}]
    lesson = {"rows": rows, "fill": fill}
    (places,) = server.ask("deal", lesson=lesson, boards=[classic.to_dict()], places=[{}])["places"]
    dealt = snl.deal_labels(classic, snl.Labels({7: "Hop"}, words), seed=0, fill=fill)
    assert {int(s): words[int(name[1])] for s, name in places.items()} | {7: "Hop"} == dealt.labels


def test_rows_keep_their_squares_unless_another_row_asks_for_one(server, classic):
    def places_for(*rows, **parts):
        lesson, earlier = {"rows": rows}, {"12": "cat", "13": "dog", "15": "gone"}
        return server.post(
            "deal", lesson=lesson, boards=[classic.to_dict()], places=[earlier], **parts
        )

    cat, dog, hop = {"id": "cat"}, {"id": "dog"}, {"id": "hop", "place": 13, "text": "Hop"}
    (places,) = places_for(cat, dog, hop).json()["places"]
    assert places.pop("12") == "cat" and [*places.values()] == ["dog"] and "13" not in places
    many = [{"id": f"w{at}"} for at in range(90)]
    assert len(places_for(*many).json()["places"][0]) == 98 - 18  # One of its jumps is on square 1.
    assert "90 words, but this board has room for 80" in places_for(*many, all_of_it=True).text
    assert "No font" in places_for(cat, new_texts=["\U0010fffd"]).json()["error"]


def test_a_sets_file_is_refused_by_the_commands_and_one_boards_is_a_board_file(server, classic):
    sheet = {"squares": 4, "columns": 2, "goal": 4, "ladders": [], "snakes": []}
    with pytest.raises(snl.InputError, match="holds a class set"):
        snl.load(server.post("save", document={"boards": [sheet, sheet]}).content)
    file = server.post("save", document={"marks": {"pinned": [4]}}, board=classic.to_dict())
    assert snl.load(file.content) == classic
    for page in ({"marks": {"pinned": "4"}}, {"boards": [{}]}, {"request": {"font": "x"}}):
        content = base64.b64encode(json.dumps({"page": page}).encode()).decode()
        assert server.post("open", content=content).status_code == 400
