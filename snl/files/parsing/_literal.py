"""JSON and its look-alikes, parsed into values that remember their lines.

Beyond JSON this takes what people type for it: single or no quotes on keys, tuples, comments,
trailing commas, and at the top level several values or `name = value` statements.
"""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from snl.files.parsing._cells import MOST_DIGITS, plain
from snl.files.parsing._lines import Document, Line, LineError, check_count
from snl.inputs import InputError, limits
from snl.text import Message, shown

_SPACE = r"(?:[\s\ufeff]++|(?:#|//)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z))*+"
_TOKEN = re.compile(
    rf"""{_SPACE}(?:
        (?P<number>[+-]?\d++(?:\.\d++)?(?:[eE][+-]?\d++)?)
      | (?P<text>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|[“”][^“”\n]*+[“”])
      | (?P<word>[^\W\d]\w*+)
      | (?P<mark>.|\Z))""".replace("#", r"\#"),
    re.VERBOSE,
)
_SURELY_JSON = re.compile(rf"""{_SPACE}(?:\{{{_SPACE}["'“]|\[{_SPACE}\{{{_SPACE}["'“])""")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_VALUES, _A_KEY, _A_COLON = Message("values"), Message("a_key"), Message("a_colon")
_TOO_DEEP = Message("nested_too_deeply", limit=limits.NESTING)


class Node(NamedTuple):
    """A scalar, a list of nodes, or `Members`."""

    line: int
    value: Any


class Members(tuple[tuple[str, Node], ...]):
    """An object's keys and values in their order, with any key that is repeated."""


def find_literal(document: Document, *, statements: bool = True) -> Node | None:
    """The value that it spells, or None if it is not JSON and does not set out to be."""
    text = document.text
    if not re.search(r"[\[{]" if statements else rf"\A{_SPACE}[\[{{]", text):
        return None
    try:
        node = (parser := _Parser(text)).document()
    except LineError as error:
        if error.kind != "unexpected_token" or _SURELY_JSON.match(text):
            raise
        return None
    document.passed.add("comments", *parser.comments)
    return node


def from_python(value: object, depth: int = 0) -> Node:
    if not isinstance(value, Mapping | list | tuple):
        return Node(0, value)
    if depth == limits.NESTING:
        raise InputError(_TOO_DEEP)
    if isinstance(value, Mapping):
        return Node(0, Members((str(k), from_python(v, depth + 1)) for k, v in value.items()))
    return Node(0, [from_python(item, depth + 1) for item in value])


def to_python(node: Node) -> Any:
    """The plain JSON value. A repeated key or a number that is not finite is an error."""
    value = node.value
    if isinstance(value, list):
        return [to_python(item) for item in value]
    if isinstance(value, Members):
        result = {}
        for key, item in value:
            if key in result:
                raise LineError(item.line, Message("repeated_key", value=shown(key)))
            result[key] = to_python(item)
        return result
    if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise LineError(node.line, Message("not_finite", value=shown(value)))


class _Parser:
    """Recursive descent, with the next token in `kind` and `token`."""

    def __init__(self, text: str) -> None:
        self.tokens, self.token, self.line, self.values = _TOKEN.finditer(text), "", 1, 0
        self.comments: list[Line] = []
        self.advance()

    def advance(self) -> None:
        match = next(self.tokens)
        self.kind, self.token = match.lastgroup, match[match.lastgroup or 0]
        if comment := match[0].removesuffix(self.token).strip().strip("\ufeff"):
            self.comments.append(Line(self.line + match[0].split(comment)[0].count("\n"), comment))
        self.line += match[0].count("\n") if self.token else 0

    def take(self, *marks: str) -> bool:
        if found := self.token in marks:
            self.advance()
        return found

    def expect(self, found: object, what: Message) -> None:
        if not found:
            token = shown(self.token) if self.token else Message("end_of_file")
            raise LineError(self.line, Message("unexpected_token", what=what, found=token))

    def document(self) -> Node:
        line, named = self.line, self.kind == "word"
        items: list[Any] = []
        while self.token or not items:
            self.expect(
                self.kind == "word" if named else self.token in _CLOSERS, Message("nothing_more")
            )
            self.take("const", "let", "var")
            items.append(self.member(0) if named else self.value(0))
            self.take(",", ";")
        return Node(line, Members(items) if named else items) if named or items[1:] else items[0]

    def member(self, depth: int) -> tuple[str, Node]:
        self.expect(self.kind != "mark", _A_KEY)
        key = str(self.scalar()) if self.kind == "text" else self.token
        self.advance()
        self.expect(self.take(":", "="), _A_COLON)
        return key, self.value(depth)

    def value(self, depth: int) -> Node:
        self.values += 1
        check_count(self.values, _VALUES)
        line, closer = self.line, _CLOSERS.get(self.token)
        items: Any = [] if closer else self.scalar()
        if closer and depth == limits.NESTING:
            raise LineError(line, _TOO_DEEP)
        self.advance()
        while closer and not self.take(closer):
            items.append(self.member(depth + 1) if closer == "}" else self.value(depth + 1))
            if not self.take(",") and self.token != closer:
                self.expect(False, Message("a_comma", closer=closer))
        return Node(line, Members(items) if closer == "}" else items)

    def scalar(self) -> object:
        if self.kind == "number":
            if len(self.token) > MOST_DIGITS:
                raise LineError(self.line, Message("number_too_long", value=shown(self.token)))
            return int(self.token) if self.token.lstrip("+-").isdecimal() else float(self.token)
        if self.kind == "text":
            as_json = {"\\'": "'", '"': '\\"'}
            body = re.sub(r'\\.|"', lambda match: as_json.get(match[0], match[0]), self.token[1:-1])
            with suppress(ValueError):
                return str(json.loads(f'"{body}"', strict=False)).encode().decode()
        what = Message("valid_escapes" if self.kind == "text" else "a_literal")
        self.expect((word := plain(self.token).lower()) in _CONSTANTS, what)
        return _CONSTANTS[word]
