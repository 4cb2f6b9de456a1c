"""What the fast paths can play. A rule that is not listed here takes the general path.

The fastest add up a window of squares, so a turn must be one roll of one fair die, and every state
a square. All rolls past the goal must stay, or all win, or all land below it. The others go roll by
roll, and play whatever a `Turn` can say so far.
"""

from collections.abc import Callable
from typing import Any

from snl.game import Rules, changed_rules, parse_dice

_CAN_PLAY: dict[str, Callable[[Any], bool]] = {
    "finish": lambda finish: finish in ("over", "bounce"),
    "dice": lambda dice: parse_dice(dice).fair_faces > 0,
    "start": lambda start: True,
    "chain": lambda chain: True,  # Chains are followed when the tables are made.
    "until": lambda until: True,  # It changes nothing for one token.
}
_CAN_ROLL = {*_CAN_PLAY, "six_again", "three_sixes", "enter_on"}


def fast_faces(rules: Rules) -> int:
    """The faces of the die, or 0 unless every rule that is not at its default is listed."""
    changes = changed_rules(rules).items()
    known = all(rule in _CAN_PLAY and _CAN_PLAY[rule](value) for rule, value in changes)
    return parse_dice(rules.dice).fair_faces if known else 0


def fast_rolls(rules: Rules) -> bool:
    """Whether the paths that go roll by roll know every rule that is not at its default."""
    return changed_rules(rules).keys() <= _CAN_ROLL
