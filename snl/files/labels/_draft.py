"""A lesson's file as a format sees it; what it has said so far; and the labels that it makes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any

from snl.files.boards import Draft, check_lengths
from snl.files.labels._pictures import PictureFinder
from snl.files.parsing import Document, Line, LineError, PassedOver, at, filled_cells, unquoted
from snl.game import Card, Labels, texts_and_answers, texts_of
from snl.inputs import InputError, defaults
from snl.text import Message, shown

SECTIONS = {"ladders": "ladder", "snakes": "snake", "words": "word", "squares": "square"}


@dataclass(frozen=True)
class LabelOptions:
    """What a user has settled of a file: the keywords of `load_labels`."""

    text_column: str | int | None = None
    answer_column: str | int | None = None
    header: bool | None = None
    language: str = defaults.LANGUAGE
    cards: bool = False

    @property
    def typed_columns(self) -> list[str]:
        """Those two as text, or "" where one is not given."""
        return ["" if c is None else str(c).strip() for c in (self.text_column, self.answer_column)]

    @property
    def columns(self) -> list[str]:
        return [*map(str.lower, self.typed_columns)]


@dataclass(frozen=True)
class LabelFile:
    """`later` reads a file by the formats that come after the one in hand."""

    document: Document
    lines: list[Line]
    options: LabelOptions
    finder: PictureFinder
    later: Callable[["LabelFile"], "LabelDraft"]

    def read_rest(self, lines: list[Line]) -> "LabelDraft":
        return self.later(replace(self, lines=[line for line in lines if line.text.strip()]))

    @cached_property
    def texts(self) -> list[Line]:
        """The lines, less the quotes and the empty cells that a spreadsheet must have added."""
        texts = [line.text.strip() for line in self.lines]
        all_quoted = all(text.startswith('"') for text in texts)
        ends = (
            m for m in ",;" if all(m in t[0] + t[-1] and not filled_cells(t, m)[1:] for t in texts)
        )
        padding = self.document.separator or next(ends, "")

        def bare(text: str) -> str:
            if edge := padding or "\t" * ("\t" in text):
                return "\t".join(filled_cells(text, edge))
            return unquoted(text) if all_quoted or re.search(r'[,;\n]|""', text) else text

        return [Line(line.number, bare(text)) for line, text in zip(self.lines, texts, strict=True)]


class LabelDraft:
    def __init__(self, file: LabelFile, read_as: Message | None = None) -> None:
        self.file, self.read_as, self.on_cards = file, read_as or Message("as_table"), False
        self.fixed, self.cards, self.passed = Draft(), list[Card](), PassedOver()
        self.pairs: dict[str, list[tuple[str, str]]] = {"ladder": [], "snake": []}
        self.pair_pictures: dict[str, list[tuple[bytes, bytes]]] = {"ladder": [], "snake": []}
        self.columns: list[str] = []  # A table's first row, or that of a list that could be one.
        self.remarks, self.doubts = list[Message](), list[Message]()

    def add(self, line: int, card: Card, square: str = "", image: str = "") -> None:
        """What has no square is to be dealt. `image` is the name of a picture's file."""
        with at(line):
            card = card._replace(picture=self.file.finder.picture(image)) if image else card
            check_lengths(card.text, card.answer, *card.choices)
            if not (card.text or card.picture):
                self.passed.add("rows_without_text", *[line] * (any(card) or bool(square)))
            elif not square:
                self.cards.append(card)
            else:
                parts = {"labels": card.text, "answers": card.answer, "pictures": card.picture}
                for part in filter(parts.get, parts):
                    self.fixed.put(part, square, parts[part], line)

    def add_pair(
        self, line: int, kind: str, texts: Sequence[str], images: Sequence[str] = ("", "")
    ) -> None:
        """Each end needs a text, or the name of a picture's file."""
        if len(texts) != 2 or not all(map(any, zip(texts, images, strict=True))):
            raise LineError(line, Message("half_a_pair", kind=kind))
        with at(line):
            check_lengths(*texts)
            start, end = (self.file.finder.picture(image) if image else b"" for image in images)
        self.pairs[kind].append((texts[0], texts[1]))
        self.pair_pictures[kind].append((start, end))

    def entries(self) -> list[tuple[Any, ...]]:
        fixed = self.fixed.by_square("labels").items()
        return [*fixed, *((c.text, c.answer) for c in self.cards), *chain(*self.pairs.values())]

    def labels(self) -> Labels:
        """Their notes say what was understood and passed over, and then any doubts."""
        texts, choices, answers, pictures = [*zip(*self.cards, strict=True)] or [()] * 4
        labels = Labels(
            self.fixed.by_square("labels"),
            texts,
            *map(tuple, self.pairs.values()),
            answers=answers,
            square_answers=self.fixed.by_square("answers"),
            pictures=pictures,
            square_pictures=self.fixed.by_square("pictures"),
            ladder_pictures=tuple(self.pair_pictures["ladder"]),
            snake_pictures=tuple(self.pair_pictures["snake"]),
            choices=choices,
            cards=self.on_cards or self.file.options.cards,
        )
        if not (texts_of(labels) or labels.square_pictures):
            raise InputError(Message("no_labels"))
        document = self.file.document
        for text in texts_and_answers(labels):
            if row := document.unclear_cells.get(text):
                raise LineError(row, Message("unclear_cell", value=shown(text)))
        for text in (*labels.answers, *labels.square_answers.values()):
            if row := document.bare_formulas.get(text):
                raise LineError(row, Message("formula_as_answer", value=shown(text)))
        for text, row in [*document.bare_formulas.items()][:1]:
            self.doubts.append(Message("bare_formula", line=row, value=shown(text)))
        parts = [_contents(labels), *self.remarks, *self.passed.account(document.passed)]
        account = Message("sentences", parts=parts)
        return replace(labels, notes=(account, *document.warnings, *self.doubts))


def _contents(labels: Labels) -> Message:
    counts = {
        "read_cards": len(labels.words) * labels.cards,
        "read_words": sum(map(bool, labels.words)) * (not labels.cards),
        "read_squares": len(labels.squares),
        "read_ladder_pairs": len(labels.ladders),
        "read_snake_pairs": len(labels.snakes),
        "read_pictures": len(labels.square_pictures)
        + sum(map(bool, chain(labels.pictures, *labels.ladder_pictures, *labels.snake_pictures))),
        "read_answers": len(labels.square_answers) + sum(map(bool, labels.answers)),
    }
    read = [Message(kind, count=count) for kind, count in counts.items() if count]
    first = next(map(shown, filter(None, texts_of(labels))), Message("a_picture"))
    return Message("read", what=read, first=first)
