"""Free text among the pairs: titles, whose numbers are only text, and labels."""

import re

from snl.files.boards._phrases import NUMBER, SPREADSHEET_ERROR, is_phrase, order_in
from snl.files.parsing import (
    KINDS,
    Line,
    LineError,
    number_in,
    plain,
    split_cells,
    unquoted,
    words_in,
)
from snl.inputs import InputError
from snl.text import Message, shown

_TITLE_NUMBERS = re.compile(
    r"""(?ix)
      \b\d{1,4} ([-/.]) \d\d? \1 \d{1,4} (?: [ T,]{1,2} (?:at\ )? \d\d?:\d\d (?::\d\d)? )?
    | (?! ^\d++\W++\d ) \b(?:19|20)\d\d (?: [-/] \d\d (?:\d\d)? )? \b
    | \b\d\d? (?: \ of\ | \ by\ | \ ?x\ ? ) \d\d?\b
    | \b\d\d? (?:st|nd|rd|th)\b
    | \b(?:ages?|years?|grades?|class|weeks?|pages?|v|version|col|column) :?\ ? \d\d?
        (?: \ ? (?:[-/.&]|to|and|of) \ ? \d\d? )? \b
    | \b(?: \d\d? \ ?(?:-|to)\ ? )? \d{1,4} \ (?:players?|years?|minutes?) (?:\ olds?)? \b(?!\ \w)
    """
)
_SIZE_WORDS = frozenset({"squares", "size", "rows", "columns", "goal"})
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE_FROM_PAIR = re.compile(rf"(?i)\b(?:\d\d?-{_MONTH}|{_MONTH}-\d\d?)\b(?!-)")


def possible_squares(prose: str) -> int:
    """How many of its numbers are not plainly a date, an age, a size or the like."""
    text = plain(prose)
    if date := _DATE_FROM_PAIR.search(text):
        raise InputError(Message("pair_as_date", value=shown(date[0])))
    return len(NUMBER.findall(_TITLE_NUMBERS.sub(" ", text)))


def could_be_data(title: str) -> bool:
    """Whether passing over this title might lose a jump, a size, or the order of the columns."""
    text, words = plain(title), words_in(title)
    if SPREADSHEET_ERROR.search(text):
        return True
    if (squares := possible_squares(text)) != 1:
        order = order_in(text)
        return squares > 1 or bool(order and order.first == "end")
    sized = _SIZE_WORDS.intersection(words) and re.search("[:=]", text)
    return bool(
        sized or re.search(r"^\d|(?:\bto|>) *+\d", text) or max(map(len, words), default=0) < 3
    )


def unclear(line: Line) -> LineError:
    return LineError(
        line.number,
        Message("unreadable_line", value=shown(line.text)),
    )


def label_in_cell(text: str, separators: str) -> tuple[str, str] | None:
    """The phrase and the label of a row such as `ladder,4,14,Helped 2 friends`."""
    for separator in separators:
        cells = [cell for cell in split_cells(text, separator) if cell]
        if not 3 <= len(cells) <= 5:
            continue
        numbers = [number for cell in cells if (number := number_in(cell)) is not None]
        kinds = [cell for cell in cells if cell.lower() in KINDS]
        labels = [cell for cell in cells if number_in(cell) is None and cell not in kinds]
        if len(labels) == 1 and len(numbers) in (2, 3) and not _holds_pair(labels[0]):
            return " ".join(map(str, [*kinds, *numbers])), labels[0]
    return None


def label_after_pair(text: str) -> tuple[str, str] | None:
    """The phrase and the label of a line such as `4 -> 14: Helped a friend`."""
    pieces = NUMBER.split(plain(text), maxsplit=2)
    phrase = "".join(pieces[:4])
    if len(pieces) < 5 or not is_phrase(phrase) or possible_squares(text) < 2:
        return None
    if not (gap := re.match(r"\)?[\s,;:|][\s,;:|-]*+", pieces[4])):
        return None
    label = text[len(phrase) + gap.end() :].rstrip(" \t,;|")
    if label[:1] + label[-1:] in ('""', "“”"):
        return phrase + ")" * gap[0].count(")"), unquoted(f'"{label[1:-1]}"')
    numbers = len(NUMBER.findall(label))
    if numbers > 1 or (numbers and not re.search(r"[^\W\d] \S?\d\w*+ [^\W\d]", label)):
        raise InputError(Message("label_or_squares", value=shown(label)))
    return phrase, label[1:-1] if label[:1] + label[-1:] == "()" else label


def _holds_pair(label: str) -> bool:
    return bool(re.search(r"\d *+(?:[-=]*+>|-(?=\d)|to) *+\d", plain(label)))
