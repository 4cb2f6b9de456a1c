"""Label files: texts by square, words to deal, and pairs of texts for ladders and snakes.

A teacher's list holds sums, bare numbers and commas, so a line is a word, exactly as written,
unless a header, a heading or the whole file shows it to be something else.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

from snl._errors import InputError, shown
from snl._labels import Labels
from snl._reading._board_file import read_label_members, read_structure, text_of
from snl._reading._draft import Draft, checked_label
from snl._reading._lines import (
    SEPARATORS,
    TITLE_LINES,
    Document,
    Line,
    LineError,
    at,
    could_be_header,
    number_in,
    plain,
    split_cells,
    unquoted,
)
from snl._reading._literal import Members, Node, find_literal, opens_with_bracket
from snl._reading._vocabulary import COLUMNS, FILLERS, meanings_in, squeezed, words_in

_SECTIONS = {"ladders": "ladder", "snakes": "snake", "words": "word", "squares": "square"}
_ARROW = re.compile(r"(?<![-=])[-=–—]{1,3}>|[→⇒⟶➔➜➝➞➡\uf0e0]\ufe0f?")
_KIND = re.compile(rf'(?is)"?(ladder|snake)s?"? *+([:：{SEPARATORS}])(.+)')
_NUMBERED = re.compile(
    r'(?is)"?(?:square )?(\d{1,5}(?:\.0)?)"? *+'
    rf"([{SEPARATORS}:]|(?:[-=]>|[->])(?= *+[^\W\d]{{2}})|(?<= ))(.*)"
)
_NUMBERED_SUM = re.compile(r"\d{1,5}(?:;|,(?!\d{3})) ?\d++ ?[-+x*/=÷]")
_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+')


def read_labels(document: Document) -> Labels:
    found = _Found()
    if opens_with_bracket(document.text) and (literal := find_literal(document.text)):
        _read_literal(literal, found)
    else:
        _read_lines(document, found)
    squares = {square: text for square, (text, _) in sorted(found.draft.labels.items())}
    ladders, snakes = tuple(found.pairs["ladder"]), tuple(found.pairs["snake"])
    if not (squares or found.words or ladders or snakes):
        raise InputError("found no labels; write one on each line")
    return Labels(squares, tuple(found.words), ladders, snakes)


@dataclass
class _Found:
    draft: Draft = field(default_factory=Draft)
    words: list[str] = field(default_factory=list)
    pairs: dict[str, list[tuple[str, str]]] = field(
        default_factory=lambda: {"ladder": [], "snake": []}
    )

    def add(self, square: str, text: str, line: int) -> None:
        """Text without a square is a word to deal, and a square without text stays bare."""
        if square and (number := number_in(square)) is None:
            raise InputError(f"expected a square's number, not {shown(square)}")
        if text and square:
            self.draft.add_label(number, text, line)
        elif text:
            self.words.append(checked_label(text))

    def add_pair(self, kind: str, texts: list[str]) -> None:
        if len(texts) != 2 or not all(texts):
            raise InputError(
                f"a {kind} needs a text for each end, such as 'Helped -> Thanked'; "
                "put plain words under a line 'Words:'"
            )
        self.pairs[kind].append((checked_label(texts[0]), checked_label(texts[1])))


@dataclass(frozen=True)
class _Header:
    """A table's separator and headings, and the columns of its squares and its texts."""

    separator: str
    cells: list[str]
    square: int | None
    text: int

    @classmethod
    def of(cls, line: str, separators: str) -> Self | None:
        for separator in separators:
            cells = split_cells(line.removeprefix("# "), separator)
            if not could_be_header(cells):
                continue
            roles = [_role(cell) for cell in cells]
            squares = [c for role in ("square", "index") for c, r in enumerate(roles) if r == role]
            texts = [c for role in ("label", "other") for c, r in enumerate(roles) if r == role]
            if squares and texts and ("label" in roles or "square" in roles) and "" not in roles:
                return cls(separator, cells, squares[0], texts[0])
        return None

    def over(self, rows: list[Line]) -> Self | None:
        """The header as these rows bear it out: "No." above 1, 2, 3... only numbers a list."""
        column = self.square or 0
        cells = (split_cells(row.text, self.separator)[column:] for row in rows)
        numbers = [number_in(rest[0]) if rest else None for rest in cells]
        if rows and not any(numbers) and {*map(_role, self.cells)} != {"square", "label"}:
            return None
        counts = _role(self.cells[column]) == "index" and numbers == [*range(1, len(rows) + 1)]
        return replace(self, square=None) if counts else self

    def read_row(self, line: Line, found: _Found) -> None:
        cells = split_cells(line.text, self.separator)
        if cells == self.cells or line.text.startswith("# "):
            return
        if len(cells) > len(self.cells):
            if self.text != len(self.cells) - 1 or self.separator == "\t" or '"' in line.text:
                raise InputError("this row has more cells than the header; put its text in quotes")
            cells[self.text] = line.text.split(self.separator, self.text)[-1].strip()
        cells += [""] * len(self.cells)
        for column, name in enumerate(self.cells):
            spare = cells[column] and column not in (self.square, self.text)
            if spare and _role(name) not in ("index", "note"):
                raise InputError(
                    f"{shown(cells[column])} in the column {shown(name)} would go unused; "
                    "remove it, or head it 'note'"
                )
        if self.square is not None and cells[self.text] and not cells[self.square]:
            raise InputError(
                f"{shown(cells[self.text])} has no square; put words under a line 'Words:'"
            )
        found.add("" if self.square is None else cells[self.square], cells[self.text], line.number)


