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


def test_an_edit_comes_back_with_its_exact_figures(server, classic):
    edit = {"kind": "jump", "lifted": 87, "laid": [87, 66]}
    view = server.ask("view", board=classic.to_dict(), edit=edit, aim={"minutes": 8.75})
    exact = snl.analyze(replace(classic, snakes=classic.snakes | {87: 66}))
    assert read(view["board"]) == exact.board and view["on_target"] is False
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
    (result,) = lines[-1]["results"]
    assert any("board" in line for line in lines[:-1])
    assert result["met"] and read(result["board"]).jumps == optimizer.design(**QUICK).board.jumps


def test_tuning_leaves_pinned_jumps(server, classic):
    free = optimizer.tune(classic, minutes=5).board.jumps
    pinned = [[start, end] for start, end in classic.jumps.items() if free.get(start) != end]
    lines = server.search("tune", board=classic.to_dict(), aim={"minutes": 5}, pinned=pinned)
    tuned = read(lines[-1]["results"][0]["board"])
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
    assert server.ask("words", content=sent("Straße\r\nкот\r\n"))["words"] == ["Straße", "кот"]
