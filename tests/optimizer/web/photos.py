"""Pictures with a photograph's detail, and files as requests carry them."""

import base64
from io import BytesIO

import numpy as np
from PIL import Image


def photo(seed, size=(200, 150)):
    pixels = np.random.default_rng(seed).integers(0, 256, (size[1] // 4, size[0] // 4, 3), np.uint8)
    Image.fromarray(pixels).resize(size).save(file := BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def sent(content):
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


def url_of(jpeg):
    return "data:image/jpeg;base64," + sent(jpeg)


def opened(url):
    return Image.open(BytesIO(base64.b64decode(url.partition(",")[2])))
