"""Messages in the page's terms, where an option goes by the label of its field."""

from functools import partial

from snl.text import N_, Language, Message, Terms, worded

_LABELS = {
    "all_within": N_("Every group done within"),
    "answer_column": N_("Answers"),
    "bleed": N_("Bleed"),
    "cards": N_("Put them on cards"),
    "chain": N_("One jump can lead into another"),
    "columns": N_("Squares in a row"),
    "count": N_("Boards in the set"),
    "dice": N_("Dice"),
    "effort": N_("Search effort"),
    "encoding": N_("Alphabet"),
    "enter_on": N_("Roll needed to start"),
    "finish": N_("Finish"),
    "footer": N_("Footer"),
    "gentle": N_("Gentle"),
    "groups": N_("Groups"),
    "header": N_("First row"),
    "keep": N_("Jumps to include"),
    "kit_rule": N_("Rules of your own"),
    "ladders": N_("Ladders"),
    "language": N_("Language"),
    "layout": N_("Layout"),
    "length": N_("Turns for one player"),
    "lively": N_("Lively"),
    "logo": N_("Logo"),
    "max_drop": N_("Longest snake"),
    "max_minutes": N_("19 games in 20 end within"),
    "max_tail": N_("Limit on long games"),
    "min_minutes": N_("19 games in 20 last at least"),
    "minutes": N_("Minutes"),
    "name": N_("Title"),
    "objective": N_("Look for"),
    "paper": N_("Paper"),
    "players": N_("Players"),
    "poster": N_("Poster width"),
    "questions": N_("When is a question asked?"),
    "right": N_("How many are answered rightly?"),
    "sd": N_("Spread of turns"),
    "seconds_per_question": N_("How long does one take?"),
    "seconds_per_turn": N_("Seconds a turn"),
    "seed": N_("Seed"),
    "six_again": N_("A six rolls again"),
    "size": N_("Size"),
    "snakes": N_("Snakes"),
    "special": N_("Special squares of your own"),
    "specials": N_("Special squares"),
    "squares": N_("Squares"),
    "start": N_("Start"),
    "style": N_("Style"),
    "text_column": N_("Print"),
    "theme": N_("Theme"),
    "three_sixes": N_("Three sixes"),
    "tolerance": N_("Tolerance"),
    "until": N_("Play until"),
    "world": N_("World"),
}
_VALUES = {
    "answer_column=none": N_("None"),
    "finish=exact": N_("Land exactly"),
    "finish=over": N_("Reach or pass"),
    "finish=bounce": N_("Bounce back"),
    "header=False": N_("Not a header"),
    "header=True": N_("A header"),
    "layout=free": N_("Free"),
    "objective=steady": N_("The steadiest length"),
    "questions=jumps": N_("At each ladder and snake"),
    "questions=ladders": N_("At each ladder"),
    "six_again=False": N_("Off"),
    "start=1": N_("On square 1"),
    "until=everyone": N_("Everyone has finished"),
    "until=winner": N_("Someone wins"),
}
_ADVICE = {
    # Translators: {value} is such as "d8", a die with eight sides.
    "dice": N_("Play with a {value}"),
    "finish=bounce": N_("Bounce back from the finish"),
    "finish=over": N_("Let a roll past the finish win"),
    "layout=free": N_("Let snakes and ladders cross"),
    "max_tail": N_("Allow long games {value} times the average"),
    "size": N_("Change the size to {value}"),
    # Translators: {value} is such as "5%", above or below the aim.
    "tolerance": N_("Allow {value} either way"),
}
_COUNTED_ADVICE = {
    "all_within": "allow_groups",
    "ladders": "use_ladders",
    "length": "aim_for_turns",
    "max_drop": "allow_drop",
    "max_minutes": "allow_minutes",
    "min_minutes": "allow_short",
    "minutes": "aim_for_minutes",
    "snakes": "use_snakes",
}
_STOPS = tuple(".?؟।。？")
_SERVER_FLAGS = {"allow_host": "--allow-host"}
_TEMPLATES = {
    "advice": "Each change below worked when it was tried.",
    "advice_for_tail": "Each change below kept long games short when it was tried.",
    "advice_for_target": "Each change below met the aim when it was tried, if not all the rest.",
    # Translators: "Words" is the button that opens the list.
    "cards_offered": (
        "Some texts are too long to read well on the squares. Under Words, choose `cards=True`."
    ),
    "guessed_encoding": (
        "This file does not say which alphabet it is in. The likeliest gives {word}. If that is "
        "wrong, choose another `encoding`."
    ),
    "header": "the header {places:and}",
    "idle_label": (
        "Square {square} says {text}, but the figures take that for words alone. Make the square "
        "special to make it a rule."
    ),
    # Translators: {wanted} is such as "a 5-minute game", and {got} is a number in the same unit.
    "missed": "No board was found with {wanted}. This is the nearest, with {got:,.{digits}g}.",
    "no_accents": "no font on the computer that draws the board has {value} with its accents",
    # Translators: {remedy} is such as "install the Noto fonts".
    "no_glyph": (
        "no font on the computer that draws the board has the character {character!r} in "
        "{value}; take it out, or {remedy}"
    ),
    "no_header": "If that first row is a header, choose `header=True`.",
    "no_outline": "the font {font} on the computer that draws the board cannot print {character!r}",
    "too_many_pixels": "a PNG of this size would be too large; make a PDF, which is always sharp",
    "try_designing": "Other rules might get there, or a new board.",
    "whole_lines": (
        "Each line prints whole, with any '{mark}' in it. For {count:count separate text}, "
        "put each on a line of its own. To print only a part, choose it under `text_column`."
    ),
    "wrong_encoding": "this file does not say which alphabet it is in; choose its `encoding`",
}


def _label(language: Language, name: str, value: float | str | None) -> str:
    label = language.gettext(_LABELS[name]) if name in _LABELS else name.replace("_", " ")
    label = label[:1].upper() + label[1:]
    if named := _VALUES.get(f"{name}={value}"):
        value = language.gettext(named)
    elif value in (None, "True"):
        return label
    # Translators: The name of a setting, and what it is set to.
    return language.gettext("{setting}: {value}", setting=label, value=value)


def _field(language: Language, name: str, value: str | None) -> str:
    if flag := _SERVER_FLAGS.get(name):
        return f"{flag} {value}"
    # Translators: The name of a setting within a sentence. Use your own quotation marks.
    return language.gettext("“{setting}”", setting=_label(language, name, value))


def page_terms(language: Language) -> Terms:
    return Terms(partial(_field, language), _TEMPLATES, language)


def sentence(message: str, language: Language) -> str:
    text = worded(message, page_terms(language))
    text = text[:1].upper() + text[1:]
    # Translators: This ends a sentence. Use your own full stop.
    return text if text.endswith(_STOPS) else language.gettext("{sentence}.", sentence=text)


def option_named(message: Message) -> str | None:
    """The first option that a message speaks of."""
    names: list[str] = []

    def note(name: str, value: str | None) -> str:
        names.append(name)
        return name

    message.worded(Terms(note, _TEMPLATES))
    return next((name for name in names if name not in _SERVER_FLAGS), None)


def advice_label(language: Language, name: str, value: float | str) -> str:
    """What the button says that follows a piece of advice: its own words, or else the setting."""
    if template := _ADVICE.get(f"{name}={value}") or _ADVICE.get(name):
        return language.gettext(template, value=value)
    if kind := _COUNTED_ADVICE.get(name):
        return Message(kind, value=value).worded(page_terms(language))
    return _label(language, name, value)
