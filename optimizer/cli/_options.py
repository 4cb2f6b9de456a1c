"""The flags that several commands share, and what they turn into."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from click import option

from optimizer.cli._printing import print_warning
from snl.drawing import PAPERS, THEMES, Drawing
from snl.game import LOOK, PLAY, WORLDS, Board, Labels, Rules, parse_specials
from snl.inputs import InputError, defaults, take
from snl.text import LANGUAGE_BY_CODE, Message

Given = dict[str, Any]
_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def with_default(text: str, default: object) -> str:
    """A flag's help. The flag itself has no default, so that a board file or a request decides."""
    shown = f"{default:g}" if isinstance(default, float) else default
    return f"{text}  [default: {shown}]".lstrip()


def _together(*decorators: _Decorator) -> _Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


play = _together(
    option(
        "--players", type=int, metavar="N", help=with_default("How many play.", defaults.PLAYERS)
    ),
    option(
        "--seconds-per-turn",
        type=float,
        metavar="S",
        help=with_default("The pace of play.", defaults.SECONDS_PER_TURN),
    ),
    option(
        "--finish",
        metavar="exact|over|bounce",
        help="A roll past the goal stays, wins or walks back.",
    ),
    option("--dice", metavar="DICE", help="As d6, 2d6, the faces 1,1,2,2,3,3 or weights 1:3,2:1."),
    option("--start", type=int, metavar="0|1", help="Start off the board, or on square 1."),
    option("--chain/--no-chain", default=None, help="One jump can lead into another."),
    option("--six-again/--no-six-again", default=None, help="The highest total rolls again."),
    option("--three-sixes", metavar="restart|cancel", help="What a third six in a turn does."),
    option("--no-three-sixes", is_flag=True, help="Turn that off for a board that has it."),
    option("--enter-on", type=int, metavar="N", help="The total needed to get on the board."),
    option("--no-enter-on", is_flag=True, help="Turn that off for a board that has it."),
    option("--until", metavar="winner|everyone", help="End with the winner, or play on."),
    option(
        "--questions",
        metavar="squares|turns|ladders|jumps|none",
        help=with_default("When one is asked.", "squares with a quiz or cards; else none"),
    ),
    option(
        "--right",
        metavar="P",
        help=with_default("The chance of a right answer, as 0.7 or 70%.", defaults.RIGHT),
    ),
    option(
        "--seconds-per-question",
        type=float,
        metavar="S",
        help=with_default("On top of its turn.", defaults.SECONDS_PER_QUESTION),
    ),
    option(
        "--special",
        multiple=True,
        metavar="SQUARE:WHAT",
        help="As 7:miss, 12:again, 18:+3, 18:-5 or 23:start; repeatable.",
    ),
)
shape = _together(
    option(
        "--squares",
        type=int,
        metavar="N",
        help=with_default("If the file does not say.", defaults.SQUARES),
    ),
    option("--columns", type=int, metavar="N", help="Squares in a row, if the file does not say."),
    option("--goal", type=int, metavar="N", help="The last square or one more, likewise."),
)
aim = _together(
    option("--minutes", type=float, metavar="M", help="How long a game takes, on average."),
    option("--length", type=float, metavar="L", help="Or the turns that one player needs."),
    option(
        "--tolerance",
        metavar="T",
        help=with_default("For either: a share, or a figure.", defaults.TOLERANCE),
    ),
    option("--min-minutes", type=float, metavar="M", help="19 games in 20 last at least this."),
    option("--max-minutes", type=float, metavar="M", help="19 games in 20 end within this."),
)
searching = _together(
    option("--threads", type=int, metavar="N", help="[default: all cores]"),
    option("--time-limit", type=float, metavar="S", help="Stop the search after so many seconds."),
)
drawing = _together(
    option(
        "--language",
        metavar="CODE",
        help=with_default(
            f"Of the printed words: {', '.join(LANGUAGE_BY_CODE)}.", defaults.LANGUAGE
        ),
    ),
    option("--world", metavar="|".join(WORLDS), help=with_default("", defaults.WORLD)),
    option("--background", metavar="FILE", help="A PNG or a JPEG to lie behind the track."),
    option("--no-background", is_flag=True, help="Take that off a board that has one."),
    option("--board-only", is_flag=True, help="Fill the sheet with the board: no title or footer."),
    option(
        "--paper",
        metavar="NAME|SIZE",
        help=with_default(f"{', '.join(PAPERS)}, or a size such as 300x300mm.", defaults.PAPER),
    ),
    option("--theme", metavar="|".join(THEMES), help=with_default("", defaults.THEME)),
    option("--poster", type=float, metavar="CM", help="Tile a board this wide over many sheets."),
    option("--kit", is_flag=True, help="Add a page with the rules, tokens and a die."),
    option(
        "--kit-rule", multiple=True, metavar="TEXT", help="A rule of your own for it; repeatable."
    ),
    option("--font", metavar="NAME|FILE", help="The font for the title and the words."),
    option("--footer", metavar="TEXT", help='In place of the usual footer; "" for none.'),
    option("--logo", metavar="FILE", help="A PNG or a JPEG to stand by the title."),
    option("--bleed", type=float, metavar="MM", help="Add bleed and crop marks, for a print shop."),
)
encoding = option(
    "--encoding",
    metavar="NAME|auto",
    help="For a file that is not Unicode and is misread, such as cp1254.",
)
labels = _together(
    option("--labels", metavar="FILE", help="Words or pictures: a list, a table or a quiz."),
    option(
        "--text-column", metavar="C|none", help="The one to print: its heading, number or letter."
    ),
    option("--answer-column", metavar="C|none", help="The one with answers, for the key."),
    option("--header/--no-header", default=None, help="Whether its first row names the columns."),
    option("--fill", is_flag=True, help="Repeat the list over all the free squares."),
    option("--cards", is_flag=True, help="Put the list on cards, to draw on squares marked ?."),
)
name = option("--name", metavar="TEXT", help="The title.")
seed = option("--seed", type=int, metavar="N", help="The same seed gives the same result.")
as_json = option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")


