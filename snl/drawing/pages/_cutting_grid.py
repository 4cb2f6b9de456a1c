"""Sharing a box among things of one shape."""

import math

from snl.drawing.canvas import Box, fit_scale


def cells(count: int, shape: Box, room: Box, largest: float = math.inf) -> list[Box]:
    """Places for `count` of `shape`, in the rows that make them largest, up to that scale."""

    def scale(rows: int) -> float:
        columns = math.ceil(count / rows)
        return min(largest, fit_scale(Box(0, 0, columns * shape.width, rows * shape.height), room))

    rows = max(range(1, count + 1), key=scale)
    columns, size = math.ceil(count / rows), shape.scaled(scale(rows))
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        across = (column + 0.5 + max(0, (row + 1) * columns - count) / 2) / columns
        places.append(
            Box.around(room.point(across, 1 - (row + 0.5) / rows), size.width, size.height)
        )
    return places
