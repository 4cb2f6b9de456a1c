"""Pairs in running text, such as `Ladders: 4 -> 14, 9 -> 31 and 28 to 84`.

A *phrase* holds only numbers, punctuation and known words. It is cut at its numbers, and the gaps
between them say the rest: which numbers belong together, which end is which, and the kind.
"""

import re

from snl.files.boards._vocabulary import ENDS, KINDS, LINE_WORDS, Order, only_kind
from snl.files.parsing import number_in, plain, split_cells, unquoted, words_in
from snl.inputs import InputError
from snl.text import Message, shown

Pair = tuple[float, float, str | None]

NUMBER = re.compile(r"(\d++(?:\.\d++)?)")
_STRANGE_MARK = re.compile(r"""[^\w\s,;:.|/&*#=<>←~'"`()\[\]{}-]|\d[lsLS]\b|\bl\d""")
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|[A-Z]{3,6}[!?]|#{2,20}(?=[,;\t]))")
_COMMENT = re.compile(
    rf"(?:^|(?<=[\s,;])(?!#\d))(?!{SPREADSHEET_ERROR.pattern})(?:#|//)|^ ++#(?=\d)"
)
_LINK = re.compile(r"[-=<>←~:]|\bto\b")
_MINUS = re.compile(r"(?:[^-<\d]|^)-\Z")
_DISTANCES = frozenset({"up", "down", "back", "forward", "by", "moves"})
_GLUE = frozenset({"a", "an", "and", "then", "is", "square", "squares"})
_QUOTED_LABEL = re.compile(r'[^"\d]*+\d[^"]*+"[^" ]++ [^"]++"')


def without_comment(text: str) -> str:
    """The text before `#` or `//`. A spreadsheet's #N/A is no comment, and nor is "Ladder #1"."""
    comment = _COMMENT.search(text)
    return text[: comment.start()] if comment else text


def is_phrase(text: str) -> bool:
    text = plain(text)
    return not _STRANGE_MARK.search(text) and LINE_WORDS.issuperset(words_in(text))


def numbers_in(phrase: str) -> list[float]:
    return [number_in(number) or 0 for number in NUMBER.findall(plain(phrase))]


def is_run(phrase: str) -> bool:
    """Whether the phrase holds several pairs with nothing to show where each ends: 4 14 9 31."""
    between = [re.sub(r"[ \"']", "", gap) for gap in NUMBER.split(plain(phrase))[2:-1:2]]
    return not set(between[::2]).isdisjoint(between[1::2])


def pairs_in(phrase: str, order: Order, kind: str | None) -> list[Pair]:
    """Each pair's start, end and kind. `order` and `kind` hold unless the phrase says otherwise."""
    numbers, gaps = numbers_in(phrase), NUMBER.split(plain(phrase).lower())[::2]
    for place, (gap, number) in enumerate(zip(gaps, numbers, strict=False)):
        if _MINUS.search(gap) and (gap != "-" or place == 0):
            raise InputError(Message("negative_square", number=number))
    if len(numbers) % 2 or any(_joins(gap) for gap in gaps[2:-1:2]):
        raise _odd_one_out(numbers, gaps)
    kinds_follow = bool(KINDS.found_in(gaps[-1])) and not KINDS.found_in(gaps[0])
    jumps = []
    for i in range(0, len(numbers), 2):
        (a, b), (before, link, after) = numbers[i : i + 2], gaps[i : i + 3]
        if re.search(r"[)\]}].*[(\[{]", link[:80]) and len(numbers) > 2:
            raise no_end(a)
        if after.lstrip().startswith(":") and _says_more(after):
            raise InputError(Message("label_or_squares", value=shown(after.strip(":,; "))))
        if _DISTANCES.intersection(words_in(link)) and not _LINK.search(link):
            raise InputError(Message("square_or_distance", number=b))
        if named := KINDS.found_in(after if kinds_follow else before):
            kind = named[-1] if len(set(named)) == 1 else None
        if len(ENDS.found_in(before)) > 1:
            order = order_in(before) or order
        ends = _order_between(before, link, order)
        jumps.append(ends.jump(a, b, next(iter(KINDS.found_in(link)), kind)))
    return jumps


