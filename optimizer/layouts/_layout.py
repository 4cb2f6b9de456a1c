"""The boards that a search may choose from: their size, their jumps and the tidy rules."""

import inspect
from dataclasses import dataclass
from typing import Any, NamedTuple

from optimizer.layouts._parsing import Kept, Size, parse_kept, parse_size
from snl.game import Board, Special, Specials, as_played, parse_specials, special_texts
from snl.inputs import InputError, choice, defaults, limits, take, whole
from snl.text import Message, option

LAYOUTS = ("tidy", "free")
STYLES = ("lively", "gentle", "plain")


@dataclass(frozen=True)
class Layout:
    """`ladders` and `snakes` count the `kept` jumps too. New ones keep off `labelled` squares,
    and do not start on those that are `asking`."""

    rows: int
    columns: int
    ladders: int
    snakes: int
    tidy: bool
    max_drop: int | None
    kept: tuple[tuple[int, int], ...]
    style: str = "plain"
    specials: tuple[tuple[int, Special], ...] = ()
    labelled: frozenset[int] = frozenset()
    asking: frozenset[int] = frozenset()

    @classmethod
    def of(
        cls,
        size: Size = defaults.SIZE,
        ladders: int | None = None,
        snakes: int | None = None,
        layout: str = defaults.LAYOUT,
        max_drop: int | None = None,
        keep: Kept = (),
        style: str = "plain",
        special: Specials = (),
    ) -> "Layout":
        """Check a user's choices and fill in the defaults."""
        rows, columns = parse_size(size)
        squares, pairs = rows * columns, parse_kept(keep)
        kept = Board(
            squares,
            [pair for pair in pairs if pair[1] >= pair[0]],  # type: ignore[arg-type]
            [pair for pair in pairs if pair[1] < pair[0]],  # type: ignore[arg-type]
            specials=parse_specials(special),
        )
        style, counts = choice(style, "style", STYLES), []
        for kind, given, usual, fixed in zip(
            ("ladder", "snake"),
            (ladders, snakes),
            usual_counts(squares, style),
            (len(kept.ladders), len(kept.snakes)),
            strict=True,
        ):
            count = (
                max(usual, fixed) if given is None else whole(given, option(f"{kind}s"), 0, squares)
            )
            if count < fixed:
                raise InputError(Message("keep_exceeds_count", kind=kind, kept=fixed, count=count))
            counts.append(count)
        if max_drop is not None:
            max_drop = whole(max_drop, option("max_drop"), 1, limits.SQUARES)
        tidy = choice(layout, "layout", LAYOUTS) == "tidy"
        jumps, specials = tuple(kept.jumps.items()), tuple(kept.specials.items())
        return cls(
            rows, columns, counts[0], counts[1], tidy, max_drop, jumps, style, specials
        ).checked()

    @classmethod
    def take(cls, options: dict[str, Any]) -> "Layout":
        """Remove a user's options for the layout, and return the one that they describe."""
        return cls.of(**take(options, *inspect.signature(cls.of).parameters))

    @property
    def squares(self) -> int:
        return self.rows * self.columns

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def movable(self) -> int:
        return self.ladders + self.snakes - len(self.kept)

    @property
    def reserved(self) -> set[int]:
        """The squares on which no new jump starts or ends."""
        return {*self.labelled, *dict(self.specials)}

    def board(self, **play: Any) -> Board:
        """The board without its new jumps, played as `as_played` takes it."""
        empty = Board(self.squares, columns=self.columns, specials=dict(self.specials))
        return as_played(empty.with_jumps(self.kept), **play)

    def to_dict(self) -> dict[str, object]:
        """The arguments that make this layout."""
        return {
            "size": self.size,
            "ladders": self.ladders,
            "snakes": self.snakes,
            "layout": "tidy" if self.tidy else "free",
            "max_drop": self.max_drop,
            "keep": [list(jump) for jump in self.kept],
            "style": self.style,
            "special": special_texts(dict(self.specials)),
        }

    @property
    def jump_counts(self) -> Message:
        return Message("jump_counts", ladders=self.ladders, snakes=self.snakes)

    def no_room(self) -> InputError:
        remedies = [Message("try_fewer_jumps")]
        remedies += [Message("try_fewer_specials")] if self.specials else []
        remedies += [Message("try_larger", name="max_drop")] if self.max_drop else []
        remedies += [Message("try_larger", name="size")]
        remedies += [Message("try_free_layout")] if self.tidy else []
        kind = "no_tidy_room" if self.tidy else "no_room"
        return InputError(Message(kind, jumps=self.jump_counts, size=self.size, remedies=remedies))

    def checked(self) -> "Layout":
        """Itself, unless its jumps plainly cannot be placed."""
        if self.tidy and self.movable and self.rows == 1:
            raise InputError(Message("one_row"))
        new_snakes = self.snakes - sum(end < start for start, end in self.kept)
        shortest = span(self.rows, self.columns).least_move
        if self.tidy and new_snakes and (self.max_drop or shortest) < shortest:
            raise InputError(
                Message(
                    "drop_too_short",
                    columns=self.columns,
                    shortest=shortest,
                    max_drop=self.max_drop,
                )
            )
        if self.movable * (2 if self.tidy else 1) > self.squares - 1 - len(self.specials):
            raise self.no_room()
        return self


class Span(NamedTuple):
    """How far apart a tidy jump's ends may be."""

    most_rows: int
    most_columns: int
    least_move: int  # In squares along the track.


def span(rows: int, columns: int) -> Span:
    """60% of the rows, 40% of the columns and half a row, each rounded up."""
    return Span(-(-3 * rows // 5), -(-2 * columns // 5), -(-columns // 2))


def most_row_starts(jumps: int, rows: int) -> int:
    """How many tidy jumps may start in one row: half as many again as its share, rounded up."""
    return -(-3 * jumps // (2 * rows))


def usual_counts(squares: int, style: str = "plain") -> tuple[int, int]:
    """Ladders and snakes in the classic board's proportions, with halves rounded up. A gentle
    board has fewer snakes."""
    per_hundred = defaults.LADDERS + defaults.SNAKES
    jumps = (per_hundred * squares + 50) // 100
    ladders = (2 * defaults.LADDERS * jumps + per_hundred) // (2 * per_hundred)
    gentle_snakes = (defaults.GENTLE_SNAKES * squares + 50) // 100
    return ladders, gentle_snakes if style == "gentle" else jumps - ladders
