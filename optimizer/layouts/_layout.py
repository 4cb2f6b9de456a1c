"""The boards that a search may choose from: their size, their jumps and the tidy rules."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from snl.game import Board, with_jumps
from snl.inputs import InputError, choice, limits, whole
from snl.text import counted, counted_jumps, shown

LAYOUTS = ("tidy", "free")

Size = str | tuple[int, int]
Kept = Mapping[int, int] | Iterable[tuple[int, int] | str]


@dataclass(frozen=True)
class Layout:
    """`ladders` and `snakes` count the `kept` jumps too."""

    rows: int
    columns: int
    ladders: int
    snakes: int
    tidy: bool
    max_drop: int | None
    kept: tuple[tuple[int, int], ...]

    @classmethod
    def of(
        cls,
        size: Size = "10x10",
        ladders: int | None = None,
        snakes: int | None = None,
        layout: str = "tidy",
        max_drop: int | None = None,
        keep: Kept = (),
    ) -> "Layout":
        """Check a user's choices and fill in the defaults."""
        rows, columns = parse_size(size)
        squares, pairs = rows * columns, parse_kept(keep)
        kept = Board(
            squares,
            [pair for pair in pairs if pair[1] >= pair[0]],  # type: ignore[arg-type]
            [pair for pair in pairs if pair[1] < pair[0]],  # type: ignore[arg-type]
        )
        counts = []
        for kind, given, usual, fixed in zip(
            ("ladder", "snake"),
            (ladders, snakes),
            usual_counts(squares),
            (len(kept.ladders), len(kept.snakes)),
            strict=True,
        ):
            count = max(usual, fixed) if given is None else whole(given, f"--{kind}s", 0, squares)
            if count < fixed:
                raise InputError(f"--keep fixes {counted(fixed, kind)}, but --{kind}s is {count}")
            counts.append(count)
        if max_drop is not None:
            max_drop = whole(max_drop, "--max-drop", 1, limits.SQUARES)
        tidy = choice(layout, "layout", LAYOUTS) == "tidy"
        made = cls(rows, columns, counts[0], counts[1], tidy, max_drop, tuple(kept.jumps.items()))
        made._refuse_impossible()
        return made

    @property
    def squares(self) -> int:
        return self.rows * self.columns

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def movable(self) -> int:
        return self.ladders + self.snakes - len(self.kept)

    def board(self, **how_played: object) -> Board:
        """The board with the kept jumps alone."""
        empty = Board(self.squares, columns=self.columns, **how_played)  # type: ignore[arg-type]
        return with_jumps(empty, self.kept)

    def to_dict(self) -> dict[str, object]:
        """The arguments that make this layout."""
        return {
            "size": self.size,
            "ladders": self.ladders,
            "snakes": self.snakes,
            "layout": "tidy" if self.tidy else "free",
            "max_drop": self.max_drop,
            "keep": [list(jump) for jump in self.kept],
        }

    def no_room(self) -> InputError:
        jumps = counted_jumps(self.ladders, self.snakes)
        drop = ", a larger --max-drop" if self.max_drop else ""
        free = " or --layout free" if self.tidy else ""
        return InputError(
            f"{jumps} do not fit {'tidily ' if self.tidy else ''}on {self.size}; "
            f"try fewer jumps{drop}{', ' if free else ' or '}a larger --size{free}"
        )

    def _refuse_impossible(self) -> None:
        if self.tidy and self.movable and self.rows == 1:
            raise InputError("a tidy jump joins two rows; use more rows or --layout free")
        new_snakes = self.snakes - sum(end < start for start, end in self.kept)
        shortest = span(self.rows, self.columns)[2]
        if self.tidy and new_snakes and (self.max_drop or shortest) < shortest:
            raise InputError(
                f"a tidy snake on {self.columns} columns drops at least {shortest} squares, "
                f"so --max-drop {self.max_drop} needs --layout free"
            )
        if self.movable * (2 if self.tidy else 1) > self.squares - 1:
            raise self.no_room()


def span(rows: int, columns: int) -> tuple[int, int, int]:
    """The most rows and columns between a tidy jump's ends, and the fewest squares."""
    return -(-3 * rows // 5), -(-2 * columns // 5), -(-columns // 2)


def usual_counts(squares: int) -> tuple[int, int]:
    """Ladders and snakes in the classic board's proportions."""
    jumps = (19 * squares + 50) // 100
    ladders = (18 * jumps + 19) // 38
    return ladders, jumps - ladders


def parse_size(size: Size) -> tuple[int, int]:
    parts: object = size
    if isinstance(size, str):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*,]|by)\s*(\d{1,9})\s*", size, re.IGNORECASE)
        parts = match and (int(match[1]), int(match[2]))
    if not isinstance(parts, tuple | list) or len(parts) != 2:
        raise InputError(f"--size must be rows by columns, such as 10x10, not {shown(size)}")
    rows, columns = (whole(n, "each side of --size", 1, limits.DESIGN_SQUARES) for n in parts)
    if not 2 <= rows * columns <= limits.DESIGN_SQUARES:
        raise InputError(
            f"a designed board has 2 to {limits.DESIGN_SQUARES:,} squares, "
            f"and {rows}x{columns} has {rows * columns:,}"
        )
    return rows, columns


def parse_kept(keep: Kept) -> list[tuple[int, int]]:
    """Pairs of start and end, from a mapping, from pairs, or from texts such as "3:60"."""
    pairs = []
    given = keep.items() if isinstance(keep, Mapping) else [keep] if isinstance(keep, str) else keep
    for jump in given:
        parts: object = jump
        if isinstance(jump, str):
            match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-:,–→]|->|to)\s*(\d{1,9})\s*", jump)
            parts = match and (int(match[1]), int(match[2]))
        if not isinstance(parts, tuple | list) or len(parts) != 2:
            raise InputError(f"--keep must be a start and an end, such as 3:60, not {shown(jump)}")
        start, end = (whole(square, "a square of --keep", 1, limits.SQUARES) for square in parts)
        pairs.append((start, end))
    return list(dict.fromkeys(pairs))
