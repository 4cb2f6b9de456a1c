"""What a picture may take to decode."""

import struct
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageFile

import snl
from snl.game import small_picture
from snl.game._stripping import holds_its_tables
from snl.inputs import limits
from tests import extreme_pictures as extreme
from tests.extreme_pictures import CMYK, FULL_COLOUR, PHONE, PROGRESSIVE, chunk, jpeg, png, segment
from tests.pictures import opened, photo, saved

PADDING = limits.PICTURE_FILE_BYTES - 1_000_000
CLEAR = chunk(b"tRNS", b"\0\1")
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def printer_profile(points, table_bytes):
    """From CMYK, by a table of so many `points` each way."""
    curve = b"curv" + bytes(8)
    table = bytes([points] * 4).ljust(16, b"\0") + b"\2\0\0\0" + bytes(table_bytes)
    tag = struct.pack(">4s4xBB2x5I", b"mAB ", 4, 3, 32, 0, 0, 116, 68) + 7 * curve + table
    header = struct.pack(">I4xI12s12x4s", 144 + len(tag), 0x04200000, b"prtrCMYKLab ", b"acsp")
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(tag)) + tag


REFUSED = {
    "tall": (lambda: png(1, 69_000_000, 0, 1), "1 by 69,000,000 pixels.* 50,000 each way"),
    "wide": (lambda: png(69_000_000, 1, 0, 1), "50,000 each way"),
    "long JPEG": (lambda: jpeg(50_001, 8), "50,000 each way"),
    "colour PNG": (lambda: png(7700, 7700), "the limit is 5.,...,... in all"),
    "large file": (lambda: png(6400, 6400, padding=PADDING), "the limit is 3.,...,... in all"),
    "animation": (lambda: png(20_000, 9_000, 0, 1, extras=extreme.animation(20_000, 9_000)), "all"),
    "progressive": (lambda: jpeg(7000, 7000, FULL_COLOUR, PROGRESSIVE), "in all"),
    "scan for each colour": (lambda: jpeg(6000, 6000, CMYK, by_colour=True), "in all"),
    "lossless": (lambda: jpeg(8, 8, FULL_COLOUR, 0xC3), "damaged"),
    "two frames": (lambda: jpeg(8, 8, extras=segment(0xC0, bytes(9))), "damaged"),
    "many segments": (lambda: jpeg(8, 8, extras=segment(0xE5) * 200_000), "damaged"),
    "many chunks": (lambda: png(8, 8, extras=chunk(b"abCd") * 200_000), "damaged"),
}
HEAVIEST = {
    "1-bit": lambda: png(8366, 8366, 0, 1, extras=CLEAR),
    "palette": lambda: png(8366, 8366, 3, extras=CLEAR, padding=PADDING),
    "16-bit grey": lambda: png(8366, 8366, 0, 16, extras=CLEAR, padding=PADDING),
    "grey and alpha": lambda: png(7500, 7500, 4),
    "RGB": lambda: png(6100, 6100, 2, extras=chunk(b"tRNS", bytes(6)), padding=PADDING),
    "interlaced": lambda: png(7400, 7400, 6, 16, interlaced=True),
    "wide": lambda: png(50_000, 1_120),
    "tall": lambda: png(1_120, 50_000),
    "texts": lambda: png(7400, 7400, extras=extreme.texts(60)),
    "Exif": lambda: png(9, 9, extras=chunk(b"eXIf", extreme.greedy_exif(900, 1_000_000))),
    "wide JPEG": lambda: jpeg(50_000, 1_400, CMYK, padding=PADDING - 500_000),
    "progressive": lambda: jpeg(9248, 6936, PHONE, PROGRESSIVE, padding=15_000_000),
    "progressive CMYK": lambda: jpeg(5340, 5340, CMYK, PROGRESSIVE),
    "profile": lambda: jpeg(
        9, 9, CMYK, extras=segment(0xE2, b"ICC_PROFILE\0\1\1" + printer_profile(95, 100))
    ),
}
# Not `ru_maxrss`, which a process inherits from the one that starts it.
GROWTH = """
import re, sys, snl.game._shrinking
def peak():
    return 1024 * int(re.search(r"VmHWM:(.*)kB", open("/proc/self/status").read())[1])
data = open(sys.argv[1], "rb").read()
before = peak()
snl.game.small_picture(data, "logo")
print(peak() - before + len(data))
"""


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_before_it_is_decoded(name, monkeypatch):
    make, reason = REFUSED[name]
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(snl.InputError, match=reason):
        small_picture(make())


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("name", HEAVIEST)
def test_the_heaviest_pictures_take_little_over_the_limit(name, tmp_path):
    (file := tmp_path / "picture").write_bytes(HEAVIEST[name]())
    growth = int(subprocess.check_output([sys.executable, "-c", GROWTH, file]))
    assert growth < 1.25 * limits.PICTURE_DECODING_BYTES


@pytest.mark.parametrize(
    ("size", "small"),
    [((9248, 6936), (400, 300)), ((16_382, 3_900), (400, 95)), ((1, 50_000), (1, 400))],
)
def test_a_phones_largest_photos_and_the_longest_are_taken(size, small):
    assert opened(small_picture(jpeg(*size, padding=30_000_000))).size == small


@pytest.mark.parametrize("size", [(2501, 1703), (333, 4001), (1200, 900)])
def test_strips_leave_no_seams(size):
    rows, columns = np.indices(size[::-1])
    waves = Image.fromarray((128 + 100 * np.sin(rows / 90) * np.cos(columns / 70)).astype(np.uint8))
    small = opened(small_picture(saved(waves), "logo")).convert("L")
    whole = waves.resize(small.size, Image.Resampling.LANCZOS)
    assert abs(np.asarray(small, int) - np.asarray(whole, int)).max() <= 5


def test_only_a_profile_that_claims_too_much_is_passed_over():
    assert holds_its_tables(SRGB) and holds_its_tables(printer_profile(9, 9**4 * 6))
    assert not holds_its_tables(printer_profile(95, 100))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_any_damage_to_a_header_is_survived_or_refused(kind):
    exif = Image.Exif()
    exif[0x112] = 6
    data = saved(opened(photo(0, (16, 16))), kind, exif=exif, icc_profile=SRGB)
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + b"\0" + data[at + 1 :]):
            try:
                assert opened(small_picture(damaged)).size
            except snl.InputError:
                continue
