"""How a board is played."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from snl.game._dice import parse_dice
from snl.inputs import InputError, choice, defaults, positive, switch, whole
from snl.text import Message, option, shown

_FINISHES = ("exact", "over", "bounce")
_PENALTIES = ("restart", "cancel")
_ENDINGS = ("winner", "everyone")
_QUESTIONS = ("squares", "turns", "ladders", "jumps")

# Any other rule is stored only where it is used, so that older releases read what they can play.
_ALWAYS_STORED = ("finish", "dice", "start", "chain", "six_again")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of play; docs/rules.md has each in full.

    Attributes:
        finish: On a roll past the goal the token stays (`exact`), wins (`over`) or walks back
            (`bounce`).
        dice: `dN` for one die or spinner with N faces, `KdN` for the total of K, or one die by
            its faces, as `1,1,2,2,3,3`, or with weights, as `1:3,2:1,5:0.5`.
        start: 0 to start off the board, 1 to start on square 1.
        chain: A jump that ends on another's start goes on through it.
        six_again: The highest total rolls again within the turn.
        three_sixes: A third highest total in a turn sends the token back to the start
            (`restart`) or to where the turn began (`cancel`). Implies `six_again`.
        enter_on: The total that a token off the board needs to step onto square 1.
        until: The game ends with its `winner`, or goes on until `everyone` has finished.
        questions: They are asked on `squares` with words or pictures, before `turns`, at
            `ladders`, or at both kinds of `jumps`. None asks none until a quiz is put on the
            board, and `none` not even then.
        right: The chance of a right answer, as 0.8 or "80%".
    """

    finish: str = "exact"
    dice: str = "d6"
    start: int = 0
    chain: bool = False
    six_again: bool = False
    three_sixes: str | None = None
    enter_on: int | None = None
    until: str = "winner"
    questions: str | None = None
    right: float = defaults.RIGHT

    def __post_init__(self) -> None:
        dice = parse_dice(self.dice)
        clean: dict[str, object] = {
            "finish": choice(self.finish, "finish", _FINISHES),
            "dice": str(dice),
            "start": whole(self.start, "start", 0, 1),
            "until": choice(self.until, "until", _ENDINGS),
            "chain": switch(self.chain, "chain"),
            "six_again": switch(self.six_again, "six_again"),
            "right": _chance(self.right),
        }
        if self.questions is not None:
            clean["questions"] = choice(self.questions, option("questions"), (*_QUESTIONS, "none"))
            if self.chain and clean["questions"] in ("ladders", "jumps"):
                raise InputError(Message("questions_in_chains", questions=clean["questions"]))
        if self.three_sixes is not None:
            clean["three_sixes"] = choice(self.three_sixes, Message("the_penalty"), _PENALTIES)
            clean["six_again"] = True
        if self.enter_on is not None:
            if self.start == 1:
                raise InputError(Message("entering_from_start"))
            what = Message("entering_total", dice=clean["dice"])
            clean["enter_on"] = whole(self.enter_on, what, dice.totals[0], dice.totals[-1])
            if self.enter_on not in dice.totals:
                raise InputError(Message("cannot_enter", total=clean["enter_on"], dice=str(dice)))
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def to_dict(self) -> dict[str, Any]:
        """The `rules` object of a board file."""
        stored = {name: getattr(self, name) for name in _ALWAYS_STORED} | self.changes()
        return stored | ({"right": self.right} if self.asks else {})

    def changes(self) -> dict[str, Any]:
        """The rules that differ from their defaults, by name."""
        values = ((rule, getattr(self, rule.name)) for rule in fields(self))
        return {rule.name: value for rule, value in values if value != rule.default}

    @property
    def highest_roll(self) -> int:
        return parse_dice(self.dice).totals[-1]

    @property
    def plays_on(self) -> bool:
        """Whether the others play on after the winner."""
        return self.until == "everyone"

    @property
    def asks(self) -> bool:
        """Whether questions are a part of the game."""
        return self.questions in _QUESTIONS

    @property
    def asks_on_squares(self) -> bool:
        """Whether any cards or questions are met by landing on them, and not at some other time."""
        return self.questions == "squares" or not self.asks

    def check_bounce(self, goal: int) -> None:
        """Refuse rules under which a token could bounce back past square 1."""
        if self.finish == "bounce" and self.highest_roll > goal:
            raise InputError(Message("bounce_too_far", roll=self.highest_roll, goal=goal))


def _chance(given: object) -> float:
    with suppress(ValueError):  # As an `InputError` is.
        share = float(re.sub(r"\s*%\s*$", "e-2", given)) if isinstance(given, str) else given
        return positive(share, "right", 1)
    raise InputError(Message("bad_right", value=shown(given)))
