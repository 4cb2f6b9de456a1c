"""Pairs of texts that are marked in another language, or with another world's nouns."""

from gettext import NullTranslations

import pytest

import snl
from snl.text import LANGUAGE_BY_CODE

SPANISH = "Escalera: Riegas la planta -> Crece\nSerpiente: Gritas -> Nadie escucha\n"
PAIRS = snl.Labels(ladders=[("up", "top")], snakes=[("down", "tail")])
NOUNS = {
    "fr": ("échelle, échelles", "serpent,serpents", "fusée, fusées"),
    "hi": ("सीढ़ी, सीढ़ियाँ", "साँप", "रॉकेट"),
    "ar": ("سُلَّم، سلالم", "ثعبان، أفعى", "صاروخ"),
    "zh": ("梯子", "蛇", "火箭"),
}


class Nouns(NullTranslations):
    def __init__(self, nouns):
        english = ("ladder, ladders", "snake, snakes", "rocket, rockets")
        self.nouns = dict(zip(english, nouns, strict=True))

    def gettext(self, message):
        return self.nouns.get(message, message)


@pytest.fixture
def catalogues(monkeypatch):
    for code, nouns in NOUNS.items():
        monkeypatch.setitem(vars(LANGUAGE_BY_CODE[code]), "translations", Nouns(nouns))


@pytest.mark.usefixtures("catalogues")
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Échelle\xa0: up -> top\nSerpent : down -> tail"),
        ("fr-CA", "ECHELLE;up;top\nserpent;down;tail"),
        ("fr", "Échelles :\nup -> top\nSerpents :\ndown -> tail"),
        ("fr", "Fusée: up -> top\nSnake: down -> tail"),
        ("hi", "सीढी: up -> top\nसांप: down -> tail"),
        ("ar", "\u200fسلم: up -> top\nافعى: down -> tail"),
        ("zh-Hans", "梯子：up → top\n蛇：down → tail"),
        ("en", "Rocket: up -> top\nComet: down -> tail"),
        ("en", "Ladders:\nup -> top\nSlides:\ndown -> tail"),
    ],
)
def test_marks(language, text):
    assert snl.load_labels(text.encode(), language=language) == PAIRS


@pytest.mark.usefixtures("catalogues")
def test_an_arrow_points_left_in_arabic():
    labels = snl.load_labels("سلم: ساعدت ← شكرا".encode(), language="ar")
    assert labels.ladders == (("ساعدت", "شكرا"),)


@pytest.mark.usefixtures("catalogues")
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Words:\nRocket: a ship for space\nComet: ice",
            ("Rocket: a ship for space", "Comet: ice"),
        ),
        ("Rockets:\nApollo\nAriane", None),
        ("échelle\nserpent\nchat", None),
        ("chat;cat\nserpent;snake\nchien;dog", ("chat", "serpent", "chien")),
    ],
)
def test_the_nouns_are_still_words(text, words):
    labels = snl.load_labels(text.encode(), language="fr")
    assert labels.words == (words or tuple(text.splitlines()))


@pytest.mark.parametrize("text", [SPANISH, "सीढ़ी: मदद -> दोस्त"])
def test_without_its_language_a_pair_prints_whole_with_a_warning(text):
    with pytest.warns(UserWarning, match="look like pairs.*language"):
        assert snl.load_labels(text.encode()).words == tuple(text.splitlines())


def test_spanish_pairs_on_the_command_line(cli, write):
    done = cli(f"export classic --out a.svg --json --language es --labels {write(SPANISH).name}")
    board = done.json["board"]
    square = {text: int(square) for square, text in board["labels"].items()}
    assert [square.get("Riegas la planta"), square.get("Crece")] in board["ladders"]
    assert [square.get("Gritas"), square.get("Nadie escucha")] in board["snakes"]
