import base64
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import optimizer
import snl
from tests.known import BOARDS, gauntlet

QUICK = "design --objective target --seed 1"
BASELINES = {"classic", "specific", "trivial"}


def test_design_writes_a_board_that_remembers_how_it_is_played(cli):
    data = cli(f"{QUICK} --minutes 12 --players 3 --seconds-per-turn 15 --six-again --json").json
    assert (data["met"], data["validation"]["agrees"], data["search"]["seed"]) == (True, True, 1)
    assert data["game"]["minutes"] == pytest.approx(12, rel=0.01)
    assert data["baselines"].keys() == BASELINES
    assert data["baselines"]["classic"]["board"]["rules"]["six_again"]
    assert sorted(os.listdir(data["out"])) == ["board.json", "board.pdf"]
    assert cli("analyze snl-board/board.json --json").json["game"] == data["game"]
    assert (
        "for three takes about 12 minutes"
        in PdfReader("snl-board/board.pdf").pages[0].extract_text()
    )
    plain = cli("analyze snl-board/board.json --no-six-again --json").json
    assert plain["game"]["minutes"] > 13


def test_design_speaks_plainly_and_takes_a_new_folder_each_time(cli):
    cli(QUICK)
    out = cli("design --objective target --minutes 15").out
    assert "about 15 minutes for two, at 10 seconds a turn; usually " in out
    assert re.search(r"Seed \d+\. Print snl-board-2.board\.pdf", out)


def test_nothing_is_overwritten_unasked(cli):
    Path("mine").mkdir()
    Path("mine/board.pdf").write_text("mine")
    for line in (
        f"{QUICK} --out mine",
        "tune classic --out mine",
        "export classic --out mine/board.pdf",
    ):
        outcome = cli(line)
        assert (outcome.status, outcome.out, os.listdir("mine")) == (2, "", ["board.pdf"])
        assert "--force" in outcome.err
    assert cli("export classic --out mine/board.pdf --force").status == 0
    assert Path("mine/board.pdf").read_bytes().startswith(b"%PDF")


def test_an_unmet_target_still_writes_the_nearest_board(cli):
    outcome = cli(f"{QUICK} --size 4x4 --minutes 0.2 --json")
    assert (outcome.status, outcome.json["met"]) == (1, False)
    assert "Try" in outcome.err
    assert snl.load("snl-board/board.json").squares == 16


def test_an_unwinnable_baseline_does_not_fail_a_run(cli):
    outcome = cli(f"{QUICK} --dice 2D6 --json --out here")
    assert (outcome.status, outcome.json["baselines"]["classic"]["length"]["mean"]) == (0, None)


def test_special_squares_dice_and_playing_on_reach_every_command(cli):
    rules = (
        "--special 7:miss --special 12:again --special 18:-5 --dice 1,1,2,2,3,3 --until everyone"
    )
    data = cli(f"{QUICK} --size 6x6 --minutes 10 --specials 2 {rules} --json").json
    assert (data["met"], data["validation"]["agrees"], data["board"]["format"]) == (True, True, 2)
    assert len(data["board"]["specials"]) == 5
    assert data["game"]["turns"]["mean"] == pytest.approx(2 * data["length"]["mean"])
    board = "snl-board/board.json --json"
    assert cli(f"analyze {board}").json["game"] == data["game"]
    assert cli(f"simulate {board} --games 20000 --seed 1").json["agrees"]
    assert cli(f"compare {board} --out report").json["boards"][0]["game"] == data["game"]
    assert cli(f"analyze {board} --until winner").json["game"]["minutes"] < 9
    assert (
        cli(f"analyze {board} --special 7:again").json["game"]["minutes"] < data["game"]["minutes"]
    )
    tuned = cli(f"tune {board} --minutes 12").json
    assert (tuned["met"], tuned["board"]["specials"]) == (True, data["board"]["specials"])
    for change in tuned["changes"]:
        assert set(map(str, change["after"] or ())).isdisjoint(data["board"]["specials"])


