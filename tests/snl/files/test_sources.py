"""Names, Unicode, workbooks and limits."""

import datetime
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from snl import Board, InputError, load, load_labels
from snl.game import BUILTIN
from snl.inputs import limits as _limits
from tests.refusals import refused
from tests.snl.files.conftest import Write, WriteSheets


def test_a_built_in_name_wins_unless_it_is_a_path(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("classic").write_text("3 22")
    assert load("classic") == load("CLASSIC") == BUILTIN["classic"]
    assert load("./classic").jumps == load(Path("classic")).jumps == {3: 22}


def test_standard_input(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("3 → 22".encode("utf-16"))))
    assert load("-").jumps == {3: 22}
    with pytest.raises(InputError, match="standard input: the file is empty"):
        load("-")


def test_arguments_complete_a_file_but_never_contradict_it(write: Write) -> None:
    board = load(write("3 121\n120 7"), squares=120, columns=12, goal=121)
    assert board == Board(120, {3: 121}, {120: 7}, columns=12, goal=121)
    assert load(write('{"squares": 40}'), squares=40) == Board(40)
    with refused(match="line 1: squares is 40 here, but --squares says 50"):
        load(write('{"squares": 40}'), squares=50)
    with refused(match="specific: goal is 101 here, but --goal says 100"):
        load("specific", goal=100)
    with refused(match="--columns must be a whole number"):
        load(write("3 22"), columns=0)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.filterwarnings("ignore:.*not Unicode")
def test_encodings_and_line_ends(write: Write, encoding: str, line_end: str) -> None:
    text = line_end.join(["3–22: Crème brûlée", "27–5: Größe", ""])
    assert load(write(text.encode(encoding))).labels == {3: "Crème brûlée", 27: "Größe"}


def test_what_cannot_be_opened(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"clasic: no such file.*classic, specific and trivial"):
        load("clasic")
    with pytest.raises(InputError, match=r"no such file$"):
        load_labels(tmp_path / "words.txt")
    with pytest.raises(InputError, match="a folder, not a file"):
        load(tmp_path)
    with pytest.raises(InputError, match="cannot read it"):
        load(tmp_path / ("long" * 100))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \r\n", "the file is empty"),
        (bytes(range(256)), "a binary file"),
        (b"%PDF-1.7", "this is a PDF"),
        (b"PK\x03\x04 torn", "not a readable .xlsx, .ods or .docx file"),
        (b" " * (_limits.FILE_BYTES + 1), "too large; the limit is 2,000,000 bytes"),
        (b"[" * 1000, "nested too deeply"),
        (b"3 " + b"9" * 5000, "too long"),
        (b'{"squares": ' + b"9" * 5000 + b"}", "too long"),
        (b"\n" * (_limits.ITEMS + 1), "too many lines"),
        (b"0 " * (_limits.ITEMS + 1), "too many numbers"),
        (b"0 " * (_limits.SQUARES + 2), "squares must be .* 10,000"),
        (b"a" * (_limits.LINE_LENGTH + 1), "line 1: this is too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_files(write: Write, content: bytes, message: str) -> None:
    with pytest.raises(InputError, match=message):
        load(write(content))


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless device")
def test_an_endless_file_is_not_read_to_its_end() -> None:
    with pytest.raises(InputError, match="too large"):
        load("/dev/zero")


@pytest.mark.filterwarnings("ignore:.*Passed over")
def test_a_workbook(write_sheets: WriteSheets) -> None:
    rows = [
        ["Room 4, try 2", datetime.date(2031, 1, 15)],
        [],
        [None, "To", "From", "Label"],
        [None, 22.0, "3", 'Said "please",\ttwice'],
        [None, 5, 27],
    ]
    labels = {3: 'Said "please",\ttwice'}
    assert load(write_sheets([], rows)) == Board(100, {3: 22}, {27: 5}, labels=labels)


def test_faults_in_a_workbook(write_sheets: WriteSheets) -> None:
    with pytest.raises(InputError, match="line 3: 27 has no end"):
        load(write_sheets([[3, 22], [], [27]]))
    with pytest.raises(InputError, match="both filled"):
        load(write_sheets([[3, 22]], [[27, 5]]))
    with pytest.raises(InputError, match="line 1: a cell holds a date"):
        load(write_sheets([[datetime.date(2031, 3, 22)], ["27-5"]]))
    with pytest.raises(InputError, match="line 2: expected a square's number, not '=A2"):
        load(write_sheets([["from", "to"], [3, "=A2+19"]]))


def test_a_workbook_is_measured_before_it_is_unpacked(write_sheets: WriteSheets) -> None:
    path = write_sheets([[3, 22]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(_limits.UNPACKED_BYTES))
    with pytest.raises(InputError, match=r"too large; .* unpacked"):
        load(path)


def test_reading_imports_nothing_heavy() -> None:
    heavy = "{'numpy', 'numba', 'openpyxl'} & set(sys.modules)"
    script = f"import sys, snl; snl.load('classic'); assert not {heavy}"
    subprocess.run([sys.executable, "-c", script], check=True)
