"""The key: labels that were too long for their squares, listed by the squares' numbers."""

from collections.abc import Mapping
from dataclasses import replace

from snl.drawing.board import Style
from snl.drawing.canvas import LEFT, MM, RIGHT, Box, Group, Mark, Page

_MARGIN, _HEADING, _INDENT = 16 * MM, 14 * MM, 16 * MM
_SIZE = 12


def draw_key(
    labels: Mapping[int, str], title: str, paper: Box, style: Style, *, trimmed: bool
) -> list[Page]:
    """As many pages as the labels need. If `trimmed`, the last is no taller than its text."""
    if not labels:
        return []
    setter, ink, box = style.setter, style.theme.ink, paper.inset(_MARGIN)
    heading = setter.squeeze(
        f"Key to {title}", box._replace(bottom=box.top - _HEADING), 20, bold=True
    )
    pages: list[list[Mark]] = []
    y = box.bottom
    for square, text in labels.items():
        block = setter.wrap(text, box.width - _INDENT, _SIZE)
        for index, line in enumerate(block.lines):
            if y - block.leading < box.bottom:
                pages.append([*heading.at(box.point(0, 1), ink, LEFT)])
                y = box.top - _HEADING
            top = complex(box.left + _INDENT, y)
            if index == 0:
                middle = top - 4 * MM - 0.5j * block.leading
                pages[-1].append(
                    setter.line(str(square), middle, _SIZE, ink, bold=True, align=RIGHT)
                )
            pages[-1] += replace(block, lines=[line]).at(top, ink, LEFT)
            y -= block.leading
        y -= _SIZE / 2
    blank = max(0, y - _MARGIN) if trimmed else 0
    last = Page(paper._replace(top=paper.top - blank), [Group(pages[-1], -1j * blank, layer="Key")])
    return [*(Page(paper, [Group(marks, layer="Key")]) for marks in pages[:-1]), last]
