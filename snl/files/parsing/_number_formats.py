"""A workbook's number formats (ECMA-376, part 1, 18.8.31), which openpyxl does not apply."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TEXT = r'"[^"]*"|[\\_*].|\[[^]]*\]'  # In quotes, escaped, padding, or a currency or a colour.
_SECTION = re.compile(rf"(?:^|;)((?:{_TEXT}|[^;])*+)")
_NUMBER = re.compile(
    rf"""(?ix) (?P<before>(?:{_TEXT}|(?!general|\.[0#?])[^0#?@])*+) (?: general | @
      | (?P<mixed>[0#?,]++\\?[ ])? [0#?]++ / (?P<under>[1-9]\d{{0,5}}|[0#?]{{1,5}})
      | (?P<whole>[0#?]++(?:,[0#?]++)*+)? (?:\.(?P<places>[0#?]{{1,30}}))? (?P<scale>,{{0,4}})
        (?P<power>e\+00)?
    ) (?P<after>(?:{_TEXT}|[^0#?@])*+)"""
)
_TIME_PART = re.compile(rf"(?i)\[h+\]|{_TEXT}|am/pm|y+|m+|d+|h+|s+")
# These follow the computer's language: the usual date, the system's formats, and any names.
_LOCAL_DATE = re.compile(r"(?i)^mm-dd-yy$|^m/d/yy h:mm$|\[\$-[fx]|mmm|ddd|\.0|\[[ms]")
_ROUNDING = Context(400, ROUND_HALF_UP)


def as_shown(value: object, code: str) -> str | None:
    """What a cell shows, with a decimal point. None where that cannot be told."""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return None if _LOCAL_DATE.search(code) else _time(value, _SECTION.findall(code)[0])
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).upper() if isinstance(value, bool) else str(value)
    sections = _SECTION.findall(code)  # For above 0, below 0, and 0.
    own = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    parts = _NUMBER.fullmatch(sections[own])
    if not parts or re.search(r"\[[<=>]", code):
        return None
    percent = "%" in re.sub(_TEXT, "", sections[own])
    number = Decimal(f"{abs(value):.15g}") * 100**percent / 1000 ** len(parts["scale"] or "")
    digits = _fraction(Fraction(number), parts) if parts["under"] else _decimal(number, parts)
    text = re.sub(_TEXT, _literal, parts["before"] + digits + parts["after"]).strip()
    return "-" + text if value < 0 and not own and re.match("[0.,]*[1-9]", digits) else text


def _decimal(number: Decimal, parts: re.Match[str]) -> str:
    whole, places = parts["whole"] or "", parts["places"] or ""
    if parts["scale"] is None:  # General, which shows ten digits.
        whole, places = "0", "#" * max(10 - len(str(int(number))), 0)
    elif not whole + places:
        return ""
    power = Context(len(places) + 1, ROUND_HALF_UP).plus(number).adjusted() * bool(parts["power"])
    rounded = _ROUNDING.quantize(number.scaleb(-power), Decimal(10) ** -len(places))
    units, _, rest = format(rounded, ",f" if "," in whole else "f").partition(".")
    rest = rest.rstrip("0").ljust(places.count("0"), "0")
    text = units.lstrip("0").zfill(whole.count("0")) + "." * bool(rest) + rest
    return text + f"E{power:+03}" if parts["power"] else text


def _fraction(number: Fraction, parts: re.Match[str]) -> str:
    under = int(parts["under"]) if parts["under"].isdecimal() else 0
    under = under or number.limit_denominator(10 ** len(parts["under"]) - 1).denominator
    over = int(number * under + Fraction(1, 2))
    units, over = divmod(over, under) if parts["mixed"] else (0, over)
    return f"{units or ''} {over}/{under}".lstrip() if over or not parts["mixed"] else str(units)


def _time(value: datetime.date | datetime.time | datetime.timedelta, code: str) -> str:
    origin, half_day = datetime.datetime(1899, 12, 30), "am/pm" in code.lower()
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(origin, value)
    moment = origin + value if isinstance(value, datetime.timedelta) else value
    year, month, day, hour, minute, second, *_ = moment.timetuple()
    hours = (moment.toordinal() - origin.toordinal()) * 24 + hour
    fields = {"y": year, "m": minute if re.search(r"(?i)^m+\W+s", code) else month, "d": day}
    fields |= {"s": second, "[h]": hours, "[hh]": hours}
    fields |= {"yy": year % 100, "h": (hour - 1) % 12 + 1 if half_day else hour}

    def part(match: re.Match[str]) -> str:
        name = match[0].lower()
        if name == "am/pm":
            return "AM" if hour < 12 else "PM"
        number = fields.get(name, fields.get(name[0]))
        if name.lstrip("[").startswith("h"):  # After the hour, m is the minute.
            fields["m"] = minute
        return _literal(match) if number is None else str(number).zfill(len(name.strip("[]")))

    return _TIME_PART.sub(part, code)


def _literal(match: re.Match[str]) -> str:
    text = match[0]
    if text.startswith("[$"):
        return text[2:-1].partition("-")[0]
    return {'"': text[1:-1], "\\": text[1:]}.get(text[0], "")
