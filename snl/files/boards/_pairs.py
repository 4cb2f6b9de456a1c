"""Pairs as people type them: `Ladders: 4 -> 14, 9 -> 31 and 28 to 84`, or `27,5,Slide down`."""

import re

from snl.files.boards._draft import Draft
from snl.files.boards._remarks import BoardText, could_be_rules, data_lines, without_comment
from snl.files.boards._vocabulary import KINDS, TURN_ORDER, Order, order_in
from snl.files.parsing import Line, LineError, at, plain, unquoted
from snl.inputs import InputError, defaults
from snl.text import Message, shown

_BULLET = re.compile(r"\s*+(?:-\s|(\(?\d{1,4}(?:\)|\.\s))(?=\D*+\d++\D++\d))?")
_TOKEN = re.compile(
    rf"""(?ix) (?P<gap>[\s,;|.&*"(){{}}\[\]]*+) (?: \Z | and\b | (?:jumps|\w+\ \S+\ ladders):
    | (?: (?P<count>\d{{1,5}})\ (?=ladder|snake|chute) )?
      (?P<kind>{"|".join(KINDS)}) (?![^\W\d] | (?-i:(?<=l))\d | \ (?:and|&)\ [^\W\d])
      (?P<index>\ \#?\d++(?=:\D*+\d++\D++\d))? (?:\ ?\((?P<order>\D+?)\))?
      (?: (?:\ ?\(|:\ *+(?=\d++$)) (?P<total>\d{{1,5}}) (?:\)|$) )? (?P<colon>\ ?[:=])?
    | (?:from\ )? (?P<a>\d++(?:\.\d++)?)
      (?P<link> (?!\ -\d) \s*+(?:[-=]*+>|<-++|[-←~:=]|to)\s*+ | [\s",;|]++ ) (?P<b>\d++(?:\.\d++)?)
      (?![^\W\d])
      (?: [\s,;:|(]++ (?P<after>{"|".join(KINDS)}) (?: \) | [\s,;|]*+$ ) )?
    )"""
)
_LABEL = re.compile(r'(?s)["\)]?(?: *+[,;:|\t][\s,;:|]*+| - | (?=\()|( ))(.*[^\s,;|])[\s,;|]*+')
_A_NUMBER_AMONG_WORDS = re.compile(r"\D*+|\D*[^\W\d] \S?\d\w*+ [^\W\d]\D*+")


def read_pairs(text: BoardText) -> Draft:
    lines, draft = data_lines(text, is_pairs)
    add_pairs(lines, draft)
    return draft


def is_pairs(line: Line) -> bool:
    return bool(_scan(line.text)[0])


def heading_on(line: Line) -> str | None:
    """The kind that a line names, if that is all that it does."""
    tokens = _scan(line.text)[0]
    alone = len(tokens) == 1 and not re.search(r"[\d(]", line.text)
    return KINDS[tokens[0]["kind"].lower()] if alone else None


def _scan(text: str) -> tuple[list[re.Match[str]], str]:
    """A line's headings and pairs, and the label of a sole pair. A comment may be a heading."""
    text = without_comment(text) or ("" if re.search(r"\d", text) else text.strip("#/ "))
    bare, tokens = plain(text), []
    place = bullet.end() if (bullet := _BULLET.match(bare)) else 0
    while place < len(bare) and (token := _TOKEN.match(bare, place)):
        if token["order"] and not order_in(token["order"]):
            return [], ""
        tokens += [token] * bool(token["kind"] or token["a"])
        place = token.end()
    pairs = [token for token in tokens if token["a"]]
    if place == len(bare):  # "Ladders,Snakes" is no heading.
        return (tokens if pairs or not tokens[1:] or re.search(r"\d", bare) else []), ""
    label = len(pairs) == 1 and _LABEL.fullmatch(bare, pairs[0].end())
    if label and (">" in pairs[0]["link"] or not label[1]):  # Unlike "3-4 Blue class".
        return tokens[: tokens.index(pairs[0]) + 1], text[slice(*label.span(2))]
    return [], ""


def add_pairs(lines: list[Line], draft: Draft, kind: str | None = None) -> None:
    """Read lines for which `is_pairs` holds. `kind` is that of any above the first heading."""
    heading, kinds, size = Order(kind=kind), [], draft.settings.get("squares", defaults.SQUARES)
    for line in lines:
        (tokens, label), order = _scan(line.text), heading
        pairs = [token for token in tokens if token["a"]]
        if ((bullet := _BULLET.match(line.text)) and bullet[1]) or tokens[0]["index"]:
            draft.passed.add("numbering", line.number)
        with at(line.number):
            for token in tokens:
                if name := (token["kind"] or "").lower():
                    order = (order_in(token["order"] or "") or Order())._replace(kind=KINDS[name])
                    if count := token["count"] or token["total"]:
                        draft.totals.append((int(count), KINDS[name], line.number))
                    if not pairs or token["colon"]:
                        heading = Order() if count and not token["colon"] else order
                    continue
                ends = Order("end", "start") if {*"<←"} & {*token["link"]} else order
                own = KINDS[token["after"].lower()] if token["after"] else order.kind
                start, end, own = ends.jump(token["a"], token["b"], own)
                if (start, end, own) == ("1", str(size), None):  # It may only number the squares.
                    raise could_be_rules(line)
                draft.add_jump(start, end, own, line.number)
                kinds.append(own)
            if label:
                draft.put("labels", start, _label(label, pairs[0]["link"], line), line.number)
            _check_run(pairs, bool(order.kind) or len(lines) == 1)
    if any(kinds) and not kinds[0] and (titles := draft.passed.get("titles")):
        raise could_be_rules([*titles][-1])  # It may head squares of a third kind.
    text = "".join(without_comment(line.text) for line in lines if not _scan(line.text)[1])
    if sum(map(text.count, "([{")) > sum(map(text.count, ")]}")):
        raise LineError(lines[-1].number, Message("open_bracket"))


def _check_run(pairs: list[re.Match[str]], is_safe: bool) -> None:
    """In 4 14 9 31, nothing shows where a pair ends. Numbers in order may be starts alone, and on
    several lines the columns may be the jumps."""
    if {p["link"].strip(' "') for p in pairs} & {p["gap"].strip(' "') for p in pairs[1:]}:
        numbers = [float(pair[end]) for pair in pairs for end in "ab"]
        if not is_safe or sorted(numbers) in (numbers, numbers[::-1]):
            raise InputError(Message("unpaired_numbers"))


def _label(label: str, link: str, line: Line) -> str:
    if label[0] + label[-1] in ('""', "“”"):
        return unquoted(f'"{label[1:-1]}"')
    if TURN_ORDER.search(label) and not re.search(r"[>←]|to", link):  # As "7, 12: miss a turn".
        raise could_be_rules(line)
    if re.search(r"\t|[;|]\S", label) or not _A_NUMBER_AMONG_WORDS.fullmatch(label):
        raise InputError(Message("label_or_squares", value=shown(label)))
    return label[1:-1] if label[0] + label[-1] == "()" else label
