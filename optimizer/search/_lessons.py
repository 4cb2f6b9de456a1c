"""Searching for a board that must meet its request with its lesson on it.

Words are dealt where the jumps leave room, so only after a search. But under the rule `squares`
they change the game. So the search is for a *draft*, on which every square asks a share of a
question. The best draft gets its deal, and a few moves then make up the difference. They also make
up for a class's slot, which a batch judges at the average pace and the verdict by the clock.
"""

from dataclasses import replace

from optimizer.control import Control
from optimizer.search._judging import Met, how_met
from optimizer.search._request import DesignRequest
from optimizer.search._stages import adjust_board, find_board, try_board
from snl.analysis import Analysis, deal_what_fits
from snl.game import CARD_SIGN, Board, fixed_squares
from snl.inputs import InputError

_ADJUSTMENTS = 3
_CARD_SHARE = 1 / 3  # Of the free squares.
_BUSY = 1.25  # Words go where tokens stop most, and so are met as if dealt so many times over.


def find_for(request: DesignRequest, control: Control) -> Analysis:
    """The best board found. Its words are on it, if they have a part in the game."""
    if not request.blank.rules.asks:
        return _find_around_labels(request, control)
    draft = _find_around_labels(_draft_of(request), control)
    found = _finished(request, draft, control, trial=False)
    if how_met(request, found) < Met.ALL and not control.check_deadline():
        tried, _ = _trial(request, control)  # Its deal is another, and advice promised as much.
        return max([found, tried or found], key=lambda each: how_met(request, each))
    return found


def try_request(request: DesignRequest, control: Control) -> tuple[Met, float]:
    """What a trial meets, and how far its nearest board is from the target."""
    found, miss = _trial(request, control)
    return how_met(request, found) if found else Met.NOTHING, miss


def asking_evenly(board: Board, request: DesignRequest) -> Board:
    """Under `squares`, with as many questions as the request will have, spread over all squares."""
    labels, layout, rules = request.labels, request.layout, board.rules
    if not (labels and rules.questions == "squares"):
        return board
    placed = {square for square in fixed_squares(labels) if square <= board.squares}
    pairs, share = len(labels.ladders) + len(labels.snakes), 1.0
    if labels.words or pairs:
        free = layout.squares - 2 - layout.ladders - layout.snakes - len(layout.specials)
        words = free if request.fill else _CARD_SHARE * free if labels.cards else len(labels.words)
        count = words * bool(labels.words) + pairs + len(layout.labelled)
        placed, share = {*range(2, board.squares)}, 1 - max(1 - count / max(free, 1), 0) ** _BUSY
    return replace(
        board,
        labels=dict.fromkeys(placed, CARD_SIGN),
        rules=replace(rules, right=1 - share * (1 - rules.right)),
        seconds_per_question=share * board.seconds_per_question,
    )


def _draft_of(request: DesignRequest) -> DesignRequest:
    blank = asking_evenly(request.blank, request)
    return replace(request, blank=blank, target=request.target.at_pace())


def _trial(request: DesignRequest, control: Control) -> tuple[Analysis | None, float]:
    if not request.blank.rules.asks:
        return try_board(request, control)
    draft, miss = try_board(_draft_of(request), control)
    return draft and _finished(request, draft, control, trial=True), miss


def _finished(
    request: DesignRequest, draft: Analysis, control: Control, *, trial: bool
) -> Analysis:
    """A draft with its deal, and adjusted until it meets as much as the draft did."""

    def standing(asked: DesignRequest, found: Analysis) -> tuple[Met, bool]:
        return how_met(asked, found), asked.target.met_by(found)

    labels, hoped = request.labels, standing(_draft_of(request), draft)
    best = found = _dealt(request, draft.board)
    for _ in range(_ADJUSTMENTS):
        if standing(request, best) >= hoped or control.check_deadline():
            break
        board, layout = found.board, request.layout
        adjusting = replace(
            request,
            blank=board.with_jumps(layout.kept),
            like=board,
            target=request.target.at_pace(found),
            layout=replace(
                layout,
                labelled=layout.labelled.difference(*board.jumps.items()),
                asking=board.question_squares.difference(board.jumps),
            ),
        )
        found = adjust_board(adjusting, control, trial=trial)
        if not how_met(adjusting, found):
            break
        if labels and (labels.ladders or labels.snakes):  # Those go where the jumps now are.
            found = _dealt(request, found.board)
        best = max([found, best], key=lambda each: standing(request, each))
    return best


def _dealt(request: DesignRequest, draft: Board) -> Analysis:
    board = request.blank.with_jumps(draft.jumps.items())
    if request.deals_questions:
        assert request.labels
        board, _ = deal_what_fits(board, request.labels, request.seed, request.fill)
    return Analysis(board)


def _find_around_labels(request: DesignRequest, control: Control) -> Analysis:
    """New jumps keep off fixed labels, unless there are so many that the target is then missed."""
    if not request.layout.labelled:
        return find_board(request, control)
    regardless = replace(request, layout=replace(request.layout, labelled=frozenset()))
    try:
        around = find_board(request, control)
    except InputError:
        return find_board(regardless, control)
    if how_met(request, around) or control.check_deadline():
        return around
    found = find_board(regardless, control)
    return found if how_met(regardless, found) else around
