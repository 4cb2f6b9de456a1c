import json
import struct
import zlib
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

import snl
from snl.files import LabelOptions, board_file, board_from_dict, read_labels, read_picture
from snl.game import picture_url
from snl.inputs import limits
from tests.pictures import opened, photo, saved, swatch

RED, BLUE = (200, 30, 30), (20, 20, 160)
CAT, DOG = swatch(1), swatch(2)


def flag(size=(900, 600)):
    """Blue, with a red quarter at the top left."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def quarters(data):
    return np.asarray(opened(data).convert("RGB").resize((2, 2), Image.Resampling.NEAREST), int)


@pytest.mark.parametrize(
    "data",
    [
        saved(flag()),
        saved(flag().quantize()),
        saved(flag().convert("RGBA")),
        saved(flag(), "JPEG", progressive=True),
        saved(flag().convert("CMYK"), "JPEG"),
        saved(flag(), "MPO", save_all=True, append_images=[flag().rotate(180)]),
        saved(flag(), "JPEG") + b"a phone's video",
        saved(flag(), "JPEG", icc_profile=b"broken", exif=b"Exif\0\0MM\0*\0\0\0\x08\0\x09"),
        saved(
            flag(), icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        ),
        saved(flag((8064, 5376)), "JPEG"),
    ],
    ids=range(10),
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_a_picture_as_people_save_it(data):
    small = read_picture(data)
    assert opened(small).size == (400, 267)
    assert abs(quarters(small) - [[RED, BLUE], [BLUE, BLUE]]).max() < 8
    assert read_picture(BytesIO(data)) == small == read_picture(small)


@pytest.mark.parametrize(
    ("image", "grey"),
    [
        (Image.fromarray(np.full((500, 500), 100 * 257, np.uint16)), 100),
        (Image.new("L", (500, 500), 100), 100),
        (Image.new("LA", (500, 500), (100, 255)), 100),
        (Image.new("1", (500, 500), 1), 255),
    ],
)
def test_greys_keep_their_shade(image, grey):
    assert (quarters(read_picture(saved(image))) == grey).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("orientation", "red"), [(1, (0, 0)), (2, (0, 1)), (3, (1, 1)), (6, (0, 1)), (8, (1, 0))]
)
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind, orientation, red):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    text.add_text("Author", "secret")
    data = saved(flag((60, 40)), kind, exif=exif, comment="secret", pnginfo=text)
    small = read_picture(data)
    assert b"secret" in data
    assert b"secret" not in small
    assert not opened(small).getexif()
    assert opened(small).size == ((40, 60) if orientation > 4 else (60, 40))
    assert abs(quarters(small)[red] - RED).max() < 8


def test_transparency_is_kept():
    noisy = opened(photo(0, (600, 600))).convert("RGBA")
    noisy.paste((0, 0, 0, 0), (0, 0, 300, 300))
    deep = np.full((600, 600), 30_000, np.uint16)
    deep[:300, :300] = 7
    palette = flag().quantize()
    for data in (
        saved(noisy),
        saved(flag(), transparency=RED),
        saved(palette, transparency=palette.getpixel((0, 0))),
        saved(Image.fromarray(deep), transparency=7),
    ):
        alpha = np.asarray(opened(small := read_picture(data)).convert("RGBA"))[..., 3]
        assert alpha[5, 5] == 0
        assert alpha[-5, -5] >= 254
        assert len(small) <= limits.PICTURE_BYTES


def test_a_logo_is_larger():
    assert opened(read_picture(saved(flag()), "logo")).size == (800, 533)


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + CAT[24:29]
    return CAT[:12] + header + struct.pack(">I", zlib.crc32(header)) + CAT[33:]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC; save it as a PNG or a JPEG"),
        (saved(flag(), "WEBP"), "WebP"),
        (b'<?xml version="1.0"?><svg/>', "SVG"),
        (b"", "not a PNG or a JPEG"),
        (photo(0)[:9000], "cut short"),
        (saved(flag())[:900], "cut short"),
        (CAT[:-14] + b"?" + CAT[-13:], "damaged"),
        (claiming(20_000, 20_000), "20,000 by 20,000 pixels"),
        (CAT + bytes(limits.PICTURE_FILE_BYTES), "40,000,000 bytes"),
    ],
    ids=range(9),
)
def test_what_is_refused(write, data, message):
    with pytest.raises(snl.InputError, match=f"sample.txt: .*{message}"):
        read_picture(write(data))
    with pytest.raises(snl.InputError, match=f"square 3: .*{message}"):
        snl.Board(pictures={3: data})


def test_a_board_takes_any_photo_and_keeps_it_once():
    board = snl.Board(pictures={9: photo(0, (1200, 900)), 3: CAT, 5: CAT})
    data = json.loads(board_file(board))
    assert (data["format"], data["pictures"]["5"]) == (2, 3)
    assert data["pictures"]["3"].startswith("data:image/png;base64,iVBOR")
    assert data["pictures"]["9"].startswith("data:image/jpeg;base64,/9j/")
    assert snl.load(board_file(board)) == board == board_from_dict(data)
    assert snl.load_labels(board_file(board)).square_pictures == board.pictures
    with pytest.raises(snl.InputError, match="from 1 to 100, not 101"):
        snl.Board(pictures={101: CAT})


@pytest.mark.parametrize(
    ("pictures", "message"),
    [
        ({"3": "cat.png"}, "must be a data URL"),
        ({"3": picture_url(CAT)[:-30]}, "damaged"),
        ({"3": picture_url(CAT[:50])}, "damaged"),
        ({"3": picture_url(claiming(5000, 5000))}, "5,000 by 5,000"),
        ({"3": 5, "5": picture_url(CAT)}, "square 3: a picture must be a data URL"),
        ({"101": picture_url(CAT)}, "off the board"),
        ({str(n): picture_url(swatch(n)) for n in range(1, 202)}, "the limit is 200"),
    ],
    ids=range(7),
)
def test_a_bad_picture_in_a_board_file_is_refused(pictures, message):
    with pytest.raises(snl.InputError, match=f"line 1: .*{message}"):
        snl.load(json.dumps({"format": 2, "pictures": pictures}).encode())


def test_a_class_of_photos_fits_a_file_and_more_are_made_smaller(classic):
    photos = [read_picture(photo(seed, (175, 175))) for seed in range(60)]
    assert snl.Labels(pictures=photos[:40]).pictures == tuple(photos[:40])
    board = snl.deal_labels(classic, snl.Labels(pictures=photos), fill=True)
    assert (len(board.pictures), len(set(board.pictures.values()))) == (80, 60)
    assert snl.load(board_file(board)) == board
    with pytest.raises(snl.InputError, match="the limit for a board is 1,200,000"):
        replace(classic, pictures=dict(enumerate(photos, 1)))


@pytest.fixture
def table(write, tmp_path):
    (tmp_path / "Pets").mkdir()
    for name, data in {"cat.png": CAT, "dog.PNG": DOG, "Pets/Be\u0301a.png": DOG}.items():
        (tmp_path / name).write_bytes(data)
    return write


@pytest.mark.parametrize(
    ("text", "words", "answers"),
    [
        ("word,picture\ncat,cat.png\ndog,dog.PNG", ("cat", "dog"), ()),
        ("Our pets\n\nBild;Wort\ncat.png;cat\npets\\béa.png;dog", ("cat", "dog"), ()),
        ("Photo\tName\nCAT.PNG\tcat\nPets/Béa.png\t", ("cat", ""), ()),
        ("word,image\ncat,cat\ndog,dog", ("cat", "dog"), ()),
        ("图片,答案\ncat.png,cat\ndog.png,dog", ("", ""), ("cat", "dog")),
        ("cat,cat.png\ndog,dog.png", ("cat", "dog"), ()),
        ("picture\ncat.png\ndog.png", ("", ""), ()),
        ("cat.png\ndog.png", ("", ""), ()),
        ('[{"text": "cat", "picture": "cat.png"}, {"picture": "dog.png"}]', ("cat", ""), ()),
    ],
)
def test_a_column_of_pictures(table, text, words, answers):
    labels = snl.load_labels(table(text))
    assert (labels.words, labels.answers, labels.pictures) == (words, answers, (CAT, DOG))
    assert "2 pictures" in labels.notes[0]


@pytest.mark.parametrize("text", ["square,picture\n3,cat.png\n9,dog.png", "3,cat.png\n9,dog.png"])
def test_pictures_for_fixed_squares(table, text):
    assert snl.load_labels(table(text)) == snl.Labels(square_pictures={3: CAT, 9: DOG})


def test_the_words_beside_pictures_can_be_their_answers(table):
    labels = snl.load_labels(table("word,picture\ncat,cat.png"), text_column="none")
    assert labels == snl.Labels(answers=["cat"], pictures=[CAT])


def test_words_that_only_speak_of_pictures(table):
    assert snl.load_labels(table("picture,Bild\nhouse,Haus")).words == ("picture", "house")
    assert snl.load_labels(table("photo\nphone")).words == ("photo", "phone")
    assert snl.load_labels(table("word,picture\ncat,🐱")).pictures == ()


@pytest.mark.parametrize(
    ("name", "message"), [("hen.png", "there is no picture 'hen.png'"), ("sample.txt", "not a PNG")]
)
def test_a_bad_picture_is_refused_with_its_line(table, name, message):
    with pytest.raises(snl.InputError, match=f"line 3: .*{message}"):
        snl.load_labels(table(f"word,picture\ncat,cat.png\nhen,{name}"))


def test_no_picture_comes_from_outside_the_tables_folder(table, tmp_path):
    folder = tmp_path / "Pets"
    (folder / "link.png").symlink_to(tmp_path / "cat.png")
    (folder / "door").symlink_to(tmp_path)
    outside = [
        "../cat.png",
        "..\\cat.png",
        tmp_path / "cat.png",
        "link.png",
        "door/cat.png",
        "../no.png",
    ]
    for name in outside:
        (path := folder / "words.csv").write_text(f"word,picture\ncat,{name}", "utf-8")
        with pytest.raises(snl.InputError, match=r"line 2: .* is outside the table's folder"):
            snl.load_labels(path)


def test_a_link_or_an_absolute_path_may_lead_within_the_folder(table, tmp_path):
    (tmp_path / "link.png").symlink_to(tmp_path / "cat.png")
    path = table(f"word,picture\ncat,link.png\ndog,{tmp_path / 'dog.PNG'}")
    assert snl.load_labels(path).pictures == (CAT, DOG)


def test_a_table_without_a_path_opens_no_file(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("cat.png", f"../{tmp_path.name}/cat.png", tmp_path / "cat.png"):
        path = table(f"word,picture\ncat,{name}")
        with path.open("rb") as stream, pytest.raises(snl.InputError, match="table's folder"):
            snl.load_labels(stream)
        with pytest.raises(snl.InputError, match="choose it together"):
            read_labels(path.read_bytes(), None, LabelOptions(), {})
        assert read_labels(path, None, LabelOptions(), {"cat.png": DOG})[0].pictures == (DOG,)
    with pytest.raises(snl.InputError, match="two folders"):
        read_labels(b"picture\na/cat.png\nb/cat.png", None, LabelOptions(), {"cat.png": CAT})


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("exif", [b"", b"junk", b"II*\0\xff\xff\xff\xff", b"MM\0*\0\0\0\x08\0\x09"])
def test_damaged_exif_does_not_spoil_a_good_picture(kind, exif):
    assert opened(read_picture(saved(flag((60, 40)), kind, exif=b"Exif\0\0" + exif))).size == (
        60,
        40,
    )