def _role(heading: str) -> str:
    """One of `COLUMNS`, `blank` or `other`; or nothing for a number, which heads no column."""
    words, roles = words_in(heading), meanings_in(heading, COLUMNS)
    if not words:
        return {"": "blank", "#": "index"}.get(heading, "")
    if roles and {*words} <= {*COLUMNS, *FILLERS, "to", "print"}:
        return next((role for role in ("label", "square") if role in roles), roles[0])
    return "other"


def _read_lines(document: Document, found: _Found) -> None:
    separators = document.separator or SEPARATORS
    header, lines = _after_header(_filled(document.lines, separators), separators)
    several_pairs = sum(bool(_KIND.fullmatch(line.text.strip())) for line in lines) > 1
    sections: dict[str | None, list[Line]] = {None: [], "word": [], "square": []}
    section = None
    for line, following in pairwise([*lines, Line(0, "")]):
        with at(line.number):
            text = line.text.strip()
            marked = section != "word" and _KIND.fullmatch(text)
            if heading := _section_headed(text, following.text):
                section = heading
            elif marked and (several_pairs or not re.fullmatch(r"\w+, [^>→]*+", text)):
                found.add_pair(marked[1].lower(), _two_texts(marked[3], marked[2] + separators))
            elif section in found.pairs:
                found.add_pair(section, _two_texts(text, separators))
            elif header and section != "word":
                header.read_row(line, found)
            else:
                sections[section].append(line)
    loose = sections[None]
    sections["square" if _is_table(loose) else "word"][:0] = loose
    _read_numbered(sections["square"], found)
    _read_words(sections["word"], document.separator, found)


def _filled(lines: list[Line], separators: str) -> list[Line]:
    """The lines without comments and empty rows. In a plain list, a lone comma is a word."""
    in_use = {mark for mark in SEPARATORS if 2 * sum(mark in x.text for x in lines) > len(lines)}
    return [
        line
        for line in lines
        if (not _BLANK_ROW.fullmatch(line.text) or line.text in {*SEPARATORS} - in_use)
        and (not line.text.startswith("# ") or _Header.of(line.text, separators))
    ]


def _after_header(lines: list[Line], separators: str) -> tuple[_Header | None, list[Line]]:
    """The table's header, if there is one, and the lines below it; those above are a title."""
    for place, line in enumerate(lines[:TITLE_LINES]):
        text, below = line.text.strip(), lines[place + 1 :]
        following = below[0].text if below else ""
        if _section_headed(text, following) or _KIND.fullmatch(text):
            break
        if (header := _Header.of(line.text, separators)) and (header := header.over(below)):
            if any(_is_row(above.text) for above in lines[:place]):
                raise LineError(line.number, "the header must stand above all rows")
            return header, below
        heads_pairs = _KIND.fullmatch(following) and re.match(r'(?i)"?(type|kind)"? *[,;|\t]', text)
        heads_words = place == 0 and re.fullmatch(r'(?i)"?(word|label|text)s?"?[,;]*', text)
        if heads_pairs or heads_words:
            return None, below
    return None, [line for line in lines if not line.text.startswith("# ")]


def _section_headed(text: str, following: str) -> str | None:
    """Without a colon "Snakes" may be a word, so it then needs a pair of texts below it."""
    name = plain(text).strip(SEPARATORS + ' "').lower()
    if re.fullmatch(r"square +(text|label|word)", name):
        return "square"
    section = _SECTIONS.get(name.rstrip(": "))
    paired = _ARROW.search(following) or re.search(r"\t|[,;][^\s\d,;]", following)
    return section if name.endswith(":") or (paired and section in ("ladder", "snake")) else None


