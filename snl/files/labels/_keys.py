"""Which choice a key names: by its letter, its number or its text. One must fit every question."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from snl.files.labels._headings import MARKS, role_of
from snl.files.parsing import LineError, plain
from snl.text import Message, shown

Offer = tuple[tuple[str, ...], str]  # A question's choices, and its answer.

_STAR = re.compile(r"(?i)^\*(?!\*) ?(?=[^*]++$)|(?<=[^*]) ?(?:\*|[✓✔✅]\ufe0f?|\(correct\))$")
# The quiz sites' templates have "Correct answer(s)" above numbers.
_BY_PLACE = re.compile(r"(?i)n[uú]m|letter|letra|buchstabe|position|\bn[or]\b|#|\(s\)")


class Question(NamedTuple):
    line: int
    choices: list[str]  # One may be blank, and still has its place.
    key: str


def answered(questions: list[Question], heading: str, keyless: bool) -> list[Offer]:
    """The key's `heading` may say which kind of key it is."""
    if not any(question.key for question in questions):
        questions, heading = [*map(_keyed_by_stars, questions)], "number"
    asked = [q for q in questions if sum(map(bool, q.choices)) > 1 and not keyless]
    readers: dict[str, Callable[[str, list[str]], str]]
    readers = {"text": _by_text, "place": partial(_by_place, MARKS)}
    if "index" in heading.lower() or any(question.key == "0" for question in asked):
        readers["index"] = partial(_by_place, ("01234567",))
    ways = {way: [read(q.key, q.choices) for q in asked] for way, read in readers.items()}
    if not (fitting := [way for way, answers in ways.items() if all(answers)]):
        line, _, key = asked[min(ways.values(), key=lambda way: way.count("")).index("")]
        raise LineError(line, Message("key_names_no_choice" if key else "no_key", value=shown(key)))
    told = "text" if "text" in heading.lower() else "place" if _BY_PLACE.search(heading) else ""
    fitting = [told] if told in fitting and "index" not in fitting else fitting
    right = {}
    for question, a, *others in zip(asked, *(ways[way] for way in fitting), strict=True):
        if b := next((other for other in others if other != a), None):
            said = {"value": shown(question.key), "a": shown(a), "b": shown(b)}
            raise LineError(question.line, Message("two_keys", **said))
        right[id(question)] = a
    offered = [
        (tuple(filter(None, q.choices)), "" if keyless else right.get(id(q), q.key))
        for q in questions
    ]
    # A lone choice is the answer to an open question.
    return [((), c[0] * (not keyless)) if len(c) == 1 else (c, answer) for c, answer in offered]


def _keyed_by_stars(question: Question) -> Question:
    stars = [str(place) for place, choice in enumerate(question.choices, 1) if _STAR.search(choice)]
    return Question(question.line, [_STAR.sub("", c) for c in question.choices], ",".join(stars))


def _by_text(key: str, choices: list[str]) -> str:
    for texts in ([key], re.split(r" *[,;|\n] *", key)):
        for alike in (str, lambda text: " ".join(plain(text).casefold().split()).rstrip(".")):
            by_text = {alike(choice): choice for choice in choices if choice}
            if all(alike(text) in by_text for text in texts):
                return "\n".join(by_text[alike(text)] for text in texts)
    return ""


def _by_place(marks: tuple[str, ...], key: str, choices: list[str]) -> str:
    """As in "B", "2", "1,3", "Option B" or "B) coat"."""
    by_mark = {mark: choice for run in marks for mark, choice in zip(run, choices, strict=False)}
    told = re.fullmatch(r"(?s)\(?(\w)[ ).:-]++\(?(.+?)\)?", key := plain(key).lower())
    if told and _by_text(told[2], [by_mark.get(told[1], "")]):
        return by_mark[told[1]]
    parts = re.findall(r"[^\W\d_]+|\d+", key.removesuffix(".0"))
    named = [
        by_mark.get(x, "") for x in parts if x != "and" and role_of(x) not in ("choice", "answer")
    ]
    return "\n".join(dict.fromkeys(named)) if all(named) else ""
