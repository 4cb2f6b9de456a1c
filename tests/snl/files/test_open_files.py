"""Contents and open files, where a front has no disk."""

import io
import tempfile
from dataclasses import replace

import pytest

import snl

BOARD = snl.Board(9, {2: 7}, {8: 3}, name="Größe кот", labels={5: "five"})
TEXT = "3 → 22: Größe\r\n27 → 5\r\n"


class Trickle(io.RawIOBase):
    """An unbuffered pipe, which gives a few bytes at a time."""

    def __init__(self, data):
        self.rest = io.BytesIO(data)

    def read(self, size=-1):
        return self.rest.read(min(size, 3))


@pytest.mark.parametrize(
    "source",
    [
        TEXT.encode(),
        bytearray(TEXT.encode("utf-16")),
        io.BytesIO(TEXT.encode("utf-8-sig")),
        io.StringIO(TEXT),
        io.TextIOWrapper(io.BytesIO(TEXT.encode("gb18030")), "gb18030"),
        Trickle(TEXT.encode()),
    ],
    ids=lambda source: type(source).__name__,
)
def test_a_board_loads_from_contents_and_open_files(source):
    assert snl.load(source) == snl.Board(100, {3: 22}, {27: 5}, labels={3: "Größe"})


def test_labels_and_workbooks_do_too(write_sheets):
    assert snl.load_labels(b"cat\ndog") == snl.load_labels(io.StringIO("cat\ndog"))
    workbook = write_sheets([["cat"], ["dog"]])
    with workbook.open("rb") as file:
        assert (
            snl.load_labels(file)
            == snl.load_labels(workbook.read_bytes())
            == snl.load_labels(b"cat\ndog")
        )
        assert not file.closed


def test_an_error_names_the_file_if_it_has_a_name(write):
    with pytest.raises(snl.InputError, match=r"^line 2: 27 has no end"):
        snl.load(b"3 22\n27")
    with (
        write("3 22\n27").open() as file,
        pytest.raises(snl.InputError, match=r"sample\.txt, line 2"),
    ):
        snl.load(file)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"classic", "found no jumps"),
        (b" " * 2_000_001, "too large"),
        (io.StringIO("я" * 1_000_001), "too large"),
        (io.TextIOWrapper(io.BytesIO(b"3 22 \xff"), "utf-8"), "cannot read it"),
        (7, "a file's name, an open file or bytes"),
    ],
    ids=range(5),
)
def test_unusable_sources(source, message):
    with pytest.raises(snl.InputError, match=message):
        snl.load(source)


def test_saving_into_an_open_file_gives_the_same_contents(tmp_path):
    snl.save(BOARD, path := tmp_path / "b.json")
    snl.save(BOARD, binary := io.BytesIO())
    snl.save(BOARD, text := io.StringIO())
    assert binary.getvalue() == text.getvalue().encode() == path.read_bytes()
    with tempfile.NamedTemporaryFile("w+", encoding="utf-8") as file:
        snl.save(BOARD, file)
        file.seek(0)
        assert snl.load(file) == BOARD


def test_a_file_that_would_garble_the_text_is_refused(tmp_path):
    with (tmp_path / "b.json").open("w", encoding="cp1251") as file:
        with pytest.raises(snl.InputError, match=r"b\.json: open it in binary mode"):
            snl.save(replace(BOARD, name="кот"), file)
        snl.save(replace(BOARD, name="cat"), file)
    assert snl.load(tmp_path / "b.json").name == "cat"


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_exporting_into_an_open_file_gives_the_same_bytes(tmp_path, kind):
    snl.export(BOARD, path := tmp_path / f"a.{kind}", dpi=20)
    snl.export(BOARD, nameless := io.BytesIO(), dpi=20, format=kind.upper())
    with (named := tmp_path / f"b.{kind}").open("wb") as file:
        snl.export(BOARD, file, dpi=20)
    assert nameless.getvalue() == named.read_bytes() == path.read_bytes()


def test_a_nameless_file_gets_a_pdf_and_a_text_file_only_an_svg():
    snl.export(BOARD, binary := io.BytesIO())
    snl.export(BOARD, text := io.StringIO(), format="svg")
    assert (binary.getvalue()[:4], text.getvalue()[:5]) == (b"%PDF", "<?xml")
    with pytest.raises(snl.InputError, match="binary mode"):
        snl.export(BOARD, io.StringIO())


def test_unusable_destinations(write):
    (closed := io.BytesIO()).close()
    with write("mine").open("rb") as read_only:
        for place, kind in (
            (closed, "unwritable"),
            (read_only, "unwritable"),
            (7, "not_a_destination"),
        ):
            with pytest.raises(snl.InputError) as caught:
                snl.save(BOARD, place)
            assert caught.value.kind == kind