def layout(size: str, style: str) -> _Decorator:
    """Given the words for those two defaults."""
    return _together(
        option("--size", metavar="ROWSxCOLUMNS", help=with_default("", size)),
        option(
            "--ladders",
            type=int,
            metavar="N",
            help=with_default("", f"{defaults.LADDERS} for each 100 squares"),
        ),
        option(
            "--snakes",
            type=int,
            metavar="N",
            help=with_default(
                "", f"{defaults.SNAKES} for each 100 squares; {defaults.GENTLE_SNAKES} if gentle"
            ),
        ),
        option(
            "--layout",
            metavar="tidy|free",
            help=with_default("Tidy jumps never cross.", defaults.LAYOUT),
        ),
        option(
            "--style",
            metavar="lively|gentle|plain",
            help=with_default("Like a shop's board, kind to small children, or neither.", style),
        ),
        option("--max-drop", type=int, metavar="N", help="The most squares that a snake may cost."),
        option("--keep", multiple=True, metavar="A:B", help="Build around this jump; repeatable."),
    )


def out(what: str, metavar: str = "DIR", **settings: Any) -> _Decorator:
    return _together(
        option("--out", type=Path, help=what, metavar=metavar, **settings),
        option("--force", is_flag=True, help="Replace files that exist."),
    )


def take_given(flags: Given, *names: str) -> Given:
    """Remove these flags, and return those that were given."""
    return given(take(flags, *names))


def given(flags: Given) -> Given:
    return {name: value for name, value in flags.items() if value is not None}


def take_play(flags: Given, rules: Rules) -> Given:
    """The `rules`, the players and the pace that the flags make of these rules."""
    changes = take_given(flags, *(field.name for field in fields(Rules)))
    for name in ("three_sixes", "enter_on"):
        if flags.pop(f"no_{name}"):
            if name in changes:
                raise InputError(Message("on_and_off", name=name))
            changes[name] = None
    if changes.get("six_again") is False and changes.setdefault("three_sixes", None):
        raise InputError(Message("penalty_without_sixes"))
    return {"rules": replace(rules, **changes)} | take_given(flags, *PLAY)


def take_board(source: str, flags: Given, encoding: str | None) -> Board:
    """The board, played and drawn as its file says unless a flag says otherwise."""
    from snl.files import read_board

    language, shape = flags.get("language"), take_given(flags, "squares", "columns", "goal")
    board, notes, doubts = read_board(source, encoding, language or defaults.LANGUAGE, **shape)
    print_warning(*notes, *doubts)
    specials = {**board.specials, **parse_specials(flags.pop("special"))}
    looks = take_given(flags, "name") | take_look(flags)
    return replace(board, specials=specials, **looks, **take_play(flags, board.rules))


def take_look(flags: Given) -> Given:
    """What a board remembers of how it is drawn."""
    look = take_given(flags, *LOOK)
    if flags.pop("no_background", False):
        if "background" in look:
            raise InputError(Message("on_and_off", name="background"))
        return look | {"background": b""}
    if "background" in look:
        from snl.files import read_picture

        look["background"] = read_picture(look["background"], "background")
    return look


def take_drawing(flags: Given) -> Drawing:
    chosen = take_given(flags, *(field.name for field in fields(Drawing) if field.name != "seed"))
    if "logo" in chosen:
        from snl.files import read_picture

        chosen["logo"] = read_picture(chosen["logo"], "logo")
    return Drawing(**chosen)


def name_of(source: str, board: Board) -> str:
    return board.name or ("standard input" if source == "-" else Path(source).name)


def take_labels(flags: Given, encoding: str | None, language: str | None) -> Labels | None:
    """The labels, after saying what was understood of their file. `fill` is left in `flags`."""
    source = flags.pop("labels")
    chosen = take_given(flags, "text_column", "answer_column", "header")
    chosen |= {"cards": True} if flags.pop("cards") else {}
    if source is None:
        if chosen or flags["fill"]:
            raise InputError(Message("needs_labels", name=next(iter(chosen), "fill")))
        return None
    from snl.files import LabelOptions, read_labels

    options = LabelOptions(**chosen, language=language or defaults.LANGUAGE)
    labels, _ = read_labels(source, encoding, options)
    print_warning(*labels.notes)
    return labels
