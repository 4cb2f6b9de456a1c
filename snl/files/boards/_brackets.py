"""Values in brackets: the board file's keys, and the other shapes in which people put jumps."""

from snl.files.boards._draft import Draft
from snl.files.boards._moves import add_moves
from snl.files.boards._pairs import add_pairs, is_pairs
from snl.files.boards._table import add_row, header_of
from snl.files.boards._vocabulary import KINDS, REMARKS, RULES, SETTINGS, squeezed
from snl.files.parsing import Line, Members, Node, at, is_number, join_cells, to_python
from snl.game import checked_pack, parse_specials, picture_from_url, small_picture
from snl.inputs import InputError, limits, message_of
from snl.text import Message, shown

_WRAPPERS = ("board", "game", "data", "items", "jumps", "moves", "shifts", "snakesandladders")


def read_brackets(node: Node, draft: Draft, kind: str | None = None) -> Draft:
    """Read a board file's object, or jumps alone: of `kind`, if that is given."""
    with at(node.line):
        if not isinstance(node.value, Members):
            _read_list(node, kind, draft)
        elif _is_row(node.value) and (header := header_of([key for key, _ in node.value])):
            cells = ["" if cell.value is None else text_of(cell) for _, cell in node.value]
            add_row(header, cells, kind, node.line, draft)
        else:  # The format comes first: a newer file may hold anything.
            for key, item in sorted(node.value, key=lambda member: squeezed(member[0]) != "format"):
                with at(item.line):
                    if kind or is_number(key):
                        draft.add_jump(key, text_of(item), kind, item.line)
                    else:
                        _read_key(key, item, draft)
    return draft


def text_of(node: Node) -> str:
    """Text, or a number as text."""
    with at(node.line):
        if isinstance(node.value, bool) or not isinstance(node.value, str | int | float):
            raise InputError(Message("not_text_or_number", value=shown(to_python(node))))
    return str(node.value)


def _is_row(members: Members) -> bool:
    """Whether it could be one jump, as {"from": 4, "to": 14} is."""
    flat = not any(isinstance(item.value, Members | list) for _, item in members)
    return flat and not any(squeezed(key) in ("format", "squares", *KINDS) for key, _ in members)


def _read_list(node: Node, kind: str | None, draft: Draft) -> None:
    """Each item is a jump, or all are numbers: moves, or pairs one after another."""
    items = [] if node.value is None else node.value if isinstance(node.value, list) else [node]
    flat, lines = items and all(isinstance(item.value, int | float) for item in items), []
    for item in [node] if flat else items:
        cells = item.value if isinstance(item.value, list) else [item]
        if isinstance(item.value, Members):
            read_brackets(item, draft, kind)
        elif [type(cell.value) for cell in cells] == [int, int]:
            with at(item.line):
                draft.add_jump(cells[0].value, cells[1].value, kind, item.line)
        elif not flat and (cells[3:] or [type(c.value) for c in cells] == [int] * len(items)):
            raise InputError(Message("grid_of_squares"))
        else:
            lines.append(Line(item.line, join_cells(map(text_of, cells))))
    if lines and not (flat and not kind and add_moves(lines, draft)):
        if odd := [line for line in lines if "#" in line.text or not is_pairs(line)]:
            raise InputError(Message("unreadable_line", value=shown(odd[0].text.expandtabs(1))))
        add_pairs(lines, draft, kind)


def _read_key(key: str, node: Node, draft: Draft) -> None:
    if (name := squeezed(key)) in draft.keys:
        raise InputError(Message("repeated_key", value=shown(key)))
    draft.keys.add(name)
    if name in KINDS or (name in _WRAPPERS and isinstance(node.value, Members | list)):
        read_brackets(node, draft, KINDS.get(name))
    elif name in (*SETTINGS, "design"):
        if node.value is not None:
            draft.set(SETTINGS.get(name, name), to_python(node), node.line)
    elif name == "page" and isinstance(node.value, Members):
        draft.page = to_python(node)
    elif name == "background":
        if (url := to_python(node)) is not None:
            most = limits.BACKGROUND_SIDE**2
            draft.set(name, small_picture(picture_from_url(url), "background", most), node.line)
    elif name == "cards":
        draft.set(name, checked_pack(_cards(to_python(node))), node.line)
    elif name in ("rules", "labels", "answers", "pictures", "specials"):
        if not isinstance(node.value, Members | None) and node.value != []:
            raise InputError(Message("not_an_object", what=name, value=shown(to_python(node))))
        for inner, item in node.value or ():
            with at(item.line):
                _read_member(name, inner, item, draft)
    elif name in REMARKS and isinstance(node.value, str):
        draft.passed.add("comments", Line(node.line, node.value))
    else:
        raise InputError(Message("unknown_key", value=shown(key)))


def _read_member(name: str, key: str, node: Node, draft: Draft) -> None:
    """One of the rules, or what is on one square."""
    if name == "rules":
        if SETTINGS.get(squeezed(key)) not in RULES:
            raise InputError(Message("unknown_rule", value=shown(key), rules=list(RULES)))
        _read_key(key, node, draft)
    elif name == "specials":
        ((square, what),) = parse_specials([(key, to_python(node))]).items()
        draft.put(name, square, what, node.line)
    elif name == "pictures":
        earlier = draft.parts[name].get(node.value) if type(node.value) is int else None
        draft.put(name, key, earlier[0] if earlier else _picture(node.value, key), node.line)
    else:
        draft.put(name, key, text_of(node), node.line)


def _cards(cards: object) -> object:
    pictures = dict[int, bytes]()
    for number, card in enumerate(cards[: limits.CARDS] if isinstance(cards, list) else [], 1):
        if isinstance(card, dict) and "picture" in card:
            earlier = pictures.get(given) if type(given := card["picture"]) is int else None
            card["picture"] = pictures[number] = earlier or _picture(given, number, "on_card")
    return cards


def _picture(url: object, place: object, kind: str = "picture_on_square") -> bytes:
    """A repeated picture is the number of its first square or card, and any other a data URL."""
    try:  # A few bytes can unpack to a huge picture, and a file has room for many.
        return small_picture(picture_from_url(url), most_pixels=limits.PICTURE_SIDE**2)
    except InputError as error:
        cause, place = message_of(error), shown(place).strip("'")
        raise InputError(Message(kind, square=place, number=place, cause=cause)) from None
