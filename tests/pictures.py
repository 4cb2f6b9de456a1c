"""Pictures for tests, made on the spot."""

from io import BytesIO

import numpy as np
from PIL import Image


def saved(image, kind="PNG", **settings):
    image.save(file := BytesIO(), kind, **settings)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def swatch(number, size=(8, 8)):
    """A plain colour, which differs for each number."""
    return saved(Image.new("RGB", size, (number % 256, 90 + number // 256, 200)))


def photo(seed, size=(400, 400)):
    """Noise, which is harder to compress than any real photograph."""
    pixels = np.random.default_rng(seed).integers(256, size=(size[1], size[0], 3), dtype=np.uint8)
    return saved(Image.fromarray(pixels), "JPEG", quality=90)
