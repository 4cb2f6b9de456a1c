"""Languages, worlds, pictures and the printer's flags, on the command line and as keywords."""

import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

import optimizer
import snl
from optimizer.jobs import _design
from snl.text import Message
from tests.pictures import swatch

DESIGN = "design --objective target --size 6x6 --seed 1"


@pytest.fixture
def pets(cli):
    Path("class").mkdir()
    for number, name in enumerate(["cat", "dog", "hen"]):
        Path(f"class/{name}.png").write_bytes(swatch(number))
    Path("class/pets.csv").write_text("word,picture\ncat,cat.png\ndog,dog.png\nhen,hen.png")
    return "--labels class/pets.csv"


def test_a_board_remembers_its_language_world_and_pictures(cli, pets):
    made = cli(f"{DESIGN} {pets} --fill --language de-DE --world space --out a")
    board = snl.load("a/board.json")
    assert (board.language, board.world) == ("de", "space")
    assert board.pictures.keys() == set(range(2, 36)) - board.jumps.keys()
    shown, data = cli("analyze a/board.json"), cli("analyze a/board.json --json").json
    assert (data["board"], 1 < data["words_met"] < 3) == (board.to_dict(), True)
    for text in (made.out, shown.out, Path("a/report.html").read_text("utf-8")):
        assert "of the 3 different pictures" in " ".join(text.split())
    assert "base64" not in made.out + made.err + shown.out + shown.err

    cli("tune a/board.json --minutes 4 --language pt_BR --out b")
    tuned = snl.load("b/board.json")
    assert (tuned.language, tuned.world, tuned.pictures) == ("pt", "space", board.pictures)


def test_the_keywords_do_as_the_flags_do(cli, pets):
    looks = {"language": "fr", "world": "playground"}
    lesson = {"labels": snl.load_labels("class/pets.csv"), "fill": True, "seed": 1}
    flags = f"{pets} --fill --language fr --world playground"
    cli(f"{DESIGN} {flags} --out a")
    designed = optimizer.design(objective="target", size="6x6", **looks, **lesson).board
    assert designed == snl.load("a/board.json")
    snl.save(plain := replace(designed, language="en", world="garden", pictures={}), "plain.json")
    cli(f"tune plain.json --minutes 4 --seed 1 {flags} --out b")
    tuned = optimizer.tune(plain, minutes=4, **looks, **lesson).board
    assert tuned == snl.load("b/board.json")
    assert len(tuned.pictures) > 3


def test_export_passes_every_flag_on(cli, classic):
    Path("logo.png").write_bytes(swatch(7, (900, 300)))
    options = {"name": "Year 2", "language": "id", "world": "space", "footer": "Oak School"}
    options |= {"logo": "logo.png", "bleed": 3, "paper": "300x300mm", "seed": 5}
    flags = [word for name, value in options.items() for word in (f"--{name}", str(value))]
    assert cli("export classic --out a.pdf", *flags).status == 0
    snl.export(classic, "b.pdf", **options)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    text = PdfReader("a.pdf").pages[0].extract_text()
    assert "Year 2" in text and "Oak School" in text


@pytest.mark.slow
def test_a_study_resumes_in_another_language_and_world(cli):
    line = "explore --minutes 2:4 --size 5x5 --trials 1 --workers 1 --seed 1 --json"
    (first,) = cli(f"{line} --language es --world space").json["front"]
    board, journal = snl.load(first["file"]), Path("snl-study/study.journal").read_text()
    assert (board.language, board.world, "space" in journal) == ("es", "space", False)
    assert cli(line).status == 0
    assert snl.load(first["file"]) == replace(board, language="en", world="garden")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--language xx-YY", "one of en, ar, de"),
        ("--world moon", "garden, space, playground"),
        ("--logo none.png", "none.png: no such file"),
        ("--logo class/pets.csv", "not a PNG or a JPEG"),
        ("--footer \U000f0001", "font"),
        ("--bleed 50", "bleed"),
        ("--fill", "--fill needs --labels"),
    ],
)
@pytest.mark.usefixtures("pets")
def test_a_bad_flag_is_refused_before_the_search(cli, monkeypatch, flags, message):
    monkeypatch.setattr(_design, "design_boards", lambda *_: pytest.fail("it searched"))
    done = cli(f"{DESIGN} {flags}")
    assert (done.status, message in " ".join(done.err.split())) == (2, True)


def test_the_command_that_draws_a_saved_board_has_its_logo_and_footer(cli, monkeypatch):
    def fail(*_):
        raise snl.InputError(Message("nothing_to_draw"))

    Path("our logo.png").write_bytes(swatch(1))
    flags = ["--logo", "our logo.png", "--footer", "", "--bleed", "3", "--world", "space"]
    cli(f"{DESIGN} --out whole", *flags)
    with monkeypatch.context() as patch:
        patch.setattr(_design, "render", fail)
        said = cli(f"{DESIGN} --out cut", *flags).err
    (command,) = [line for line in said.splitlines() if line.startswith("  snl export")]
    assert cli("", *shlex.split(command)[1:]).status == 0
    assert Path("cut/board.pdf").read_bytes() == Path("whole/board.pdf").read_bytes()
