"""One size of type for a board's labels, and a second for any few that are much longer."""

from bisect import bisect_left
from collections.abc import Mapping

from snl.drawing.canvas import Block, Box, Typesetter

_STEP = 0.94
_NEAR = 0.8  # All the labels shrink so far, to stay alike and whole.
_SENTENCE = 30  # Characters.
_HYPHENATED = 0.2  # The largest that a label asks for, if it fits only with hyphens.


def fit_alike(
    labels: Mapping[int, str],
    boxes: Mapping[int, Box],
    largest: float,
    least: float,
    setter: Typesetter,
) -> dict[int, Block | None]:
    """Each label in its box, or None where it would be under `least`.

    The usual size is one at which three labels in four fit whole, not counting sentences among
    words. The rest take it with hyphens if they can, and otherwise share the largest that fits.
    """
    sizes = [least]
    while largest > least:
        sizes.insert(1, largest)
        largest *= _STEP

    def fit(square: int, size: float) -> Block | None:
        box = boxes[square]  # Apart from its place, so that a repeated label is set once.
        room = Box(0, 0, round(box.width, 6), round(box.height, 6))
        return setter.fit(labels[square], room, size, size)

    def most(square: int, *, whole: bool) -> float:
        def fails(size: float) -> bool:
            block, hyphens = fit(square, size), labels[square].count("-")
            return not block or (whole and "".join(block.lines).count("-") > hyphens)

        return [0, *sizes][bisect_left(sizes, True, key=fails)]

    fitting = [square for square in labels if fit(square, least)]
    if not fitting:
        return dict.fromkeys(labels)
    short = [square for square in fitting if len(labels[square]) < _SENTENCE]
    most_of_them = short if 2 * len(short) >= len(fitting) else fitting
    wanted = sorted(
        most(s, whole=True) or min(most(s, whole=False), _HYPHENATED) for s in most_of_them
    )
    usual = max(min(size for size in wanted if size >= _NEAR * wanted[len(wanted) // 4]), least)
    small = min((most(s, whole=False) for s in fitting if not fit(s, usual)), default=usual)
    if small >= _NEAR * usual:
        usual = small
    return dict.fromkeys(labels) | {s: fit(s, usual) or fit(s, small) for s in fitting}
