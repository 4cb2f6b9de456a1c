"""What a label file has said so far; then the labels that it all makes."""

import re
from dataclasses import dataclass, field

from snl.files.boards import Draft, checked_label
from snl.files.parsing import SEPARATORS, number_in, split_cells, unquoted
from snl.game import Labels
from snl.inputs import InputError
from snl.text import Message, shown

SECTIONS = {"ladders": "ladder", "snakes": "snake", "words": "word", "squares": "square"}
ARROW = re.compile(r"(?<![-=])[-=–—]{1,3}>|[→⇒⟶➔➜➝➞➡\uf0e0]\ufe0f?")


@dataclass
class LabelDraft:
    draft: Draft = field(default_factory=Draft)
    words: list[str] = field(default_factory=list)
    pairs: dict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: {"ladder": [], "snake": []}
    )

    def add(self, square: str, text: str, line: int) -> None:
        """Text without a square is a word to deal, and a square without text stays bare."""
        if square and (number := number_in(square)) is None:
            raise InputError(Message("not_a_square", value=shown(square)))
        if text and square:
            self.draft.add_label(number, text, line)
        elif text:
            self.words.append(checked_label(text))

    def add_pair(self, kind: str, texts: list[str]) -> None:
        if len(texts) != 2 or not all(texts):
            raise InputError(Message("half_a_pair", kind=kind))
        self.pairs[kind].append((checked_label(texts[0]), checked_label(texts[1])))

    def labels(self) -> Labels:
        squares = {square: text for square, (text, _) in sorted(self.draft.labels.items())}
        ladders, snakes = tuple(self.pairs["ladder"]), tuple(self.pairs["snake"])
        if not (squares or self.words or ladders or snakes):
            raise InputError(Message("no_labels"))
        return Labels(squares, tuple(self.words), ladders, snakes)


def two_texts(text: str, separators: str) -> list[str]:
    """The texts on either side of an arrow, or else in two cells."""
    for separator in separators:
        if separator in SEPARATORS and len(cells := split_cells(text, separator)) > 1:
            if len(cells) == 2 and (separator == "\t" or '"' in text or not ARROW.search(text)):
                return cells
            break
    return [unquoted(half) for half in ARROW.split(unquoted(text.rstrip(SEPARATORS)))]
