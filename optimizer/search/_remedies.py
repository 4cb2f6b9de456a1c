"""Changes to a request that might meet what it missed. None is offered until it has been tried."""

import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from objectives import Gap, Target, exact_tail
from optimizer.search._request import DesignRequest
from optimizer.search._sizing import natural_squares
from snl.analysis import Analysis
from snl.game import parse_dice
from snl.inputs import limits

_SIZES = 6  # Tried at most, on the way to the natural one.
_COUNT_STEPS = (0.1, 0.25, 0.45, 0.75)  # Shares of all the jumps, to add or to take away.
_STEADIER_SHARES = (1, 0.5, 0.2, 0.1, 0)  # Of the jumps, to keep.
_DROP_STEPS = (1.5, 2.5, 5)
_GIVING_STEPS = (0.02, 0.06, 0.15, 0.4)  # Beyond the nearest figure found.
_SMALL_LEVERS = 3  # Only another size or other dice change a game's length by more than this.
_HAIR = 0.005  # A miss this small is the tolerance's doing, and not the board's.
# How large a change each is, beside a logarithm of the squares or a share of the jumps.
_OTHER_FINISH, _OTHER_DICE, _FREE_LAYOUT, _DROP_WEIGHT = 0.3, 0.8, 1.2, 0.5


class Remedy(NamedTuple):
    """`change` says how large it is. Where even the `boldest` value of the option misses the
    target, it is not worth a trial. It may need other settings `along` with it."""

    change: float
    option: str
    value: Any
    boldest: Any = None
    along: tuple[tuple[str, Any], ...] = ()

    @property
    def settings(self) -> dict[str, Any]:
        return {self.option: self.value, **dict(self.along)}


def remedies(request: DesignRequest, nearest: Analysis) -> list[Remedy]:
    """Those that leave the target as it is, the smallest first."""
    layout, rules = request.layout, request.blank.rules
    gaps = request.target.gaps(nearest) if nearest.winnable else []
    if gaps and all(map(_is_hair, gaps)):
        return []
    if gaps and is_range(request.target):
        return sorted(_steadier(request), key=lambda remedy: remedy.change)
    # Above 1 where the game must get longer, below where shorter, and 1 where that is not known.
    needs = [gap.wanted / gap.got for gap in gaps if gap.figure != "sd"]
    need = needs[0] if len(needs) == 1 else 1
    found = list(_sizes(request, need))
    if 1 / _SMALL_LEVERS < need < _SMALL_LEVERS:
        found += _counts(request, need)
        finishes = ["over"] * (need <= 1) + ["bounce"] * (not nearest.winnable)
        found += [Remedy(_OTHER_FINISH, "finish", f) for f in finishes if f != rules.finish]
    if layout.max_drop and need >= 1:
        drops = {min(round(layout.max_drop * step), layout.squares) for step in _DROP_STEPS}
        changes = ((_DROP_WEIGHT * math.log(drop / layout.max_drop), drop) for drop in drops)
        found += [
            Remedy(change, "max_drop", drop, max(drops)) for change, drop in changes if change > 0
        ]
    if need != 1 and (faces := parse_dice(rules.dice).fair_faces):
        others = (n for n in (3, 4, 6, 8, 12, 20) if (faces - n) * (need - 1) > 0)
        found += [Remedy(_OTHER_DICE + abs(math.log(n / faces)), "dice", f"d{n}") for n in others]
    if gaps and layout.tidy:
        found.append(Remedy(_FREE_LAYOUT, "layout", "free"))
    return sorted(found, key=lambda remedy: remedy[:3])


def concessions(request: DesignRequest, nearest: Analysis) -> list[Remedy]:
    """Those that ask for less, the smallest first."""
    found, gaps = list[Remedy](), request.target.gaps(nearest)
    if is_range(request.target) and len(gaps) > 1:  # Then no part can give enough alone.
        each = (_giving_way(*gap) for gap in gaps if gap.got < math.inf)
        return [
            first._replace(along=tuple((other.option, other.value) for other in others))
            for first, *others in zip(*each, strict=True)
        ]
    for gap in gaps:
        if gap.figure in ("minutes", "length") and _is_hair(gap):
            share = max(abs(gap.got / gap.wanted - 1), request.target.relative_tolerance)
            for wider in (2, 10, 100, 1000):
                percent = np.format_float_positional(
                    100 * share * wider, 1, fractional=False, trim="-"
                )
                found.append(Remedy(share * wider, "tolerance", f"{percent}%"))
        elif gap.figure != "pace" and gap.got < math.inf:
            found += _giving_way(gap.figure, gap.wanted, gap.got)
    if not gaps and request.max_tail and (tail := exact_tail(nearest) or 0) > request.max_tail:
        found += _giving_way("max_tail", request.max_tail, tail)
    return sorted(set(found))


