"""Everything else that a game needs: the rules, tokens, and dice or a spinner.

Each board has a kit of its own, with its title. Those of a class set take half a page each where
that can be read, and on small paper a kit takes two pages.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from snl.descriptions import cube_sides, kit_rules
from snl.drawing.board import Style, draw_sign_legend
from snl.drawing.canvas import MM, Box, Mark, Page, Shape, lines, rounded
from snl.drawing.pages._cube import draw_cubes
from snl.drawing.pages._flow import Flow, text_zoom, within_margins, zoom_of
from snl.drawing.pages._spinner import draw_spinner
from snl.drawing.pages._tokens import draw_tokens, token_count
from snl.game import Board, parse_dice

_TEXT, _LEAST_TEXT = 13, 8  # On A4 and up, the least grows with the paper.
_SHRINK = 0.96
_MARGIN_MM = 10
_MOST_ON_A_HALF = 20  # Players, whose tokens would otherwise be too small to hold.
_TOKEN, _WIDEST_DIE = 18 * MM, 140 * MM  # On A4.
# The height that is left for the pieces: on a whole page, and by preference on half of one.
_PIECES, _PIECES_OF_A_HALF = 118 * MM, (72 * MM, 59 * MM)


@dataclass(frozen=True)
class Kit:
    """`own_rules` are the user's. A mat, with squares of `mat_square` cm, needs no tokens."""

    board: Board
    title: str
    style: Style
    own_rules: Sequence[str] = ()
    mat_square: float = 0

    def in_box(self, box: Box, pieces: float, paper: Box) -> list[Mark] | None:
        """The whole kit, or None if readable rules do not leave `pieces` of the box's height."""
        zoom = zoom_of(paper)
        flow = self._rules(box, pieces * zoom, paper)
        if flow.size < _LEAST_TEXT * max(zoom, 1):
            return None
        self._pieces(flow, zoom)
        return flow.marks

    def alone(self, paper: Box) -> list[Page]:
        room, more_rows = within_margins(paper, _MARGIN_MM), min((self.board.players - 1) // 9, 2)
        if marks := self.in_box(room, _PIECES + more_rows * 10 * MM, paper):
            return [Page(paper, marks)]
        pieces = Flow(room, 10 * text_zoom(paper), self.style)
        self._pieces(pieces, zoom_of(paper))
        return [Page(paper, self._rules(room, 0, paper).marks), Page(paper, pieces.marks)]

    def _rules(self, box: Box, spare: float, paper: Box) -> Flow:
        """The rules on a panel, as large as leaves `spare` of the box's height."""
        board, style, size = self.board, self.style, _TEXT * text_zoom(paper)
        points = list(kit_rules(board, style.world.words, style.language, self.mat_square))
        while True:
            flow = Flow(box.inset(size), size, style)
            # Translators: The heading of the rules. {title} is the board's.
            flow.heading(style.language.gettext("How to play: {title}", title=self.title), 1.6)
            for number, point in enumerate(points, 1):
                flow.step(number, point)
            if self.own_rules:
                flow.take(0.4 * size)
                # Translators: Above the rules that a user adds.
                flow.heading(style.language.gettext("Our own rules, which may take more time"), 1.1)
            for number, point in enumerate(self.own_rules, len(points) + 1):
                flow.step(number, point)
            if board.specials and box.height > paper.height / 2:  # The board has a legend too.
                strip = flow.take(2.7 * size).inset(0.3 * size)
                flow.marks.append(draw_sign_legend([board], strip, style))
            panel = box._replace(bottom=flow.rest.top - 0.7 * size)
            if panel.bottom - box.bottom >= spare:
                break
            size *= _SHRINK
        theme = style.theme
        flow.marks.insert(0, Shape(rounded(panel, size), theme.rows[0][1], theme.ink, size / 14))
        flow.rest = box._replace(top=panel.bottom - 0.6 * size)
        return flow

    def _pieces(self, flow: Flow, zoom: float) -> None:
        """The tokens above the die, or beside it where there is little height."""
        room, players, token = flow.rest, self.board.players, _TOKEN * zoom
        if self.mat_square:
            return self._die(flow, zoom)
        if room.height < 0.6 * room.width:
            tokens, die = flow.split(room, 0.4 * room.width, flow.size)
        else:
            rows = math.ceil(token_count(players) * 1.15 * token / room.width)
            cut = room.top - min(2.5 * flow.size + 1.3 * token * rows, 0.37 * room.height)
            tokens, die = room._replace(bottom=cut), room._replace(top=cut)
        part = flow.within(tokens)
        part.heading(self.style.language.gettext("Tokens to cut out"))
        flow.marks += draw_tokens(players, part.rest, token, self.style)
        return self._die(flow.within(die), zoom)

    def _die(self, flow: Flow, zoom: float) -> None:
        dice, style, widest = parse_dice(self.board.rules.dice), self.style, _WIDEST_DIE * zoom
        heading, *notes = _words_for_die(self.board, self.style)
        flow.heading(heading)
        flow.paragraph(" ".join(notes), 0.85)
        if sides := cube_sides(dice):
            flow.marks += draw_cubes(sides, min(dice.count, 2), flow.rest, widest, style)
        else:
            place = Box.around(flow.rest.centre, min(flow.rest.width, widest), flow.rest.height)
            flow.marks.append(draw_spinner(dice, place, style))


def _words_for_die(board: Board, style: Style) -> Iterator[str]:
    """A heading, and then how to make it."""
    dice, gettext = parse_dice(board.rules.dice), style.language.gettext
    if not cube_sides(dice):
        yield gettext("A spinner")
        yield gettext("Stand a pencil on the dot, through a paper clip, and flick the clip.")
        return
    yield gettext("A die to fold") if dice.count == 1 else gettext("Dice to fold")
    yield gettext("Cut around the outside, fold on the dashes, and glue the tabs in.")
    if dice.count > 2:
        # Translators: The kit has two dice, and this game needs more.
        yield style.language.ngettext(
            "Roll them again until you have {count} number.",
            "Roll them again until you have {count} numbers.",
            dice.count,
        )


def draw_kits(kits: Sequence[Kit], paper: Box) -> list[Page]:
    """The kits of one language and one world share pages where they can."""
    alike: dict[tuple[str, str], list[Kit]] = {}
    for kit in kits:
        alike.setdefault((kit.board.language, kit.board.world), []).append(kit)
    return [page for group in alike.values() for page in _pages(group, paper)]


def _pages(kits: Sequence[Kit], paper: Box) -> list[Page]:
    small_groups = len(kits) > 1 and all(kit.board.players <= _MOST_ON_A_HALF for kit in kits)
    for pieces in _PIECES_OF_A_HALF:
        if small_groups and (pages := _two_to_a_page(kits, pieces, paper)):
            return pages
    return [page for kit in kits for page in kit.alone(paper)]


def _two_to_a_page(kits: Sequence[Kit], pieces: float, paper: Box) -> list[Page] | None:
    room, gap = within_margins(paper, _MARGIN_MM), 4 * MM * zoom_of(paper)
    middle = room.centre.imag
    halves = room._replace(bottom=middle + gap), room._replace(top=middle - gap)
    cut = lines([room.point(0, 0.5), room.point(1, 0.5)])
    pages: list[Page] = []
    for first in range(0, len(kits), 2):
        marks: list[Mark] = [Shape(cut, None, kits[first].style.theme.ink, 0.6, dash=4)]
        for kit, half in zip(kits[first : first + 2], halves, strict=False):
            if not (drawn := kit.in_box(half, pieces, paper)):
                return None
            marks += drawn
        pages.append(Page(paper, marks))
    return pages
