"""The server answers in the language that is asked for, with no English left in it."""

import json
import subprocess
import sys
from dataclasses import replace
from gettext import NullTranslations

import pytest

from optimizer.control import Monitor
from optimizer.web import protocol
from optimizer.web.server import _languages
from optimizer.web.tasks import _searches
from optimizer.web.tasks._worker import _answer
from snl.text import ENGLISH, LANGUAGE_BY_CODE, Language
from tests.optimizer.web.photos import photo, sent, url_of
from tests.snl.text.pseudo import PSEUDO, english_in

SMALL = {"squares": 36, "ladders": [[3, 16], [8, 21]], "snakes": [[33, 20], [26, 12]]}
WORDED = {"error", "notes", "label", "doing", "changes", "text", "account"}
WORDED |= {"sentence", "lesson", "contents", "rules"}
TOO_LARGE = {"squares": 10_001, "ladders": [], "snakes": []}


def sentences(data, worded=False):
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key not in ("board", "draft")}
        return [text for key, value in data.items() for text in sentences(value, key in WORDED)]
    if isinstance(data, list):
        return [text for item in data for text in sentences(item, worded)]
    return [data] if worded and data else []


def replies(request, language):
    """A worker's news and its answer."""
    found = []
    found.append(_answer(request, language, 0, Monitor(), found.append))
    assert found[-1].status in (200, 400)
    bodies = [json.loads(reply.body) for reply in found]
    if said := bodies[-1].get("result", {}).get("said"):  # In every language.
        bodies[-1] = said[language.code]
    return bodies


@pytest.fixture(autouse=True)
def with_the_made_up_language(monkeypatch):
    monkeypatch.setattr(_searches, "LANGUAGE_BY_CODE", {"en": ENGLISH, PSEUDO.code: PSEUDO})


def design(words=(), **options):
    lesson = {"rows": [{"id": word, "text": word} for word in words]}
    return protocol.SearchRequest(options={"effort": 0.05, "seed": 1} | options, lesson=lesson)


def view(board=SMALL, **parts):
    return protocol.ViewRequest(board=board, **parts)


