"""Labels in JSON: texts by square, lists of words, rows and pairs, or a whole board file."""

from snl.files.boards import read_brackets, text_of
from snl.files.labels._draft import SECTIONS, LabelDraft, LabelFile
from snl.files.labels._headings import role_of
from snl.files.labels._nouns import two_texts
from snl.files.labels._rows import read_rows
from snl.files.parsing import Line, LineError, Members, Node, find_literal, is_number, to_python
from snl.game import CARD_SIGN, Card
from snl.inputs import limits
from snl.text import Message, shown


def read_json(file: LabelFile) -> LabelDraft | None:
    node = find_literal(file.document, statements=False)
    return _read(node, LabelDraft(file), None) if node else None


def _read(node: Node, found: LabelDraft, section: str | None) -> LabelDraft:
    if isinstance(node.value, list):
        return _read_list(node.value, found, section)
    if not isinstance(node.value, Members):
        raise LineError(node.line, Message("not_a_collection", value=shown(node.value)))
    if any(key in ("format", "columns", "rules", "cards") for key, _ in node.value):
        if cards := (board := read_brackets(node, found.fixed)).settings.get("cards"):
            board.parts["labels"] = {
                s: x for s, x in board.parts["labels"].items() if x[0] != CARD_SIGN
            }
            found.cards, found.on_cards = [*cards], True
        return found
    nested = [item for _, item in node.value if isinstance(item.value, list | Members)]
    has_answers = not nested and not any(is_number(key) for key, _ in node.value)
    for key, item in node.value:
        if section in found.pairs:
            found.add_pair(item.line, section, [key, text_of(item)])
        elif nested and (name := key.strip().lower()) in (*SECTIONS, "labels", "questions"):
            _read(item, found, SECTIONS.get(name))
        elif nested and name in ("title", "name", "description"):
            found.passed.add("titles", Line(item.line, text_of(item)))
        elif has_answers:
            found.add(item.line, Card(key, answer=text_of(item)))
        else:
            found.add(item.line, Card(text_of(item)), key or "?")
    return found


def _read_list(items: list[Node], found: LabelDraft, section: str | None) -> LabelDraft:
    records = [(item.line, _cells(item)) for item in items if isinstance(item.value, Members)]
    for line, value in (item for item in items if not isinstance(item.value, Members)):
        cells = [*map(text_of, value if isinstance(value, list) else [Node(line, value)])]
        if section in found.pairs:
            found.add_pair(line, section, two_texts(cells[0], "") if len(cells) == 1 else cells)
        elif len(cells) != 1 + isinstance(value, list):
            raise LineError(line, Message("not_a_label_pair"))
        elif cells[1:] and is_number(cells[0]):
            found.add(line, Card(cells[1]), cells[0])
        else:
            found.add(line, Card(cells[0], answer="".join(cells[1:])))
    keys = [*{key: None for _, record in records for key in record}][: limits.COLUMNS + 1]
    # A program may count choices from 0.
    names = [f"{key} (index)" if role_of(key) in ("answer", "key") else key for key in keys]
    rows = [(line, [record.get(key, "") for key in keys]) for line, record in records]
    return read_rows(rows, names, found) if keys else found


def _cells(record: Node) -> dict[str, str]:
    """By heading. Each of a list of choices gets its own."""
    cells, roles = dict[str, str](), [*map(role_of, to_python(record))]
    for role, (key, item) in zip(roles, record.value, strict=True):
        items = [x for _, x in item.value] if isinstance(item.value, Members) else item.value
        items = items if isinstance(items, list) else [item]
        texts = [
            str(x.value) if isinstance(x.value, bool) else text_of(x)
            for x in items
            if x.value is not None
        ]
        keyed = key.lower() == "answers" and roles.count("answer") + roles.count("key") > 1
        if items != [item] and (keyed or role in ("choice", "wrong")):
            cells |= {f"{key} {number}": text for number, text in enumerate(texts, 1)}
        else:
            cells[key] = ", ".join(texts)
    return cells
