"""Lines that describe the board: "Squares: 36", "6x6", "Dice: 2d6", "3 ladders"."""

import re

from snl.files.boards._draft import SIZE
from snl.files.boards._phrases import NUMBER
from snl.files.boards._vocabulary import KINDS, SETTINGS, squeezed
from snl.files.parsing import SEPARATORS, plain
from snl.game import ENDINGS, WORLDS
from snl.text import LANGUAGE_BY_CODE

_SETTING = re.compile(r'"?([a-zA-Z][a-zA-Zößñ _-]{1,20}?)"? *+(?:[:=,;|\t]|(?<= )(?=\d))\s*+(.+)')
_SIZE = re.compile(
    rf"(?i)(?:(?:the |our |my )?board(?: has| is)?[:=,;]? ?)?"
    rf"(?:(?P<count>\d[\d,]{{0,8}})[ -]squares?|(?P<size>{SIZE.pattern})(?: squares)?)"
    r"(?: board| grid)?"
)
_TOTAL = re.compile(
    r"(?i)(?:^|(?<=[,;] )|(?<=and ))(?:(\d{1,5}) (ladder|snake|chute)s?(?= *+(?:[:,;.]|and\b|$))"
    r"|(ladder|snake|chute)s *+(?:\((\d{1,5})\)|[:=,;\t] *+(\d{1,5})[,;\s]*+$))"
)
_WORDY = ("finish", "dice", "chain", "six_again", "three_sixes")
# With any other value, as in "World: Europe", the line is a remark.
_LOOKS = {
    "world": re.compile("|".join(WORLDS)),
    "language": re.compile(rf"(?:{'|'.join(LANGUAGE_BY_CODE)})(?:[-_][a-z]{{2}})?"),
}


def settings_in(text: str) -> tuple[list[tuple[str, str]], str]:
    """The keys and values on a line that holds only settings and totals, and those totals."""
    text = text.strip(SEPARATORS + " ")
    parts = re.split(r"[,;] +(?=\w)", text.removesuffix("."), maxsplit=20)
    totals = [part for part in parts if _TOTAL.match(part)]
    settings = [setting for part in parts if (setting := _setting(part))]
    if settings and len(settings) + len(totals) == len(parts):
        return settings, ", ".join(totals)
    return ([setting] if (setting := _setting(text)) else []), ""


def totals_in(phrase: str) -> tuple[list[tuple[int, str]], str]:
    """Counts such as "3 ladders" or "Snakes (3)" that open a phrase, and the phrase less them."""
    totals = []

    def take(match: re.Match[str]) -> str:
        kind = KINDS[(match[2] or match[3]).casefold()]
        totals.append((int(match[1] or match[4] or match[5]), kind))
        return f"{kind}s"

    return totals, _TOTAL.sub(take, phrase) if _TOTAL.match(phrase) else phrase


def _setting(text: str) -> tuple[str, str] | None:
    if size := _SIZE.fullmatch(plain(text)):
        return "squares", size["count"] or size["size"]
    if not (match := _SETTING.fullmatch(plain(text))):
        return None
    name, value = squeezed(match[1]), text[match.start(2) :].strip(' "')
    if name in _LOOKS and _LOOKS[name].fullmatch(value.lower()):
        return name, value
    if not (key := SETTINGS.get(name)):
        return None
    if key in ("start", "finish") and len(NUMBER.findall(value)) > 1:
        return None  # As in "start 4, finish 14".
    if key == "until" and value.lower() in ENDINGS:
        return key, value
    if key == "squares":
        value = value.removesuffix(" squares")
    return (key, value) if key in ("name", *_WORDY) or value[:1].isdecimal() else None
