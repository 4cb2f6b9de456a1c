"""What may stand around a board's jumps: settings, comments, and titles above them.

A line that could be a rule or a square is never passed over.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

from snl.files.boards._draft import SIZE, Draft
from snl.files.boards._vocabulary import (
    ENDS,
    KINDS,
    REMARKS,
    RULE_WORDS,
    SETTINGS,
    TURN_ORDER,
    squeezed,
)
from snl.files.parsing import SEPARATORS, Line, LineError, at, named, plain, words_in
from snl.game import WORLDS
from snl.inputs import defaults
from snl.text import LANGUAGE_BY_CODE, Message, shown

# A spreadsheet's #N/A is no comment, and nor is "Ladder #1".
_COMMENT = re.compile(r"(?:^ *+(?:#++|//)|(?<=[\s,;])(?:#(?!\d)|//))(?!N/A|DIV/0!|[A-Z]{3,6}[!?])")
_SETTING = re.compile(r'"?([^\W\d][^\d:=,;|\t"]{1,20}?)"? *+(?:[:=,;|\t]|(?<= )(?=\d))\s*+(.+)')
_SIZE = re.compile(rf"(?i)({SIZE.pattern}|\d{{1,5}}(?=[ -]sq))(?:[ -]squares?)?(?: board| grid)?")
_VALUES = {  # With any other, as in "World: Europe", the line is a remark.
    "world": "|".join(WORLDS),
    "language": rf"(?:{'|'.join(LANGUAGE_BY_CODE)})(?:[-_][a-z]{{2}})?",
    "start": r"\d",
    "questions": "squares|turns|ladders|jumps|none",
} | dict.fromkeys(("name", "finish", "dice", "chain", "six_again", "three_sixes", "until"), ".+")
_NOT_A_SQUARE = re.compile(
    r"""(?ix) \b\d{1,4} ([-/.]) \d\d? \1 \d{1,4} (?: [ T,]{1,2} (?:at\ )? \d\d?:\d\d (?::\d\d)? )?
    | (?!^\d++\W++\d) \b(?:19|20)\d\d(?:[-/]\d\d(?:\d\d)?)? \b | \b\d(?:\d?(?:st|nd|rd|th)|[a-h])\b
    | \b(?:\d\d?\ ?(?:-|to)\ ?)?\d\d?\ (?:year|minute|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)
    | \b(?:ages?|years?|grades?|classe?|clase|klasse|kelas|turma|weeks?|pages?|v|version) \W{0,2}
      (?: \d\d? (?: \ ? (?:[-/.&]|to|and|of) \ ? \d\d? )? | two|three|four|five|six ) \b"""
)
_ROOM = re.compile(
    r"(?i)\b(?:(?:room|table|try|day|draft|unit|lesson|term|group|level)\W*+\d++|board\W*+\d\b)"
)
_LIKE_A_HEADING = re.compile(r"(?i)(?<!jumps)(?<!board):$|\w[,;|\t]\w|^to ")


class BoardText(NamedTuple):
    lines: list[Line]
    given: Draft  # It has what the caller gave.
    separators: str


def without_comment(text: str) -> str:
    return (text[: comment.start()] if (comment := _COMMENT.search(text)) else text).strip()


def could_be_rules(*lines: Line) -> LineError:
    return LineError(lines[0].number, Message("could_be_rules", places=named(lines[:3])))


def data_lines(
    text: BoardText, is_data: Callable[[Line], object], *, headed: bool = False
) -> tuple[list[Line], Draft]:
    """The lines that a format takes for its own, and a new draft that has all the others."""
    data, draft, remarks = list[Line](), deepcopy(text.given), list[Line]()
    for line, below in pairwise([*text.lines, Line(0, "")]):
        with at(line.number):
            bare, own = without_comment(line.text), is_data(line)
            if TURN_ORDER.search(line.text) and re.fullmatch(r"[\d\s,;]++", bare or below.text):
                raise could_be_rules(line)
            if own:
                data.append(line)
            elif re.split("[:=]", bare)[0].lower() in REMARKS:
                bare = ""
            elif settings := settings_in(bare):
                for key, value in settings:
                    draft.set(key, value, line.number)
            elif re.search(r"\w", bare):
                remarks.append(Line(line.number, bare))
            comment = line.text.strip().removeprefix(bare)
            if re.search(r"\w", comment) and not (own and (headed or not bare)):
                draft.passed.add("comments", Line(line.number, comment))
    _pass_over(remarks, data[0] if data else None, draft, headed)
    return data, draft


def settings_in(text: str) -> list[tuple[str, str]]:
    """The keys and values on a line that holds only settings, such as "Dice: 2d6" or "6x6"."""
    text = text.strip(SEPARATORS + " .")
    several = [_setting(part) for part in re.split(r"[,;] +(?=\w)", text, maxsplit=20)]
    return [*filter(None, several if all(several) else [_setting(text)])]


def _setting(text: str) -> tuple[str, str] | None:
    if size := _SIZE.fullmatch(plain(text)):
        return "squares", size[1]
    if not (
        (match := _SETTING.fullmatch(plain(text))) and (key := SETTINGS.get(squeezed(match[1])))
    ):
        return None
    value = text[match.start(2) :].strip(' "').removesuffix(" squares")
    if key == "language":
        names = {
            code: (each.name, each.locale.get_language_name("en"))
            for code, each in LANGUAGE_BY_CODE.items()
        }
        value = next((code for code in names if value.capitalize() in names[code]), value)
    return (key, value) if re.fullmatch(_VALUES.get(key, r"\d.*"), value.lower()) else None


def _pass_over(remarks: list[Line], first: Line | None, draft: Draft, headed: bool) -> None:
    """`first` is the first line of jumps, or their header."""
    size = draft.settings.get("squares", defaults.SQUARES)

    def unexplained(remark: str) -> str:
        """Without the numbers that are plainly a date, an age, a room or the like, or the size."""
        rest = _ROOM.sub("N", _NOT_A_SQUARE.sub("N", plain(remark)), count=0 if headed else 1)
        return SIZE.sub(lambda grid: "N" if int(grid[1]) * int(grid[2]) == size else grid[0], rest)

    rests = {line: unexplained(line.text) for line in remarks}
    if rules := [line for line, rest in rests.items() if RULE_WORDS & words_in(rest)]:
        raise could_be_rules(*rules)
    for line, rest in rests.items():
        words, fault = {*words_in(rest)} - {"from", "to", "von"}, ""
        one_kind = len({KINDS[word] for word in words & KINDS.keys() if word[3:]}) == 1
        could_head = one_kind or words & ENDS.keys() or _LIKE_A_HEADING.search(rest)
        if re.fullmatch(r"(?:\d\d?-[A-Za-z]{3}|[A-Za-z]{3}-\d\d?)\W*", rest):
            fault = "pair_as_date"
        elif re.search(r"\d", rest):
            is_size = SIZE.search(rest) or len(re.findall(r"\d+", rest)) == 1
            fault = "size_or_remark" if is_size and words else "unreadable_line"
        elif re.match(r"[^:=]{1,16}+[:=]\W*+\w", rest):
            draft.doubts.add("like_settings", line)
        elif first and (
            line > first or (could_head and not headed and re.match(r"\W*\d", first.text))
        ):
            fault = "unreadable_line"
        else:
            draft.passed.add("titles", line)
        if fault:
            raise LineError(line.number, Message(fault, value=shown(line.text)))
