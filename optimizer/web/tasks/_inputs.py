"""From the parts of a request to the objects that the jobs take."""

from dataclasses import fields
from typing import Any

from objectives.targets import Target, take_target
from optimizer.web.protocol import Aim, Request, Words
from snl.drawing import Drawing, check_text
from snl.game import Board, Labels, Rules, picture_from_url, texts_and_answers
from snl.inputs import take


def given(part: Request) -> dict[str, Any]:
    return part.model_dump(exclude_none=True)


def with_rules(part: Request) -> dict[str, Any]:
    """What is given, with the single rules gathered under `rules`."""
    options = given(part)
    rules = Rules(**take(options, *(rule.name for rule in fields(Rules))))
    return options | {"rules": rules}


def target_of(aim: Aim, board: Board) -> Target | None:
    options = given(aim)
    return take_target(options, board.squares) if options.keys() - {"tolerance"} else None


def drawing_of(printing: Request) -> Drawing:
    options = given(printing)
    if "logo" in options:
        options["logo"] = picture_from_url(options["logo"])
    return Drawing(**options)


def check_printable(*texts: str, labels: Labels | None = None) -> None:
    """Refuse text that cannot be printed, on the board or in its key."""
    listed = texts_and_answers(labels) if labels else []
    check_text([*listed, *texts], Drawing())


def labels_of(words: Words) -> Labels:
    return Labels(
        squares={int(square): text for square, text in words.squares.items()},
        words=tuple(words.words),
        ladders=tuple((foot, top) for foot, top in words.ladders),
        snakes=tuple((head, tail) for head, tail in words.snakes),
        answers=tuple(words.answers),
        square_answers={int(square): text for square, text in words.square_answers.items()},
        pictures=tuple(picture_from_url(url) if url else b"" for url in words.pictures),
        square_pictures={int(s): picture_from_url(url) for s, url in words.square_pictures.items()},
        choices=tuple(map(tuple, words.choices)),
        cards=words.cards,
    )
