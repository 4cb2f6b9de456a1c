"""The board file's keys, and the other shapes in which jumps are put in brackets."""

from snl.files.boards._draft import Draft
from snl.files.boards._pairs import read_lines
from snl.files.boards._table import JumpTable
from snl.files.boards._vocabulary import KINDS, REMARKS, RULES, SETTINGS, squeezed
from snl.files.parsing import Line, Members, Node, at, join_cells, number_in, to_python
from snl.game import picture_from_url, small_picture
from snl.inputs import InputError, limits, message_of
from snl.text import Message, shown

_WRAPPERS = ("board", "game", "data", "items", "jumps", "snakesandladders", "laddersandsnakes")


def read_structure(node: Node, draft: Draft) -> None:
    """Read a board file's object, or jumps alone."""
    if not isinstance(node.value, Members) or _is_one_jump(node.value):
        _read_jumps(node, None, draft)
        return
    # The format comes first: a newer file may hold anything.
    for key, item in sorted(node.value, key=lambda member: squeezed(member[0]) != "format"):
        with at(item.line):
            if (start := number_in(key)) is not None:
                draft.add_jump(start, _square(item), None, item.line)
            elif squeezed(key) in draft.keys:
                raise InputError(Message("repeated_key", value=shown(key)))
            else:
                draft.keys.add(squeezed(key))
                _read_key(key, item, draft)


def text_of(node: Node) -> str:
    """Text, or a number as text."""
    with at(node.line):
        if isinstance(node.value, bool) or not isinstance(node.value, str | int | float):
            raise InputError(Message("not_text_or_number", value=shown(to_python(node))))
    return str(node.value)


def _read_key(key: str, node: Node, draft: Draft) -> None:
    name = squeezed(key)
    if name in _WRAPPERS and isinstance(node.value, Members | list):
        read_structure(node, draft)
    elif name in ("shifts", "moves") and isinstance(node.value, list) and 0 in to_python(node):
        _read_jumps(node, None, draft)
    elif name in SETTINGS:
        if node.value is not None:
            draft.set(SETTINGS[name], to_python(node), node.line)
    elif name in KINDS:
        _read_jumps(node, KINDS[name], draft)
    elif name == "rules":
        _read_rules(_members(node, name), draft)
    elif name in ("labels", "answers", "pictures", "specials"):
        for square, item in _members(node, name):
            with at(item.line):
                _read_on_square(name, square, item, draft)
    elif name in ("language", "world", "design"):
        draft.set(name, to_python(node), node.line)
    elif not (name in REMARKS and isinstance(node.value, str)):
        raise InputError(Message("unknown_key", value=shown(key)))


def _read_on_square(name: str, key: str, node: Node, draft: Draft) -> None:
    """Read one member of the labels, the answers, the pictures or the specials."""
    if name == "specials":
        draft.add_special(key, to_python(node), node.line)
        return
    square = _square(Node(node.line, key))
    if name == "pictures":
        draft.add_picture(square, _picture(square, node, draft), node.line)
    else:
        draft.add_label(square, text_of(node), node.line, answer=name == "answers")


def _picture(square: float, node: Node, draft: Draft) -> bytes:
    """A data URL, or the number of an earlier square with the same picture."""
    if type(node.value) is int:
        if node.value not in draft.pictures:
            raise InputError(Message("no_earlier_picture", square=square, other=shown(node.value)))
        return draft.pictures[node.value][0]
    try:  # A few bytes can unpack to a huge picture, and a file has room for many.
        return small_picture(picture_from_url(to_python(node)), most_pixels=limits.PICTURE_SIDE**2)
    except InputError as error:
        cause = message_of(error)
        raise InputError(Message("picture_on_square", square=square, cause=cause)) from None


def _read_rules(members: Members, draft: Draft) -> None:
    for key, item in members:
        with at(item.line):
            if SETTINGS.get(squeezed(key)) not in RULES:
                raise InputError(Message("unknown_rule", value=shown(key), rules=list(RULES)))
            _read_key(key, item, draft)


def _read_jumps(node: Node, kind: str | None, draft: Draft) -> None:
    """Read an object of ends by start, or a list in which each item is a jump."""
    if isinstance(node.value, Members) and not _is_one_jump(node.value):
        for key, item in node.value:
            with at(item.line):
                draft.add_jump(_square(Node(item.line, key)), _square(item), kind, item.line)
        return
    items = [] if node.value is None else node.value if isinstance(node.value, list) else [node]
    if all(map(_is_plain_pair, items)):
        for item in items:
            with at(item.line):
                draft.add_jump(item.value[0].value, item.value[1].value, kind, item.line)
    elif isinstance(node.value, list) and all(isinstance(x.value, int | float) for x in items):
        read_lines(_read_item(node, kind, draft), draft, "\t", kind, listed=True)
    elif lines := [line for item in items for line in _read_item(item, kind, draft)]:
        read_lines(lines, draft, "\t", kind, listed=True)


def _is_plain_pair(item: Node) -> bool:
    pair = item.value if isinstance(item.value, list) else []
    return len(pair) == 2 and all(type(end.value) is int and end.value > 0 for end in pair)


def _read_item(item: Node, kind: str | None, draft: Draft) -> list[Line]:
    """Read an object in a list of jumps, or turn any other item into a line of cells."""
    if isinstance(item.value, list):
        return [Line(item.line, join_cells(map(text_of, item.value)))]
    if not isinstance(item.value, Members):
        return [Line(item.line, text_of(item))]
    with at(item.line):
        if table := JumpTable.under([key for key, _ in item.value]):
            cells = ["" if cell.value is None else text_of(cell) for _, cell in item.value]
            table.read_row(cells, kind, item.line, draft)
        elif kind:
            _read_jumps(item, kind, draft)
        else:
            read_structure(item, draft)
    return []


def _is_one_jump(members: Members) -> bool:
    """Whether the keys name a jump's two ends, as in {"from": 4, "to": 14}."""
    return (
        all(not isinstance(item.value, Members | list) for _, item in members)
        and all(
            squeezed(key) not in ("format", "squares", "specials", *KINDS) for key, _ in members
        )
        and JumpTable.under([key for key, _ in members], strict=False) is not None
    )


def _members(node: Node, what: str) -> Members:
    if not isinstance(node.value, Members | None) and node.value != []:
        raise InputError(Message("not_an_object", what=what, value=shown(to_python(node))))
    return Members(node.value or ())


def _square(node: Node) -> float:
    if (number := number_in(text_of(node))) is None:
        raise InputError(Message("not_a_square", value=shown(node.value)))
    return number
