"""Starting from a board that exists, with the special squares and jumps of the first screen."""

from dataclasses import replace
from typing import Any

from optimizer.layouts import Layout, parse_kept, with_specials
from optimizer.web.protocol import AdoptRequest
from optimizer.web.tasks._inputs import board_of
from optimizer.web.tasks._lessons import labels_of
from snl.game import fixed_squares, parse_specials
from snl.inputs import InputError, limits, whole
from snl.runtime import seed_or_new
from snl.text import Language, Message, option


def adopt(request: AdoptRequest, _: Language) -> dict[str, Any]:
    """What the board has stays, and counts among the special squares that are asked for."""
    board, options = board_of(request.board), request.options
    own, jumps = {*board.specials}, board.jumps
    for start, end in parse_kept(options.keep or ()):
        if jumps.setdefault(start, end) != end:
            raise InputError(Message("two_jumps", start=start))
    specials = {**board.specials, **parse_specials(options.special or ())}
    board = replace(board.with_jumps(jumps.items()), specials=specials)
    room = limits.SPECIALS - len(specials)
    count = max(whole(options.specials or 0, option("specials"), 0, room) - len(own), 0)
    columns = board.squares if board.squares % board.columns else board.columns
    layout = Layout(
        rows=board.squares // columns,
        columns=columns,
        ladders=len(board.ladders),
        snakes=len(board.snakes),
        tidy=False,
        max_drop=None,
        kept=tuple(jumps.items()),
        specials=tuple(specials.items()),
        labelled=fixed_squares(labels_of(request.lesson, board.language)),
    )
    more = dict(with_specials(layout, count, seed_or_new(None)).specials)
    return {"board": replace(board, specials=more).to_dict(), "mixed": [*more.keys() - specials]}
