"""Paths and numbers as an SVG writes them, in few characters.

Points are rounded to a grid first, and each step is then the difference of two rounded points, so
that errors do not add up along a path.
"""

from functools import lru_cache

import numpy as np
from matplotlib.path import Path

_MOVE, _LINE, _CUBIC, _CLOSE = map(int, (Path.MOVETO, Path.LINETO, Path.CURVE4, Path.CLOSEPOLY))


def number(value: float, places: int = 2) -> str:
    """`value` rounded, without the zeros at either end."""
    text = f"{abs(value):.{places}f}"
    digits = text.strip("0").rstrip(".") if places else text.lstrip("0")
    return f"-{digits}" if digits and value < 0 else digits or "0"


def path_data(path: Path, at: complex, scale: complex, places: int) -> str:
    """The `d` of a path whose x and y are scaled by the parts of `scale`, and moved to `at`."""
    vertices, codes = np.asarray(path.vertices, float), np.asarray(path.codes, np.uint8)
    return _data(vertices.tobytes(), codes.tobytes(), at, scale, places)


@lru_cache(maxsize=4096)  # Most of a board is the same after an edit.
def _data(vertices: bytes, codes: bytes, at: complex, scale: complex, places: int) -> str:
    placed = np.frombuffer(vertices).reshape(-1, 2) * (scale.real, scale.imag) + (at.real, at.imag)
    grid = np.rint(placed * 10**places).view(complex).ravel()
    pieces, implied = [], ""
    for command, steps in _commands(grid.tolist(), codes):
        numbers = "".join([_spaced(step, places) for step in steps])
        pieces.append(numbers if command == implied else command + numbers.lstrip())
        implied = "l" if command == "m" else command
    return "".join(pieces)


def _commands(points: list[complex], codes: bytes) -> list[tuple[str, tuple[float, ...]]]:
    """Each piece of a path as its shortest relative command."""
    commands: list[tuple[str, tuple[float, ...]]] = []
    index, pen, first = 0, 0j, 0j
    onward: complex | None = None  # The handle that would continue the last curve smoothly.
    while index < len(codes):
        code = codes[index]
        count = 1 if code in (_MOVE, _LINE, _CLOSE) else 3 if code == _CUBIC else 2
        index += count
        end, smooth, onward = points[index - 1], onward, None
        step = end - pen
        if code == _CLOSE:
            commands.append(("z", ()))
            end = first
        elif code == _MOVE:
            commands.append(("m", (step.real, step.imag)))
            first = end
        elif code == _LINE and step.real and step.imag:
            commands.append(("l", (step.real, step.imag)))
        elif code == _LINE:
            commands.append(("v", (step.imag,)) if step.imag else ("h", (step.real,)))
        else:
            last = points[index - 2] - pen
            rest = (last.real, last.imag, step.real, step.imag)
            if code == _CUBIC:
                lead, onward = points[index - 3] - pen, step - last
                same = smooth is not None and abs(lead - smooth) < 1.5  # But for rounding.
                commands.append(("s", rest) if same else ("c", (lead.real, lead.imag, *rest)))
            else:
                commands.append(("q", rest))
        pen = end
    return commands


@lru_cache(maxsize=16_384)
def _spaced(steps: float, places: int) -> str:
    """So many steps of the grid, after a space unless a minus sign parts it from the last."""
    text = number(steps / 10**places, places)
    return text if steps < 0 else f" {text}"
