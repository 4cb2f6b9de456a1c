"""What a release wrote still opens, whole. `figures.json` has what that release made of it."""

import json
import shutil
from pathlib import Path

import pytest

import snl

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/figures.json"))
BOARDS = [board for release in RELEASES for board in sorted(release.glob("boards/*.json"))]
STUDIES = [release for release in RELEASES if (release / "study").is_dir()]


def figures(release):
    return json.loads((release / "figures.json").read_text("utf-8"))


@pytest.mark.parametrize("path", BOARDS, ids=lambda path: f"{path.parents[1].name} {path.name}")
def test_a_board_file_opens_and_is_saved_as_it_was(path, tmp_path):
    board = snl.load(path)
    analysis = snl.analyze(board)
    expected = figures(path.parents[1])["boards"][path.name]
    assert [analysis.length.mean, analysis.game.minutes, analysis.thrill] == pytest.approx(expected)
    snl.save(board, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()


@pytest.mark.parametrize("release", STUDIES, ids=lambda path: path.name)
def test_a_study_opens_with_its_front_and_resumes(cli, release):
    study = figures(release)["study"]
    shutil.copytree(release / "study", "snl-study")
    opened = cli(f"{study['command']} --trials {study['trials']} --json").json
    assert opened["trials"] == study["trials"]
    for board in opened["front"]:
        stored = release / "study" / Path(board["file"]).relative_to("snl-study")
        assert board["board"] == json.loads(stored.read_text("utf-8"))
    assert len(opened["front"]) == len(list(release.glob("study/front/*.json")))

    more = study["trials"] + 1
    assert cli(f"{study['command']} --trials {more} --json").json["trials"] == more
    journal = Path("snl-study/study.journal").read_bytes()
    assert journal.startswith((release / "study/study.journal").read_bytes())
