"""Heat maps on the board's grid. They are only rectangles, so they are written as SVG directly."""

import numpy as np

from snl.game import Board, cell
from snl.runtime import Floats

_SIDE = 30
_SHADES = np.array([(255, 250, 232), (253, 200, 100), (232, 108, 54), (128, 24, 56)])
_MOST_NUMBERED = 400


def heat_map(board: Board, chances: Floats) -> bytes:
    """`chances` has an entry for each square from 0. The likeliest square is the darkest."""
    width, height = board.columns * _SIDE, board.rows * _SIDE
    shown = chances[1 : board.squares + 1]
    levels = np.sqrt(shown / max(shown.max(), 1e-300))
    colours = np.transpose([np.interp(levels, np.linspace(0, 1, 4), part) for part in _SHADES.T])
    numbered = board.squares <= _MOST_NUMBERED

    def centre(square: int) -> tuple[int, int]:
        column, row = cell(min(max(square, 1), board.squares), board.columns)
        return column * _SIDE + _SIDE // 2, height - row * _SIDE - _SIDE // 2

    squares, numbers = [], []
    for square, (level, colour) in enumerate(zip(levels, colours, strict=True), 1):
        x, y = centre(square)
        if numbered or level > 0.01:
            fill = bytes(colour.round().astype(np.uint8)).hex()
            squares.append(f'<path d="M{x - 15} {y - 15}h30v30h-30z" fill="#{fill}"/>')
        if numbered:
            ink = "#fff" if level > 0.62 else "#39424e"
            numbers.append(f'<text x="{x}" y="{y + 4}" fill="{ink}">{square}</text>')
    lines = []
    for start, end in board.jumps_in_play.items():
        (x, y), (u, v) = centre(start), centre(end)
        look = 'stroke="#0072b2"' if end > start else 'stroke="#222" stroke-dasharray="3 3"'
        lines.append(f'<path d="M{x} {y}L{u} {v}" {look}/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<path d="M0 0h{width}v{height}H0z" fill="#f4f1e8"/>'
        f'<g stroke="#fff">{"".join(squares)}</g>'
        f'<g stroke-width="1.6" opacity=".35">{"".join(lines)}</g>'
        f'<g font-family="sans-serif" font-size="11" text-anchor="middle">{"".join(numbers)}</g>'
        "</svg>"
    ).encode()