ASKED = {
    "No board was found": design(size="4x4", minutes=5, objective="target"),
    "do not fit tidily": design(size="4x4", ladders=9),
    "Players must": design(players=0),
    "texts do not fit": design("abcdefghijklmnopqrst", size="4x4"),
    "Trying 1 change": protocol.TuningRequest(board=SMALL, aim={"minutes": 3}),
    "rocket from 5 to 31 runs close to": view(
        SMALL | {"ladders": [*SMALL["ladders"], [5, 31]], "world": "space"},
        original=[*SMALL["ladders"], *SMALL["snakes"]],
    ),
    "gets stuck": view(SMALL | {"rules": {"dice": "2d6", "six_again": True}}),
    "a player meets": view(SMALL | {"labels": {"5": "Miss a turn", "6": "x " * 200}}),
    "A game takes": view(SMALL | {"players": 3, "rules": {"until": "everyone", "dice": "1:3,2:1"}}),
    "“Bleed” must": view(printing={"bleed": 50}),
    "climbs from": protocol.GameRequest(board=SMALL, seed=1),
    "leaves the board": protocol.OpenRequest(content=sent("4 to 14\n17 to 700"), squares=30),
    "is empty": protocol.OpenRequest(content=sent("")),
    "damaged": protocol.PictureRequest(content=sent(photo(1)[:900])),
    "is missing": protocol.WordsRequest(content=sent("word,picture\ncat,cat.jpg")),
    "Passed over": protocol.WordsRequest(
        content=sent("word,answer,picture\n# a\nBär,b,c.jpg\n".encode("cp1252")),
        pictures={"c.jpg": url_of(photo(1))},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("english", ASKED)
def test_no_english_is_left_in_a_reply(english, monkeypatch):
    monkeypatch.setattr(_searches, "_NEWS_SECONDS", 0)
    usual, translated = (sentences(replies(ASKED[english], each)) for each in (ENGLISH, PSEUDO))
    assert english.lower() in " ".join(usual).lower()
    assert translated and [text for text in translated if english_in(text)] == []


def test_pairs_are_read_in_the_boards_language_and_not_the_pages(monkeypatch):
    monkeypatch.setitem(vars(LANGUAGE_BY_CODE["id"]), "translations", PSEUDO.translations)
    content = sent("ж" * len("ladders") + ": Helped -> Thanked")
    for language, second in (("id", "Thanked"), ("en", None)):
        (read,) = replies(protocol.WordsRequest(content=content, language=language), PSEUDO)
        assert read["rows"][0].get("second") == second


class Unprintable(NullTranslations):
    def gettext(self, message):
        return "\U0010fffd"


@pytest.mark.parametrize(
    ("label", "language", "causes"),
    [
        ("\U0010fffd", "en", ["words are left out"]),
        ("cat", "id", ["shown in English"]),
        ("\U0010fffd", "id", ["shown in English", "words are left out"]),
    ],
)
def test_a_board_that_no_font_can_set_is_still_shown(classic, monkeypatch, label, language, causes):
    monkeypatch.setitem(vars(LANGUAGE_BY_CODE["id"]), "translations", Unprintable())
    board = replace(classic, labels={5: label}, language=language).to_dict()
    (shown,) = replies(view(board), ENGLISH)
    assert "FINISH" in shown["picture"]["svg"]
    assert ('"cat"' in shown["picture"]["svg"]) == (label == "cat")
    for cause, problem in zip(causes, shown["problems"], strict=True):
        assert cause in problem["text"] and "no font" in problem["text"]


@pytest.mark.slow
def test_advice_on_the_spread_of_turns_has_a_button():
    request = design(size="5x5", sd=0.5)
    english, other = (replies(request, each)[-1] for each in (ENGLISH, PSEUDO))
    (advice,) = english["advice"]
    assert advice["label"] == f"Spread of turns: {advice['options']['sd']}"
    assert not english_in(other["advice"][0]["label"])


def test_a_design_is_refused_for_a_title_that_no_font_has_but_not_for_its_language(monkeypatch):
    def checked(**parts):
        return replies(protocol.CheckRequest(search=design(language="id", **parts)), ENGLISH)[0]

    monkeypatch.setitem(vars(LANGUAGE_BY_CODE["id"]), "translations", Unprintable())
    assert checked() == {}
    assert "No font" in checked(name="\U0010fffd")["error"]


def test_only_the_address_chooses_the_language(server):
    def error(query, **headers):
        answer = server.client.post("analyze" + query, json={"board": TOO_LARGE}, headers=headers)
        assert answer.status_code == 400
        return answer.json()["error"]

    assert "from 1 to 10,000" in error("", **{"Accept-Language": "de"})
    assert "10.000" in error("?language=de")
    assert "'xx'" in error("?language=xx")
    too_large = server.client.post("view?language=de", content=bytes(13_000_000))
    assert "12.000.000" in too_large.json()["error"]


def test_the_page_is_told_of_every_language(server):
    english, arabic = (server.client.get(f"language?code={code}").json() for code in ("en", "ar"))
    assert (english["direction"], english["messages"]) == ("ltr", {})
    assert (arabic["code"], arabic["direction"]) == ("ar", "rtl")
    assert {"code": "de", "name": "Deutsch"} in arabic["languages"] and len(
        arabic["languages"]
    ) >= 9
    for query in ("?code=xx", "?code=../de", ""):
        assert server.client.get("language" + query).status_code == 400


CATALOGUE = """\
#: optimizer/web/page/index.html snl/a.py
msgid "Stop"
msgstr "قف"

#: snl/a.py
msgid "START"
msgstr "البداية"

#: optimizer/web/page/a.js
msgid "Cancel"
msgstr ""

#: optimizer/web/page/a.js
msgid "Square {square}"
msgstr "{broken"

#: optimizer/web/page/a.js
msgid "{count} board"
msgid_plural "{count} boards"
""" + "".join(f'msgstr[{n}] "{n}"\n' for n in range(6))


def test_the_page_gets_its_own_sound_translations_by_plural_category(tmp_path, monkeypatch):
    (tmp_path / "ar.po").write_text(CATALOGUE, "utf-8")
    monkeypatch.setattr(_languages, "CATALOGUES", tmp_path)
    forms = dict(zip(["zero", "one", "two", "few", "many", "other"], "012345", strict=True))
    assert _languages._translated(Language("ar")) == {"Stop": "قف", "{count} board": forms}


def test_the_server_gives_a_language_without_numba_or_matplotlib():
    program = (
        "import sys; from optimizer.web.server import _routes, _languages as it;"
        "it.page_messages(it.language_named('hi')); print({'numba', 'matplotlib'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
