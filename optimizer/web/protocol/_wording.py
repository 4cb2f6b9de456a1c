"""Messages in the page's terms, where an option goes by the label of its field."""

from snl.text import Message, Terms, worded

_LABELS = {
    "all_within": "Every group done within",
    "answer_column": "Answers",
    "chain": "One jump can lead into another",
    "columns": "Squares in a row",
    "count": "Boards in the set",
    "effort": "Search effort",
    "encoding": "Alphabet",
    "enter_on": "Roll needed to start",
    "header": "First row",
    "keep": "Jumps to include",
    "length": "Turns for one player",
    "max_drop": "Longest snake",
    "max_minutes": "19 games in 20 end within",
    "max_tail": "Limit on long games",
    "name": "Title",
    "objective": "Look for",
    "poster": "Poster width",
    "sd": "Spread of turns",
    "seconds_per_turn": "Seconds a turn",
    "special": "Special squares of your own",
    "specials": "Special squares",
    "text_column": "Print",
}
_VALUES = {
    "finish=exact": "Land exactly",
    "finish=over": "Reach or pass",
    "finish=bounce": "Bounce back",
    "header=False": "Not a header",
    "header=True": "A header",
    "layout=free": "Free",
    "objective=steady": "The steadiest length",
    "start=1": "On square 1",
}
_ADVICE = {
    "all_within": "Give every group {} minutes",
    "dice": "Play with a {}",
    "finish=bounce": "Bounce back from the finish",
    "finish=over": "Let a roll past the finish win",
    "ladders": "Use {} ladders",
    "layout=free": "Let snakes and ladders cross",
    "length": "Aim for {} turns",
    "max_drop": "Allow snakes of {} squares",
    "max_minutes": "Allow long games {} minutes",
    "max_tail": "Allow long games {} times the average",
    "minutes": "Aim for {} minutes",
    "size": "Change the size to {}",
    "snakes": "Use {} snakes",
    "tolerance": "Allow {} either way",
}
_SERVER_FLAGS = {"allow_host": "--allow-host"}
_TEMPLATES = {
    "advice": "Each change below worked when it was tried.",
    "advice_for_tail": "Each change below kept long games short when it was tried.",
    "advice_for_target": "Each change below met the aim when it was tried, if not all the rest.",
    "assumed_encoding": (
        "This file does not say which alphabet it is in. As Western European it gives {word}. If "
        "that is wrong, choose another `encoding`."
    ),
    "guessed_encoding": "The guess gives {word}. If that is wrong, choose another `encoding`.",
    "header": "the header {places:and}",
    "idle_label": (
        "Square {square} says {text}, but the figures take that for words alone. Make the square "
        "special to make it a rule."
    ),
    "missed": "No board was found with {wanted}. This is the nearest, with {got:,.{digits}g}.",
    "no_accents": "no font on the computer that draws the board has {value} with its accents",
    "no_glyph": (
        "no font on the computer that draws the board has the character {character!r} in "
        "{value}; take it out, or {remedy}"
    ),
    "no_header": "If that first row is a header, choose `header=True`.",
    "try_designing": "Other rules might get there, or a new board.",
    "whole_lines": (
        "Each line prints whole, with any '{mark}' in it. For {count} separate texts, put each on "
        "a line of its own. To print only a part, choose it under `text_column`."
    ),
    "wrong_encoding": "this file does not say which alphabet it is in; choose its `encoding`",
}


def _field(name: str, value: str | None) -> str:
    if flag := _SERVER_FLAGS.get(name):
        return f"{flag} {value}"
    label = _LABELS.get(name, name.replace("_", " ").capitalize())
    if value is None or (value == "True" and f"{name}=True" not in _VALUES):
        return f"“{label}”"
    return f"“{label}: {_VALUES.get(f'{name}={value}', value)}”"


PAGE_TERMS = Terms(_field, _TEMPLATES)


def sentence(message: str) -> str:
    text = worded(message, PAGE_TERMS)
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "?")))


def option_named(message: Message) -> str | None:
    """The first option that a message speaks of."""
    names: list[str] = []

    def note(name: str, value: str | None) -> str:
        names.append(name)
        return name

    message.worded(Terms(note, _TEMPLATES))
    return next((name for name in names if name not in _SERVER_FLAGS), None)


def advice_label(name: str, value: str) -> str:
    """What the button says that follows a piece of advice."""
    template = _ADVICE.get(f"{name}={value}") or _ADVICE.get(name)
    return template.format(value) if template else _field(name, value).strip("“”")