def no_end(square: float, missing: str = "end") -> InputError:
    return InputError(Message("no_end" if missing == "end" else "no_start", square=square))


def order_in(heading: str) -> Order | None:
    """The order that words such as "(tail, head)" announce."""
    ends = ENDS.found_in(heading)
    if len(ends) > 2:  # In "from top to bottom", "from" and "to" only join the words.
        ends = [ENDS[word] for word in words_in(heading) if word in ENDS.keys() - {"from", "to"}]
    return Order(ends[0], ends[1], only_kind(heading)) if len(ends) == 2 else None


def with_label(text: str, separators: str) -> tuple[str, str] | None:
    """The phrase and the label of `ladder,4,14,Fed 2 hens` or of `27 -> 5: Slide down`."""
    known_words = is_phrase(text) and not _QUOTED_LABEL.fullmatch(plain(text))
    for separator in (mark for mark in separators if text.count(mark) > 1):
        cells = [cell for cell in split_cells(text, separator) if cell][:6]
        numbers = [number for cell in cells if (number := number_in(cell)) is not None]
        kinds = [cell for cell in cells if cell.lower() in KINDS]
        labels = [cell for cell in cells if number_in(cell) is None and cell not in kinds]
        if len(labels) == 1 and len(numbers) in (2, 3) and len(cells) <= 5:
            holds_pair = re.search(r"\d *+(?:[-=]*+>|-(?=\d)|to) *+\d", plain(labels[0]))
            if _says_more(labels[0]) if known_words else not holds_pair:
                return " ".join(map(str, [*kinds, *numbers])), labels[0]
    *pieces, tail = NUMBER.split(plain(text), maxsplit=2)
    phrase, gap = "".join(pieces), re.match(r"\)?[\s,;:|][\s,;:|-]*+", tail)
    if len(pieces) < 4 or not gap or not is_phrase(phrase):
        return None
    label = text[len(phrase) + gap.end() :].rstrip(" \t,;|")
    runs_on = gap[0] == " " and label[:1].islower() and words_in(phrase)
    if known_words and (runs_on or not _says_more(label)):
        return None
    if label[:1] + label[-1:] in ('""', "“”"):
        return phrase + ")" * gap[0].count(")"), unquoted(f'"{label[1:-1]}"')
    count = len(NUMBER.findall(label))
    if count > 1 or (count and not re.search(r"[^\W\d] \S?\d\w*+ [^\W\d]", label)):
        raise InputError(Message("label_or_squares", value=shown(label)))
    return phrase, label[1:-1] if label[:1] + label[-1:] == "()" else label


def _says_more(text: str) -> bool:
    """Whether known words do more than name a jump's kind or its two ends, and so are a label."""
    words = {*words_in(text)} - _GLUE - KINDS.keys()
    return bool(words) and not NUMBER.search(text) and not (words <= {*ENDS} and order_in(text))


def _order_between(before: str, link: str, order: Order) -> Order:
    """What the words and arrows at a pair say of its order: `tail 6, head 16`, or `14 <- 4`."""
    if "<" in link or "←" in link:
        if ">" in link or link.strip() == "<":
            raise InputError(Message("no_direction", value=shown(link.strip())))
        return Order("end", "start")
    first, second = ENDS.found_in(before), ENDS.found_in(link)
    if order_in(before) or (not first and (not second or words_in(link)[-1] == "to")):
        return order
    if not second:
        raise InputError(Message("one_end_named"))
    opposite = {"start": "end", "end": "start", "low": "high", "high": "low"}
    return Order(first[-1] if first else opposite[second[-1]], second[-1], only_kind(before + link))


def _joins(gap: str) -> bool:
    """Whether a gap ties its two numbers into a pair."""
    return bool(re.fullmatch(r"\s*+(?:[-=<>←~:]++|to)\s*+", gap))


def _odd_one_out(numbers: list[float], gaps: list[str]) -> InputError:
    tied = [False, *map(_joins, gaps[1:-1]), False]
    lone = [number for i, number in enumerate(numbers) if not tied[i] and not tied[i + 1]]
    if len(numbers) == 1:
        return no_end(numbers[0])
    if lone and any(tied):
        return InputError(Message("lone_number", number=lone[0]))
    return InputError(Message("odd_numbers", count=len(numbers)))
