"""Pairs of texts, as `Ladder: Helped -> Thanked`, and parts under headings such as `Words:`."""

import re
from dataclasses import replace
from itertools import pairwise

from snl.files.labels._draft import SECTIONS, LabelDraft, LabelFile
from snl.files.labels._list import add_words
from snl.files.labels._markdown import unmarked
from snl.files.labels._nouns import ARROW, kind_of, two_texts
from snl.files.labels._squares import add_squares
from snl.files.labels._table import is_table
from snl.files.parsing import SEPARATORS, Line, plain

_CELLS = r"\t|[,;][^\s\d,;]"
_MARKED = re.compile(r"(?s)(?:[-*•] )?([^:：]{1,40}+)[:：](.+)")


def read_sections(file: LabelFile) -> LabelDraft | None:
    parts: dict[str, list[Line]] = {part: [] for part in ("", *SECTIONS.values())}
    section, language, is_sure = "", file.options.language, False
    for raw, (line, below) in zip(file.lines, pairwise([*file.texts, Line(0, "")]), strict=True):
        name = plain(line.text).strip(' ,;"#*').lower()
        noun, marked = name.rstrip(": *"), _MARKED.fullmatch(unmarked(line.text))
        arrowed = bool(marked and ARROW.search(marked[2]))
        # Without a colon "Snakes" may be a word, so it then needs a pair of texts below it.
        paired = ARROW.search(below.text) or (noun in SECTIONS and re.search(_CELLS, below.text))
        of_pairs = paired and not _MARKED.match(below.text) and kind_of(noun, language, True)
        if heading := of_pairs or (name.endswith(":") and SECTIONS.get(noun)):
            section, is_sure = heading, True
        elif marked and section != "word" and (kind := kind_of(marked[1], language, arrowed)):
            parts[kind].append(Line(line.number, marked[2]))
            is_sure |= arrowed and not is_table(replace(file, lines=[raw]))
        else:
            parts[section].append(raw)
    if parts[""] and not is_sure:
        return None
    found = add_squares(parts["square"], file.read_rest(parts[""]))
    for kind in found.pairs:
        for number, text in parts[kind]:
            texts = two_texts(re.sub(r"^[-*•] ", "", text), file.document.separator or SEPARATORS)
            found.add_pair(number, kind, texts)
    return add_words(replace(file, lines=parts["word"]).texts, found)
