"""The winding track: from the bottom left along each row, turning back at every end."""

from functools import lru_cache


def cell(square: int, columns: int) -> tuple[int, int]:
    """The column and the row of a square, both from 0 at the bottom left."""
    row, along = divmod(square - 1, columns)
    return (columns - 1 - along if row % 2 else along), row


@lru_cache(maxsize=8)
def square_grid(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    """[row][column]: the square in each cell of a full board."""
    squares = {cell(square, columns): square for square in range(1, rows * columns + 1)}
    return tuple(tuple(squares[x, y] for x in range(columns)) for y in range(rows))
