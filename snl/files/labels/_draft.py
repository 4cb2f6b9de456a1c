"""What a label file has said so far; then the labels that it all makes, and how it was read."""

import re
from dataclasses import dataclass, field

from snl.files.boards import Draft, checked_label, without_lines
from snl.files.parsing import SEPARATORS, Document, LineError, number_in, split_cells, unquoted
from snl.game import Labels, texts_of
from snl.inputs import InputError
from snl.text import Message, shown

SECTIONS = {"ladders": "ladder", "snakes": "snake", "words": "word", "squares": "square"}
ARROW = re.compile(r"(?<![-=])[-=–—]{1,3}>|[→⇒⟶➔➜➝➞➡\uf0e0]\ufe0f?")
_MOST_NAMED = 8


@dataclass(frozen=True)
class Choices:
    """What a user has settled of a table. A column is its heading, its number or its letter."""

    text_column: str | int | None = None
    answer_column: str | int | None = None
    header: bool | None = None


@dataclass
class LabelDraft:
    """`columns` has a table's first row, or that of a list that could be read as a table."""

    document: Document
    choices: Choices
    fixed: Draft = field(default_factory=Draft)
    words: list[tuple[str, str]] = field(default_factory=list)  # Each with its answer.
    pairs: dict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: {"ladder": [], "snake": []}
    )
    columns: list[str] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)

    def add(self, square: str, text: str, line: int, answer: str = "") -> None:
        """Text without a square is a word to deal, and a square without text stays bare."""
        if square and (number := number_in(square)) is None:
            raise InputError(Message("not_a_square", value=shown(square)))
        if text and square:
            self.fixed.add_label(number, text, line)
            if answer:
                self.fixed.add_label(number, answer, line, answer=True)
        elif text:
            self.words.append((checked_label(text), checked_label(answer)))
        elif answer:
            self.pass_over("rows_without_text", line)

    def add_pair(self, kind: str, texts: list[str]) -> None:
        if len(texts) != 2 or not all(texts):
            raise InputError(Message("half_a_pair", kind=kind))
        self.pairs[kind].append((checked_label(texts[0]), checked_label(texts[1])))

    def pass_over(self, kind: str, *places: int | str) -> None:
        self.document.passed_over[kind] += places

    def labels(self) -> Labels:
        labels = Labels(
            without_lines(self.fixed.labels),
            tuple(word for word, _ in self.words),
            tuple(self.pairs["ladder"]),
            tuple(self.pairs["snake"]),
            answers=tuple(answer for _, answer in self.words),
            square_answers=without_lines(self.fixed.answers),
        )
        if not texts_of(labels):
            raise InputError(Message("no_labels"))
        for text in (*texts_of(labels), *labels.answers, *labels.square_answers.values()):
            if row := self.document.unclear_cells.get(text):
                raise LineError(row, Message("unclear_cell", value=shown(text)))
        return labels

    def account(self, labels: Labels) -> Message:
        """What was understood, and what was passed over."""
        answers = len(labels.square_answers) + sum(map(bool, labels.answers))
        counts = {"read_words": len(labels.words), "read_squares": len(labels.squares)}
        counts |= {"read_pairs": len(labels.ladders + labels.snakes), "read_answers": answers}
        read = [Message(kind, count=count) for kind, count in counts.items() if count]
        parts = [Message("read", what=read, first=shown(texts_of(labels)[0])), *self.remarks]
        passed = [
            Message(kind, count=len(places), places=_named(places))
            for kind, places in self.document.passed_over.items()
            if places
        ]
        parts += [Message("passed", what=passed)] if passed else []
        return Message("sentences", parts=parts)


def _named(places: list[int | str]) -> list[str]:
    named = [Message("line", line=p) if isinstance(p, int) else p for p in places[:_MOST_NAMED]]
    return [*named, Message("more")] if places[_MOST_NAMED:] else named


def filled_cells(text: str, separator: str) -> list[str]:
    return [cell for cell in split_cells(text, separator) if cell]


def two_texts(text: str, separators: str) -> list[str]:
    """The texts on either side of an arrow, or else in two cells."""
    for separator in separators:
        if separator in SEPARATORS and len(cells := split_cells(text, separator)) > 1:
            if len(cells) == 2 and (separator == "\t" or '"' in text or not ARROW.search(text)):
                return cells
            break
    return [unquoted(half) for half in ARROW.split(unquoted(text.rstrip(SEPARATORS)))]
