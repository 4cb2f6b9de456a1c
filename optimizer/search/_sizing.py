"""The size that suits a request, and `size="auto"`."""

import math
from dataclasses import replace

from objectives import Pace
from optimizer.control import Control
from optimizer.search._judging import Met
from optimizer.search._lessons import asking_evenly, try_request
from optimizer.search._request import AUTO_SIDES, USUAL_SIDE, DesignRequest
from snl.analysis import Analysis
from snl.game import BUILTIN, as_played
from snl.inputs import InputError
from snl.text import Message

_MOST_TRIALS = 8
# How many times the classic pace a board can usually bear, within its style and the tail limit.
_STRETCH = {"lively": 1.9, "plain": 1.9, "gentle": 1.2}
_UNLIKELY = 3  # Where a board is stretched already, one yet smaller is so many times less hopeful.


def natural_squares(request: DesignRequest, like: str = "classic") -> float:
    """The squares on which the target would be a built-in board's pace, as the game is played."""
    target, play = request.target, request.blank.play
    if isinstance(target, Pace):
        return request.layout.squares
    rules = replace(request.blank.rules, finish="over", chain=False)  # Any dice can play these.
    for name in (like, "trivial"):
        model = Analysis(
            asking_evenly(as_played(BUILTIN[name], **play | {"rules": rules}), request)
        )
        if model.winnable:
            break
    means = [(target.minutes, model.game.minutes), (target.length, model.length.mean)]
    ratios = [wanted / got for wanted, got in means if wanted and got]
    limits = {name: most / model.minutes_outlasted(risk) for name, most, risk in target.time_limits}
    least = limits.pop("min_minutes", None)
    if least and not ratios:  # Then the middle of the range.
        limits = {"middle": math.sqrt(least * min(limits.values(), default=least))}
    ratio = min([*ratios, *limits.values()], default=(target.sd or 1) / (model.length.sd or 1))
    return max(model.board.squares * ratio, 1)


def choose_size(request: DesignRequest, control: Control) -> str:
    """The first square size that meets all of the request in a trial, or else the best.

    Up to the usual size, the natural one is tried first. Beyond that the squares get small on
    paper, so the first is the smallest that is likely to hold.
    """
    natural = math.sqrt(natural_squares(request))
    first = min(natural, max(USUAL_SIDE, natural / math.sqrt(_STRETCH[request.layout.style])))

    def remoteness(side: int) -> float:
        return abs(math.log(side / first)) * (_UNLIKELY if side < first < natural else 1)

    tried: list[tuple[int, float, str]] = []
    for side in sorted(AUTO_SIDES, key=remoteness):
        try:
            sized = replace(request.changed(size=(side, side)), unlike=request.unlike)
            doing, share = Message("choosing_size"), len(tried) / _MOST_TRIALS
            with control.trying(doing, share, shown=not tried):  # The first size is the likeliest.
                met, miss = try_request(sized, control)
        except InputError:  # The words, the jumps or the dice do not fit.
            continue
        tried.append((-met, miss, sized.layout.size))
        if met == Met.ALL or len(tried) == _MOST_TRIALS or control.check_deadline():
            break
    return min(tried, key=lambda trial: trial[:2])[2] if tried else request.layout.size