def _two_texts(text: str, separators: str) -> list[str]:
    """The texts on either side of an arrow, or else in two cells."""
    for separator in separators:
        if separator in SEPARATORS and len(cells := split_cells(text, separator)) > 1:
            if len(cells) == 2 and (separator == "\t" or '"' in text or not _ARROW.search(text)):
                return cells
            break
    return [unquoted(half) for half in _ARROW.split(unquoted(text.rstrip(SEPARATORS)))]


def _numbered(text: str) -> re.Match[str] | None:
    """The number, the separator and the rest of a line that might be a square and its text."""
    match = _NUMBERED.fullmatch(plain(text).strip())
    return match if match and match[2] else None


def _is_row(text: str) -> bool:
    """Whether this is plainly a square and its text, unlike "1,000", "3:45" or "12 - 5"."""
    match = _numbered(text)
    return bool(match and (match[2] == "\t" or re.match(r"\s*+[^\d\s_?.]", match[3])))


def _is_table(lines: list[Line]) -> bool:
    """Whether lines under no header are squares and texts. If in doubt, they are refused."""
    others = [line for line in lines if not _numbered(line.text)]
    rows = sum(_is_row(line.text) for line in lines)
    mostly_rows = 2 * rows >= len(lines)
    sums = len(lines) > 1 and all(_NUMBERED_SUM.match(plain(line.text)) for line in lines)
    if not others and (mostly_rows or (sums and ";" in lines[0].text)):
        return True
    if sums or (rows and not others) or (rows > 1 and mostly_rows):
        odd = (others or lines)[0]
        raise LineError(
            odd.number,
            f"cannot tell whether {shown(odd.text)} belongs to a table or to a list of words; "
            "put a line 'square,text' above a table, or 'Words:' above a list",
        )
    return False


def _read_numbered(lines: list[Line], found: _Found) -> None:
    for number, text in lines:
        with at(number):
            text = text.strip()
            if not (match := _NUMBERED.fullmatch(plain(text))):
                raise InputError(
                    f"expected a square and its text, such as 4: Helped, not {shown(text)}"
                )
            rest = text[match.start(3) :]
            cells = split_cells(rest, match[2]) if match[2] and match[2] in SEPARATORS else []
            if len(cells) > 1 and match[2] == "\t":
                raise InputError(
                    "expected two cells; put a header such as 'square,text' above them"
                )
            found.add(match[1], cells[0] if len(cells) == 1 else unquoted(rest), number)


def _read_words(lines: list[Line], separator: str | None, found: _Found) -> None:
    """Quotes and separators are taken off only where a spreadsheet must have added them."""
    texts = [line.text.strip() for line in lines]
    all_quoted = all(text.startswith('"') for text in texts)
    ending = "".join({text[-1] for text in texts})
    padded = ending in (",", ";") and (len(texts) > 1 or texts[0].endswith(2 * ending))
    for line, text in zip(lines, texts, strict=True):
        with at(line.number):
            if edge := separator or (ending if padded else "\t" if "\t" in text else None):
                text, *others = filter(None, split_cells(text, edge) or [" "])
                if others:
                    raise InputError("this row has several cells; put one word in each row")
            elif all_quoted or re.search(r'[,;\n]|""', text):
                text = unquoted(text)
            found.add("", text.strip(), line.number)


def _read_literal(node: Node, found: _Found, section: str | None = None) -> None:
    if isinstance(node.value, list):
        for item in node.value:
            with at(item.line):
                _read_item(item, found, section)
    elif not isinstance(node.value, Members):
        raise LineError(node.line, f"expected a list or an object, not {shown(node.value)}")
    elif any(key in ("format", "columns", "rules") for key, _ in node.value):
        read_structure(node, found.draft)
    else:
        for key, item in node.value:
            with at(item.line):
                if section in found.pairs:
                    found.add_pair(section, [key, text_of(item)])
                elif squeezed(key) in (*_SECTIONS, "labels"):
                    _read_literal(item, found, _SECTIONS.get(squeezed(key)))
                else:
                    read_label_members(Members([(key, item)]), found.draft)


def _read_item(item: Node, found: _Found, section: str | None) -> None:
    if isinstance(item.value, Members):
        by_role = {_role(key): text_of(cell) for key, cell in item.value}
        if len(item.value) != 2 or by_role.keys() != {"square", "label"}:
            raise InputError('expected an object such as {"square": 4, "text": "Helped"}')
        found.add(by_role["square"], by_role["label"], item.line)
    elif not isinstance(item.value, list):
        if section in found.pairs:
            found.add_pair(section, _two_texts(text_of(item), ""))
        else:
            found.add("", text_of(item), item.line)
    elif section in found.pairs:
        found.add_pair(section, [text_of(cell) for cell in item.value])
    elif len(item.value) == 2:
        found.add(text_of(item.value[0]), text_of(item.value[1]), item.line)
    else:
        raise InputError('expected a square and its text, such as [4, "Helped"]')
