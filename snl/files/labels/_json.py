"""Labels in JSON: texts by square, lists of words and of pairs, or a whole board file."""

from snl.files.boards import read_label_members, read_structure, text_of
from snl.files.labels._draft import SECTIONS, LabelDraft, two_texts
from snl.files.labels._table import role_of
from snl.files.parsing import LineError, Members, Node, at, squeezed
from snl.inputs import InputError
from snl.text import Message, shown


def read_literal_labels(node: Node, found: LabelDraft, section: str | None = None) -> None:
    if isinstance(node.value, list):
        for item in node.value:
            with at(item.line):
                _read_item(item, found, section)
    elif not isinstance(node.value, Members):
        raise LineError(node.line, Message("not_a_collection", value=shown(node.value)))
    elif any(key in ("format", "columns", "rules") for key, _ in node.value):
        read_structure(node, found.draft)
    else:
        for key, item in node.value:
            with at(item.line):
                if section in found.pairs:
                    found.add_pair(section, [key, text_of(item)])
                elif squeezed(key) in (*SECTIONS, "labels"):
                    read_literal_labels(item, found, SECTIONS.get(squeezed(key)))
                else:
                    read_label_members(Members([(key, item)]), found.draft)


def _read_item(item: Node, found: LabelDraft, section: str | None) -> None:
    if isinstance(item.value, Members):
        by_role = {role_of(key): text_of(cell) for key, cell in item.value}
        if len(item.value) != 2 or by_role.keys() != {"square", "label"}:
            raise InputError(Message("not_a_label_object"))
        found.add(by_role["square"], by_role["label"], item.line)
    elif not isinstance(item.value, list):
        if section in found.pairs:
            found.add_pair(section, two_texts(text_of(item), ""))
        else:
            found.add("", text_of(item), item.line)
    elif section in found.pairs:
        found.add_pair(section, [text_of(cell) for cell in item.value])
    elif len(item.value) == 2:
        found.add(text_of(item.value[0]), text_of(item.value[1]), item.line)
    else:
        raise InputError(Message("not_a_label_pair"))
