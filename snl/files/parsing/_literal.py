"""JSON and its look-alikes, parsed into values that remember their lines.

Beyond JSON this takes what people type for it: single or no quotes on keys, tuples, comments,
trailing commas, and at the top level several values or `name = value` statements.
"""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from snl.files.parsing._cells import MOST_DIGITS, plain
from snl.files.parsing._lines import LineError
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
_TOO_DEEP = Message("nested_too_deeply", limit=limits.NESTING)


class Node(NamedTuple):
    """A scalar, a list of nodes, or `Members`."""

    line: int
    value: Any


class Members(tuple[tuple[str, Node], ...]):
    """An object's keys and values in their order, with any key that is repeated."""


class _NotLiteralError(LineError):
    """The text is no literal, though it may be a list of pairs."""


def find_literal(text: str, *, statements: bool = True) -> Node | None:
    """The value that `text` spells, or None if it is not JSON and does not set out to be."""
    if not re.search(r"[\[{]" if statements else rf"\A{_SPACE}[\[{{]", text):
        return None
    try:
        return _Parser(text).document()
    except _NotLiteralError:
        if _SURELY_JSON.match(text):
            raise
        return None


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
        self.text = text
        self.tokens = _TOKEN.finditer(text)
        self.kind = self.token = ""
        self.line, self.place, self.values = 1, 0, 0
        self.advance()

    def advance(self) -> None:
        if match := next(self.tokens, None):
            self.kind = match.lastgroup or ""
            self.token, place = match[self.kind], match.start(self.kind)
            if self.token:
                self.line += self.text.count("\n", self.place, place)
                self.place = place

    def take(self, *marks: str) -> bool:
        found = self.token in marks
        if found:
            self.advance()
        return found

    def expected(self, what: Message) -> _NotLiteralError:
        found = shown(self.token) if self.token else Message("end_of_file")
        return _NotLiteralError(self.line, Message("unexpected_token", what=what, found=found))

    def document(self) -> Node:
        line = self.line
        statements: list[tuple[str, Node]] = []
        values: list[Node] = []
        while self.token:
            if self.kind == "word" and not values:
                self.take("const", "let", "var")
                statements.append(self.member(0))
            elif self.token in _CLOSERS and not statements:
                values.append(self.value(0))
            else:
                raise self.expected(Message("nothing_more"))
            self.take(",", ";")
        if statements:
            return Node(line, Members(statements))
        if not values:
            raise self.expected(Message("a_value"))
        return values[0] if len(values) == 1 else Node(line, values)

    def member(self, depth: int) -> tuple[str, Node]:
        if self.kind == "mark":
            raise self.expected(Message("a_key"))
        key = self.string() if self.kind == "text" else self.token
        self.advance()
        if not self.take(":", "="):
            raise self.expected(Message("a_colon", key=shown(key)))
        return key, self.value(depth)

    def value(self, depth: int) -> Node:
        self.values += 1
        if self.values > limits.ITEMS:
            things = Message("values")
            raise InputError(Message("too_many_items", things=things, limit=limits.ITEMS))
        if self.token in _CLOSERS:
            return self.container(depth)
        node = Node(self.line, self.scalar())
        self.advance()
        return node

    def container(self, depth: int) -> Node:
        if depth == limits.NESTING:
            raise LineError(self.line, _TOO_DEEP)
        line, closer = self.line, _CLOSERS[self.token]
        self.advance()
        items: list[Any] = []
        while not self.take(closer):
            items.append(self.member(depth + 1) if closer == "}" else self.value(depth + 1))
            if not self.take(",") and self.token != closer:
                raise self.expected(Message("a_comma", closer=closer))
        return Node(line, Members(items) if closer == "}" else items)

    def scalar(self) -> object:
        if self.kind == "text":
            return self.string()
        if self.kind == "number":
            if len(self.token) > MOST_DIGITS:
                raise LineError(self.line, Message("number_too_long", value=shown(self.token)))
            return int(self.token) if self.token.lstrip("+-").isdecimal() else float(self.token)
        if (word := plain(self.token).lower()) in _CONSTANTS:
            return _CONSTANTS[word]
        raise self.expected(Message("a_literal"))

    def string(self) -> str:
        body = self.token[1:-1]
        if "\\" not in body:
            return body
        as_json = {"\\'": "'", '"': '\\"'}
        body = re.sub(r'\\.|"', lambda match: as_json.get(match[0], match[0]), body)
        try:
            return str(json.loads(f'"{body}"', strict=False)).encode().decode()
        except ValueError:
            raise self.expected(Message("valid_escapes")) from None