def test_a_label_that_gives_an_order_gets_a_hint_that_works(cli):
    Path("words.txt").write_text("7: Flat tyre, so miss a turn!\n")
    for line in (f"{QUICK} --size 5x5", "export trivial --out a.svg", "tune trivial --minutes 9"):
        assert "--special 7:miss makes it a rule" in cli(f"{line} --labels words.txt").err
    assert "--special 7:miss" in cli("analyze snl-board/board.json").out
    assert "--special" not in cli("analyze snl-board/board.json --special 7:miss").out


@pytest.mark.parametrize("line", [f"{QUICK} --size 6x6", "export classic --out a.svg"])
def test_the_summary_tells_of_a_quizs_rule_and_of_orders(cli, line):
    Path("quiz.csv").write_text("question,answer\n7 x 8,56\n6 x 6,36\nGo back to start,\n")
    said = cli(f"{line} --labels quiz.csv --right 70% --seconds-per-question 20").out
    assert "--questions squares" in said and "70% of answers right" in said
    assert "at 20 seconds each" in said and "'Go back to start' on square" in said
    assert "question" not in cli(f"{line} --labels quiz.csv --questions none --force").out
    assert "No questions are counted" in cli("analyze classic --right 0.7").out


def test_a_class_set(cli):
    Path("words.txt").write_text("cat\ndog\nfox\n")
    data = cli(f"{QUICK} --size 6X6 --count 3 --max-minutes 6 --labels words.txt --json").json
    assert data["met"]
    assert len(PdfReader("snl-board/boards.pdf").pages) == len(data["boards"]) == 3
    boards = [snl.load(f"snl-board/{number}/board.json") for number in (1, 2, 3)]
    assert all(sorted(board.labels.values()) == ["cat", "dog", "fox"] for board in boards)
    a, b, c = (snl.analyze(board).finished_within(6) for board in boards)
    assert 0.95**3 <= data["all_within"] == pytest.approx(a * b * c)


def test_analyze_and_compare(cli, monkeypatch):
    data = cli("analyze classic --after 3 --players 4 --json").json
    assert data["length"].keys() >= {"mean", "variance", "sd", "min", "max", "mode", "p5", "p95"}
    assert (len(data["after"]), len(data["game"]["win_chance"])) == (101, 4)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"3 22\n27 5\n")))
    assert "36 squares, 1 ladder, 1 snake" in cli("analyze - --squares 36").out
    data = cli("compare specific trivial --finish over --json").json
    assert [board["length"]["p95"] for board in data["boards"]] == [83, 34]
    assert data["baselines"].keys() == BASELINES


@pytest.mark.slow
def test_simulate_and_tune_and_survey(cli):
    data = cli("simulate specific --games 5000 --seed 1 --json").json
    assert (data["validation"]["games"], data["agrees"], data["exact"]["length"]["p5"]) == (
        5000,
        True,
        15,
    )
    assert "agree with the exact figures" in cli("simulate classic --games 5000 --seed 1").out
    assert "1 change (the fewest possible)" in cli("tune classic --minutes 7").out
    (change,) = cli("tune classic --minutes 7 --json --out t").json["changes"]
    assert change.keys() == {"kind", "before", "after"}
    assert sorted(os.listdir("t")) == ["board.json", "board.pdf", "changes.pdf"]
    data = cli("survey --seed 1 --json").json
    assert data["ols"]["over"].keys() >= {"intercept", "slope", "r_squared"}
    assert len(list(Path(data["out"]).glob("*.png"))) == 5


@pytest.mark.parametrize("command", ["analyze", "simulate", "compare classic", "analyze --out r"])
def test_an_unwinnable_board_exits_with_1(cli, command):
    snl.save(BOARDS["wall"], "wall.json")
    outcome = cli(f"{command} wall.json --json")
    assert (outcome.status, type(outcome.json)) == (1, dict)
    assert "14 to 19" in outcome.err


def test_a_board_too_slow_to_play(cli):
    snl.save(gauntlet(15), "slow.json")
    assert cli("analyze slow.json --out report --after 1000").status == 0
    assert cli("simulate slow.json").status == 2
    assert cli("export slow.json --out slow.svg").status == 0