def is_range(target: Target) -> bool:
    """Whether it bounds the minutes on both sides, so that games must be alike."""
    return bool(target.min_minutes and (target.minutes or target.max_minutes or target.all_within))


def _steadier(request: DesignRequest) -> Iterator[Remedy]:
    """Fewer jumps of both kinds make games more alike, and so does a finish that needs no exact
    roll. With so few jumps, the size must suit the minutes."""
    layout, side = request.layout, round(math.sqrt(natural_squares(request, "trivial")))
    sizes = [None] + [side] * (not request.auto_size and side**2 != layout.squares)
    finishes = [None] + ["over"] * (request.blank.rules.finish != "over")
    for share, size, finish in itertools.product(_STEADIER_SHARES, sizes, finishes):
        scale = share * (size**2 / layout.squares if size else 1)
        counts = {"ladders": layout.ladders, "snakes": layout.snakes} if share < 1 else {}
        settings: dict[str, Any] = {kind: math.ceil(scale * n) for kind, n in counts.items()}
        settings |= {"size": size and f"{size}x{size}", "finish": finish}
        if given := [setting for setting in settings.items() if setting[1] is not None]:
            change = 1 - share + _OTHER_FINISH * (bool(size) + bool(finish))
            yield Remedy(change, *given[0], along=tuple(given[1:]))


def _is_hair(gap: Gap) -> bool:
    return gap.figure in ("minutes", "length") and abs(gap.got / gap.wanted - 1) < _HAIR


def _giving_way(option: str, wanted: float, got: float) -> Iterator[Remedy]:
    """Figures of two digits, from just past the nearest one found."""
    rounded, sign = (math.ceil, 1) if got > wanted else (math.floor, -1)
    for step in _GIVING_STEPS:
        figure = got * (1 + step) ** sign
        unit = 10.0 ** (math.floor(math.log10(figure)) - 1)
        figure = float(f"{rounded(figure / unit) * unit:.3g}")
        yield Remedy(abs(math.log(figure / wanted)), option, figure)


def _sizes(request: DesignRequest, need: float) -> Iterator[Remedy]:
    """Sizes of the same shape, from the next one to a little past the natural one."""
    layout, scale = request.layout, natural_squares(request) / request.layout.squares
    if request.auto_size:
        return
    if (scale - 1) * (need - 1) < 0:  # The user's own counts outweigh the size.
        scale = need
    side, sign = max(layout.rows, layout.columns), 1 if scale >= 1 else -1
    largest = math.sqrt(limits.DESIGN_SQUARES / layout.squares)
    last = min(round(side * math.sqrt(scale)) + sign, math.floor(side * largest))
    for other in set(np.geomspace(side + sign, max(last, 2), _SIZES).round().tolist()):
        rows, columns = (max(round(n * other / side), 1) for n in (layout.rows, layout.columns))
        if change := abs(math.log(rows * columns / layout.squares)):
            yield Remedy(change, "size", f"{rows}x{columns}")


def _counts(request: DesignRequest, need: float) -> Iterator[Remedy]:
    layout = request.layout
    jumps = max(layout.ladders + layout.snakes, 1)
    for option, count, lengthens in (("ladders", layout.ladders, -1), ("snakes", layout.snakes, 1)):
        for sign in (1, -1):
            if sign * lengthens * (need - 1) >= 0:
                shares = _COUNT_STEPS if need != 1 else _COUNT_STEPS[:2]
                steps = {math.ceil(share * jumps) for share in shares}
                others = [count + sign * step for step in sorted(steps) if count + sign * step > 0]
                for other in others:
                    yield Remedy(abs(other - count) / jumps, option, other, others[-1])
