"""Small files that are large once decoded, written without ever holding their pixels."""

import struct
import zlib

_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # By a PNG's colour type.
_PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
_PASSES += [(0, 1, 1, 2)]
PROGRESSIVE = 0xC2
PHONE, FULL_COLOUR, CMYK = (0x22, 0x11, 0x11), (0x11,) * 3, (0x11,) * 4  # A JPEG's sampling.


def chunk(kind, body=b""):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(width, height, colours=6, bits=8, *, interlaced=False, extras=b"", padding=0):
    """All zeros. `padding` is bytes of nothing after the pixels, in their chunk."""
    size = 0
    for left, top, across, down in _PASSES if interlaced else [(0, 0, 1, 1)]:
        if columns := len(range(left, width, across)):
            row = 1 + (columns * _CHANNELS[colours] * bits + 7) // 8
            size += row * len(range(top, height, down))
    packer = zlib.compressobj(1)
    parts = [packer.compress(bytes(min(2**20, size - at))) for at in range(0, size, 2**20)]
    header = struct.pack(">IIBBxxB", width, height, bits, colours, interlaced)
    palette = chunk(b"PLTE", bytes(6)) if colours == 3 else b""
    pixels = chunk(b"IDAT", b"".join(parts) + packer.flush() + bytes(padding))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + palette + extras + pixels + chunk(b"IEND")
    )


def segment(marker, body=b""):
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def jpeg(width, height, sampling=PHONE, kind=0xC0, *, by_colour=False, extras=b"", padding=0):
    """All grey. `by_colour` gives each colour a scan of its own."""
    names = range(1, len(sampling) + 1)
    frame = struct.pack(">BHHB", 8, height, width, len(sampling))
    frame += b"".join(bytes([name, grid, 0]) for name, grid in zip(names, sampling, strict=True))
    one_code = bytes([1]) + bytes(16)  # A bit of 0 means "the same", or "the block ends".
    file = b"\xff\xd8" + extras + segment(0xDB, b"\0" + b"\1" * 64) + segment(kind, frame)
    file += segment(0xC4, b"\x00" + one_code + b"\x10" + one_code)
    for scan in [[name] for name in names] if by_colour else [names]:
        tables = b"".join(bytes([name, 0]) for name in scan)
        band = bytes([0, 0 if kind == PROGRESSIVE else 63, 0])
        file += segment(0xDA, bytes([len(scan)]) + tables + band)
        file += bytes((width + 16) * (height + 16) * len(scan) // 256 + 1)
    return file + b"\xff\xd9" + bytes(padding)


def greedy_exif(entries, size):
    """Each entry's value is the whole of it."""
    listed = b"".join(struct.pack(">HHII", 1000 + n, 7, size - 8, 8) for n in range(entries))
    return (b"MM\0*\0\0\0\x08" + struct.pack(">H", entries) + listed).ljust(size, b"\0")


def texts(count):
    """A megabyte each, which one emoji makes four."""
    packed = zlib.compress("🐍".encode() + b" " * 1_000_000)
    return b"".join(chunk(b"iTXt", b"%d\0\1\0\0\0" % n + packed) for n in range(count))


def animation(width, height):
    """Its first frame is to be cleared, for which a canvas is laid out."""
    frame = struct.pack(">5I2H2B", 0, width, height, 0, 0, 1, 1, 1, 0)
    return chunk(b"acTL", struct.pack(">II", 2, 0)) + chunk(b"fcTL", frame)