@pytest.mark.parametrize(
    "line",
    [
        "design --minutes 0",
        "design --minutes inf",
        "design --max-minutes 9 --seconds-per-turn 5e-324",
        "design --minutes ten",
        "design --count 0",
        "design --max-tail some",
        "design --three-sixes cancel --no-six-again",
        "design --enter-on 6 --no-enter-on",
        "design --paper a9",
        "design --poster 500 --count 9",
        "design --font Nonesuch",
        "design --labels missing.txt",
        "design --time-limit -1",
        "analyze missing.json",
        "analyze classic --after -1",
        "analyze classic --players 101",
        "analyze classic --dice d101 --finish bounce",
        "analyze classic --seconds-per-turn nan",
        "simulate classic --games 0",
        "export classic --out board.doc",
        "export classic --out board.png --kit",
        "tune classic --keep 2:9",
        "compare",
        "explore --minutes 5:9 --storage nonsense",
        "explore --minutes 5:9 postgresql://me:hunter2@127.0.0.1/study",
        "explore --minutes 5:9 --storage postgresql://me:hunter2@x@127.0.0.1/study",
        "frobnicate",
    ],
)
def test_bad_input_gives_one_line_and_writes_nothing(cli, line):
    outcome = cli(f"{line} --json")
    assert (outcome.status, outcome.out, os.listdir()) == (2, "", [])
    assert re.fullmatch(r"Error: .{10,250}\n", outcome.err)
    assert "hunter2" not in outcome.err


def test_a_report_is_self_contained_and_keeps_text_as_text(cli):
    name = "<script>$x^$ & [red]_\x1b[2J"
    snl.save(snl.Board(30, {3: 22}, {27: 5}, name=name, labels={4: "<img>"}), "b.json")
    for line in ("analyze b.json --out a", "compare b.json classic --out c"):
        out = cli(line).out
        assert "<script>$x^$ & [red]_ [2J" in out
        folder = Path(line[-1])
        page = (folder / "report.html").read_text("utf-8")
        assert "&lt;script&gt;$x^$ &amp; [red]" in page
        assert not re.search(r'<script|href=|src="(?!data:)|\x1b', page)
        embedded = {base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', page)}
        assert embedded == {file.read_bytes() for file in folder.glob("*.svg")}
        assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in embedded)
    assert "$x^$" in Path("c/length.svg").read_text("utf-8")
    assert len(os.listdir("a")) == 11
    assert (
        optimizer.report(snl.load("b.json"), "p").read_bytes() == Path("a/report.html").read_bytes()
    )


def snl_process(line, folder, environment=(), **streams):
    command = [sys.executable, "-m", "optimizer", *line.split()]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen(command, cwd=folder, env=os.environ | dict(environment), **streams)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_terminal_encoding(tmp_path, encoding):
    snl.save(snl.Board(name="Größe 帮助"), tmp_path / "b.json")
    process = snl_process("analyze b.json", tmp_path, {"PYTHONIOENCODING": encoding})
    out, _ = process.communicate()
    assert process.returncode == 0
    assert r"e \u5e2e\u52a9: 100 squares" in out.decode(encoding)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_closed_pipe_and_a_full_disk(tmp_path):
    closed = snl_process("analyze classic", tmp_path)
    closed.stdout.close()
    with open("/dev/full", "w") as device:
        full = snl_process("analyze classic --json", tmp_path, stdout=device)
    assert (closed.stderr.read(), closed.wait()) == (b"", 141)
    assert full.communicate()[1] == b"Error: cannot write the output: No space left on device\n"
    assert full.returncode == 2


@pytest.mark.slow
def test_twice_at_once_in_one_folder(tmp_path):
    runs = [snl_process("design --objective target --size 6x6 --json", tmp_path) for _ in range(2)]
    results = [json.loads(run.communicate()[0]) for run in runs]
    assert {result["out"] for result in results} == {"snl-board", "snl-board-2"}
    for result in results:
        assert snl.load(tmp_path / result["out"] / "board.json").to_dict() == result["board"]
