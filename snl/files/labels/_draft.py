"""What a label file has said so far; then the labels that it all makes, and how it was read."""

from dataclasses import dataclass, field

from snl.files.boards import Draft, checked_label, without_lines
from snl.files.labels._pictures import PictureFinder
from snl.files.parsing import Document, LineError, number_in
from snl.game import FlashCard, Labels, texts_and_answers, texts_of
from snl.inputs import InputError, defaults
from snl.text import Message, shown

SECTIONS = {"ladders": "ladder", "snakes": "snake", "words": "word", "squares": "square"}
_MOST_NAMED = 8


@dataclass(frozen=True)
class Choices:
    """What a user has settled of a file. A column is its heading, its number or its letter.

    Pairs of texts may be marked in `language`, as well as in English.
    """

    text_column: str | int | None = None
    answer_column: str | int | None = None
    header: bool | None = None
    language: str = defaults.LANGUAGE


@dataclass
class LabelDraft:
    """`columns` has a table's first row, or that of a list that could be read as a table."""

    document: Document
    choices: Choices
    finder: PictureFinder
    fixed: Draft = field(default_factory=Draft)
    cards: list[FlashCard] = field(default_factory=list)
    picture_names: list[str] = field(default_factory=list)
    pairs: dict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: {"ladder": [], "snake": []}
    )
    columns: list[str] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)

    def add(self, square: str, text: str, line: int, answer: str = "", image: str = "") -> None:
        """What has no square is to be dealt. `image` is the name of a picture's file."""
        if square and (number := number_in(square)) is None:
            raise InputError(Message("not_a_square", value=shown(square)))
        picture = self.finder.picture(image) if image else b""
        self.picture_names += [image] if image else []
        if square and (text or picture):
            if text:
                self.fixed.add_label(number, text, line)
            if answer:
                self.fixed.add_label(number, answer, line, answer=True)
            if picture:
                self.fixed.add_picture(number, picture, line)
        elif text or picture:
            self.cards.append(FlashCard(checked_label(text), checked_label(answer), picture))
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
            tuple(card.text for card in self.cards),
            tuple(self.pairs["ladder"]),
            tuple(self.pairs["snake"]),
            answers=tuple(card.answer for card in self.cards),
            square_answers=without_lines(self.fixed.answers),
            pictures=tuple(card.picture for card in self.cards),
            square_pictures=without_lines(self.fixed.pictures),
        )
        if not (texts_of(labels) or labels.square_pictures):
            raise InputError(Message("no_labels"))
        for text in texts_and_answers(labels):
            if row := self.document.unclear_cells.get(text):
                raise LineError(row, Message("unclear_cell", value=shown(text)))
        return labels

    def account(self, labels: Labels) -> Message:
        """What was understood, and what was passed over."""
        answers = len(labels.square_answers) + sum(map(bool, labels.answers))
        counts = {
            "read_words": sum(map(bool, labels.words)),
            "read_squares": len(labels.squares),
            "read_pairs": len(labels.ladders + labels.snakes),
            "read_pictures": len(labels.square_pictures) + sum(map(bool, labels.pictures)),
            "read_answers": answers,
        }
        read = [Message(kind, count=count) for kind, count in counts.items() if count]
        first = next(filter(None, [*texts_of(labels), *self.picture_names]), None)
        said = Message("read", what=read, first=shown(first) if first else Message("a_picture"))
        parts = [said, *self.remarks]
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
