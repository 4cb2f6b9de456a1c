"""Labels in JSON: texts by square, lists of words, rows and pairs, or a whole board file."""

from snl.files.boards import read_structure, text_of
from snl.files.labels._draft import SECTIONS, LabelDraft
from snl.files.labels._marks import two_texts
from snl.files.labels._table import read_rows
from snl.files.parsing import (
    MOST_COLUMNS,
    LineError,
    Members,
    Node,
    at,
    check_count,
    number_in,
    to_python,
)
from snl.text import Message, shown


def read_literal_labels(node: Node, found: LabelDraft, section: str | None = None) -> None:
    if isinstance(node.value, list):
        _read_list(node.value, found, section)
    elif not isinstance(node.value, Members):
        raise LineError(node.line, Message("not_a_collection", value=shown(node.value)))
    elif any(key in ("format", "columns", "rules") for key, _ in node.value):
        read_structure(node, found.fixed)
    else:
        is_table = not any(isinstance(item.value, list | Members) for _, item in node.value)
        has_answers = is_table and all(number_in(key) is None for key, _ in node.value)
        for key, item in node.value:
            with at(item.line):
                if section in found.pairs:
                    found.add_pair(section, [key, text_of(item)])
                elif not is_table and (name := key.strip().lower()) in (*SECTIONS, "labels"):
                    read_literal_labels(item, found, SECTIONS.get(name))
                elif has_answers:
                    found.add("", key, item.line, text_of(item))
                else:
                    found.add(key or "?", text_of(item), item.line)


def _read_list(items: list[Node], found: LabelDraft, section: str | None) -> None:
    records = []
    for item in items:
        with at(item.line):
            if isinstance(item.value, Members):
                records.append((item.line, to_python(item)))
            elif section in found.pairs:
                texts = item.value if isinstance(item.value, list) else []
                found.add_pair(section, [*map(text_of, texts)] or two_texts(text_of(item), ""))
            elif not isinstance(item.value, list):
                found.add("", text_of(item), item.line)
            elif len(cells := [*map(text_of, item.value)]) != 2:
                raise LineError(item.line, Message("not_a_label_pair"))
            elif cells[0] and number_in(cells[0]) is None:
                found.add("", cells[0], item.line, cells[1])
            else:
                found.add(cells[0], cells[1], item.line)
    if keys := [*{key: None for _, record in records for key in record}]:
        check_count(len(keys), Message("columns"), MOST_COLUMNS)
        rows = [(line, [_text(record.get(key)) for key in keys]) for line, record in records]
        read_rows(rows, keys, found)


def _text(value: object) -> str:
    items = value if isinstance(value, list) else [value]
    return ", ".join(str(item) for item in items if item is not None)
