"""The flags that several commands share, and what they turn into."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

import snl
from snl.drawing import PAPERS, THEMES, Drawing
from snl.game import Board, Labels, Rules
from snl.inputs import InputError

Given = dict[str, Any]
_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

option = click.option


def _together(*decorators: _Decorator) -> _Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


play = _together(
    option("--players", type=int, metavar="N", help="How many play.  [default: 2]"),
    option("--seconds-per-turn", type=float, metavar="S", help="The pace of play.  [default: 10]"),
    option(
        "--finish",
        metavar="exact|over|bounce",
        help="A roll past the goal stays, wins or walks back.",
    ),
    option("--dice", metavar="d6|dN|KdN", help="K dice with N faces; a spinner is dN."),
    option("--start", type=int, metavar="0|1", help="Start off the board, or on square 1."),
    option("--chain/--no-chain", default=None, help="One jump can lead into another."),
    option("--six-again/--no-six-again", default=None, help="The highest total rolls again."),
    option("--three-sixes", metavar="restart|cancel", help="What a third six in a turn does."),
    option("--no-three-sixes", is_flag=True, help="Turn that off for a board that has it."),
    option("--enter-on", type=int, metavar="N", help="The total needed to get on the board."),
    option("--no-enter-on", is_flag=True, help="Turn that off for a board that has it."),
)
shape = _together(
    option("--squares", type=int, metavar="N", help="If the file does not say.  [default: 100]"),
    option("--columns", type=int, metavar="N", help="Squares in a row, if the file does not say."),
    option("--goal", type=int, metavar="N", help="The last square or one more, likewise."),
)
aim = _together(
    option("--minutes", type=float, metavar="M", help="How long a game takes, on average."),
    option("--length", type=float, metavar="L", help="Or the turns that one player needs."),
    option("--tolerance", metavar="T", help="For either: a share, or a figure.  [default: 1%]"),
    option("--max-minutes", type=float, metavar="M", help="19 games in 20 end within this."),
)
layout = _together(
    option("--size", metavar="ROWSxCOLUMNS", help="[default: 10x10]"),
    option("--ladders", type=int, metavar="N", help="[default: 9 for each 100 squares]"),
    option("--snakes", type=int, metavar="N", help="[default: 10 for each 100 squares]"),
    option("--layout", metavar="tidy|free", help="Tidy jumps never cross.  [default: tidy]"),
    option("--max-drop", type=int, metavar="N", help="The most squares that a snake may cost."),
    option("--keep", multiple=True, metavar="A:B", help="Build around this jump; repeatable."),
)
searching = _together(
    option("--threads", type=int, metavar="N", help="[default: all cores]"),
    option("--time-limit", type=float, metavar="S", help="Stop the search after so many seconds."),
)
drawing = _together(
    option("--paper", metavar="|".join(PAPERS), help="[default: a4]"),
    option("--theme", metavar="|".join(THEMES), help="[default: colour]"),
    option("--poster", type=float, metavar="CM", help="Tile a board this wide over many sheets."),
    option("--kit", is_flag=True, help="Add a page with the rules, tokens and a die."),
    option("--font", metavar="NAME|FILE", help="The font for the title and the words."),
)
labels = option("--labels", metavar="FILE", help="Words for the squares: a table or a list.")
seed = option("--seed", type=int, metavar="N", help="The same seed gives the same result.")
as_json = option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")


def out(what: str, metavar: str = "DIR", **settings: Any) -> _Decorator:
    return _together(
        option("--out", type=Path, help=what, metavar=metavar, **settings),
        option("--force", is_flag=True, help="Replace files that exist."),
    )


def take(flags: Given, *names: str) -> Given:
    """Remove these flags, and return those that were given."""
    taken = {name: flags.pop(name, None) for name in names}
    return {name: value for name, value in taken.items() if value is not None}


def given(flags: Given) -> Given:
    return take(dict(flags), *flags)


def take_play(flags: Given, rules: Rules) -> Given:
    """The `rules`, `players` and `seconds_per_turn` that the flags make of these rules."""
    changes = take(flags, *(field.name for field in fields(Rules)))
    for name in ("three_sixes", "enter_on"):
        if flags.pop(f"no_{name}"):
            if name in changes:
                flag = name.replace("_", "-")
                raise InputError(f"--{flag} and --no-{flag} contradict each other")
            changes[name] = None
    if changes.get("six_again") is False and changes.setdefault("three_sixes", None):
        raise InputError("--three-sixes needs sixes to roll again, so not --no-six-again")
    return {"rules": replace(rules, **changes)} | take(flags, "players", "seconds_per_turn")


def take_board(source: str, flags: Given) -> Board:
    """The board, played as its file says unless a flag says otherwise."""
    board = snl.load(source, **take(flags, "squares", "columns", "goal"))
    return replace(board, **take_play(flags, board.rules))


def take_drawing(flags: Given) -> Drawing:
    return Drawing(**take(flags, *(field.name for field in fields(Drawing))))


def name_of(source: str, board: Board) -> str:
    return board.name or ("standard input" if source == "-" else Path(source).name)


def take_labels(flags: Given) -> Labels | None:
    source = flags.pop("labels")
    return None if source is None else snl.load_labels(source)


def labelled(board: Board, labels: Labels | None, seed: int | None) -> Board:
    """Without a seed, a board that exists always gets the same deal."""
    return snl.deal_labels(board, labels, seed=seed or 0) if labels else board
