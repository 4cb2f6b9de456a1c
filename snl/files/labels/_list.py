"""A plain list, which is the last resort; and its rival, where every line has an odd separator.

A teacher's list holds sums, bare numbers and commas, so a line is a text, exactly as written,
unless the file has another format's marks.
"""

import re
from collections import Counter

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._nouns import ARROW
from snl.files.labels._rows import read_rows
from snl.files.labels._squares import has_squares
from snl.files.labels._table import is_table, separator_of
from snl.files.parsing import Line, LineError, filled_cells, plain, split_cells
from snl.game import Card
from snl.text import Message, shown

_MARKS = {
    "gift_format": r"\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\}|$)|^::.+::",
    "other_marks": r"[{}]|^\*[^\s*][^*]*+$|^[^*]++\*$|^<\w+>.*</\w+>$|^\W*[\[(][xX][\])] [^\W\d]{2}"
    r"|^ANSWERS?\W*+\w?$|^~[^\W\d]|\w ?[✓✔✅]\ufe0f?$|\(correct\)$|\? ?\[\D{1,99}\]$",
}
_ODD = re.compile(r"[#=|~@\\:;*/+&<>-]{2,}|(?<!\d)(?:[~@\\#:]| [-–—/] )|[=→⇒：]|: | [-–—] (?=\D)")
_IN_PROSE = {
    "=": r"= *+(?:\?|$)|[_□…]|\.\.\.|\? *+[-+=x×*/÷]|\b\d*[a-z]\b(?! *\d).*\d",
    " / ": r"[(.?]",
    ":": r"\d : \d",
    ": ": r"^\w+ ?\d+: ",
}
_LIKE_A_PAIR = re.compile(rf"[^\s:：]{{1,20}}\s?[:：].*(?:{ARROW.pattern})")


def read_list(file: LabelFile) -> LabelDraft | None:
    found, chosen = LabelDraft(file, Message("as_list")), any(file.options.columns)
    if is_table(file) or (_odd_separator(file.texts) if chosen else has_squares(file.lines)):
        return None
    for kind, pattern in _MARKS.items():
        if line := next((line for line in file.texts if re.search(pattern, line.text)), None):
            raise LineError(line.number, Message(kind, value=shown(line.text)))
    asked = [place for place, line in enumerate(file.texts) if plain(line.text).endswith("?")]
    if asked[1:] and asked[1] > 1 and asked == [*range(0, len(file.texts), asked[1])]:
        above, question = file.texts[asked[1] - 1 :][:2]  # Each has its answer or choices below it.
        if asked[2:] or above.number + 1 < question.number:
            raise LineError(above.number, Message("expected_question", value=shown(above.text)))
    if chosen:
        return read_rows([(number, [text]) for number, text in file.texts], [], found)
    if mark := separator_of(file):
        found.columns = split_cells(next(text for _, text in file.lines if mark in text), mark)
        count = sum(len(filled_cells(line.text, mark)) for line in file.lines)
        found.doubts.append(Message("whole_lines", mark=mark, count=count))
    if pairs := [text for _, text in file.texts if _LIKE_A_PAIR.match(text)]:
        found.doubts.append(Message("like_pairs", value=shown(pairs[0])))
    return add_words(file.texts, found)


def add_words(lines: list[Line], found: LabelDraft) -> LabelDraft:
    for number, text in lines:
        if "\t" in text:
            raise LineError(number, Message("several_cells"))
        found.add(number, Card(text))
    return found


def read_separated(file: LabelFile) -> LabelDraft | None:
    squared = has_squares(file.lines) and not any(file.options.columns)
    if squared or not (mark := _odd_separator(file.texts)) or is_table(file):
        return None
    rows = [(number, [*map(str.strip, text.split(mark))]) for number, text in file.texts]
    return read_rows(rows, [], LabelDraft(file, Message("as_separated", mark=mark.strip())))


def _odd_separator(lines: list[Line]) -> str:
    """A mark that parts nearly every line alike, as in "cat - Katze", and is no part of a sum."""
    texts = [text for _, text in lines if not _LIKE_A_PAIR.match(text)]
    counts = Counter[str](
        mark for text in texts for mark in dict.fromkeys(_ODD.findall(text.strip("#=*-/ ")))
    )
    for mark, count in counts.most_common(3):
        parts = [text.split(mark) for text in texts if mark in text]
        alike = len({*map(len, parts)}) == 1 and len({cells[0] for cells in parts}) > max(
            count / 2, 1
        )
        in_prose = mark in _IN_PROSE and any(re.search(_IN_PROSE[mark], text) for text in texts)
        if 4 * count >= 3 * len(lines) and alike and not in_prose:
            return mark
    return ""
