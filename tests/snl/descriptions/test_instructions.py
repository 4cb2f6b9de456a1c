"""How to play with signs, dice by their faces, and playing on."""

from dataclasses import replace
from typing import Any

import pytest

from snl import Board, Labels, Rules, analyze, deal_labels
from snl.descriptions import WorldWords, footer_lines, kit_rules
from snl.game import BUILTIN
from snl.text import ENGLISH, LANGUAGE_BY_CODE
from tests.pictures import swatch

WORDS = WorldWords(title="", up="Go up.", down="Go down.")
BOARD = Board(30, {2: 9}, {14: 4})


def rules_of(board: Board) -> str:
    return " ".join(kit_rules(board, WORDS, ENGLISH))


def told(specials: dict[int, Any] | None = None, **rules: Any) -> str:
    return rules_of(replace(BOARD, specials=specials or {}, rules=Rules(**rules)))


def test_only_the_signs_in_use_are_explained() -> None:
    words = {"miss": "miss your next turn", "again": "another go", 3: "like +3", -5: "like −5"}
    for what in words:
        assert [kind for kind in words if words[kind] in told({20: what})] == [what]


def test_the_rules_follow_the_layout():
    assert "one step past square 30" in rules_of(replace(BOARD, goal=31))
    assert "stay there" in rules_of(replace(BOARD, snakes={9: 3}))
    assert "Go up. Go down." in rules_of(BOARD)
    assert "Go down" not in rules_of(replace(BOARD, snakes={}))
    assert "Go up" not in rules_of(replace(BOARD, ladders={}))


@pytest.mark.parametrize(
    ("lesson", "expected"),
    [
        ({}, set()),
        ({"labels": {5: "cat"}}, {"on words"}),
        ({"labels": {5: "7 x 8"}, "answers": {5: "56"}}, {"on a question", "Right or wrong"}),
        (
            {"labels": {5: "cat", 6: "2 + 2"}, "answers": {6: "4"}},
            {"on words", "on a question", "Right or wrong"},
        ),
        ({"pictures": {5: swatch(1)}}, {"on a picture"}),
    ],
)
def test_words_pictures_and_questions_are_explained_where_there_are_any(lesson, expected):
    text = rules_of(replace(BOARD, **lesson))
    topics = {"on words", "on a picture", "on a question", "Right or wrong"}
    assert {topic for topic in topics if topic in text} == expected


def test_the_footer_has_the_house_rules_and_whole_minutes():
    assert footer_lines(analyze(BUILTIN["classic"]), ENGLISH) == (
        "Roll the die, and move that many squares along the arrows.",
        "You need the exact number to reach FINISH.",
        "A game for two takes about 9 minutes, usually 4 to 17 minutes.",
    )
    rules = Rules(dice="1,2,3", enter_on=2, three_sixes="restart", chain=True, until="everyone")
    *told, length = footer_lines(
        analyze(Board(9, rules=rules, players=1, seconds_per_turn=1)), ENGLISH
    )
    for words in (
        "marked 1, 1, 2, 2, 3, 3",
        "get 2 to leave",
        "third 3",
        "that one too",
        "play on",
    ):
        assert words in " ".join(told)
    assert length == "A game on your own takes about 0.1 minutes, usually 0.1 to 0.2 minutes."


def test_the_footer_and_the_kit_throw_a_d8_alike():
    board = replace(BOARD, rules=Rules(dice="d8", six_again=True))
    footer = " ".join(footer_lines(analyze(board), ENGLISH)[:2])
    assert "numbered 1 to 8" in footer
    assert all(sentence in rules_of(board) for sentence in footer.split(". "))


@pytest.mark.parametrize(
    ("specials", "rules", "words"),
    [
        ({20: "miss"}, {"six_again": True}, "Your turn ends at once, even if you got 6"),
        ({20: "again"}, {"six_again": True}, "only one more go, even if you got 6"),
        (
            {20: "again"},
            {"six_again": True, "dice": "1,2,3,7"},
            "one more go, even if you got 7",
        ),
        ({20: "miss"}, {"three_sixes": "cancel"}, "Nor does it count if a third 6 sends you there"),
        ({1: "miss"}, {"start": 1}, "What is drawn there does not count at the start"),
        ({20: 3}, {"chain": True}, "another starts, take that one too"),
        ({20: 3}, {"finish": "bounce"}, "where you stop counts as usual"),
        ({}, {"dice": "0,1,2"}, "If you get 0, stay where you are. A blank side"),
        ({}, {"dice": "0,1,2,3", "enter_on": 0}, "must get 0 to leave START"),
        ({}, {"dice": "0,1,2,3", "enter_on": 0}, "After that, if you get 0, stay"),
        ({}, {"finish": "over"}, "passing FINISH counts too"),
        ({}, {"finish": "bounce"}, "then backwards"),
        ({}, {"start": 1}, "START, which is square 1"),
        ({}, {"dice": "2d6", "six_again": True}, "If you get 12, have another go"),
        ({}, {"three_sixes": "restart"}, "third 6 in one turn, go back to START"),
        ({}, {"three_sixes": "cancel"}, "go back to where your turn began"),
        ({}, {"dice": "3d4"}, "1 to 4. Do it three times, add"),
        ({}, {"until": "everyone"}, "play on until everyone has finished"),
    ],
)
def test_a_rule_is_told_only_in_play(
    specials: dict[int, Any], rules: dict[str, Any], words: str
) -> None:
    assert words in told(specials, **rules)
    assert words not in told(specials)


@pytest.mark.parametrize(
    ("specials", "words"),
    [
        ({9: 3}, "stay there"),
        ({11: 3}, "stay there"),
        ({9: "miss"}, "count when a jump brings you there"),
        ({4: "again"}, "count when a jump brings you there"),
        ({20: 3, 23: "miss"}, "count when a jump brings you there"),
    ],
)
def test_one_thing_leading_to_another_is_told_where_it_can_happen(
    specials: dict[int, Any], words: str
) -> None:
    assert words in told(specials)
    assert words not in told({20: 3, 25: "miss", 26: "again"})


@pytest.mark.parametrize("language", LANGUAGE_BY_CODE.values(), ids=LANGUAGE_BY_CODE)
@pytest.mark.parametrize(
    ("questions", "rule"),
    [
        ("squares", "If your answer is wrong, go back to where you were, and your turn ends."),
        ("turns", "Answer a question before each turn. If you are wrong, you do not move."),
        ("ladders", "At a rocket, answer a question. Ride it only if you are right."),
        ("jumps", "At a comet, answer a question. Go down only if you are wrong."),
        ("none", "Right or wrong, the game goes on."),
    ],
)
def test_the_kit_and_the_footer_say_what_a_wrong_answer_does(classic, language, questions, rule):
    board = replace(classic, rules=Rules(questions=questions), world="space")
    board = deal_labels(board, Labels(words=["7 x 8"], answers=["56"]), seed=1)
    kit = " ".join(kit_rules(board, WORDS, language))
    footer = " ".join(footer_lines(analyze(board), language))
    assert language.gettext(rule) in kit
    assert (language.gettext(rule) in footer) == board.rules.asks
    assert (language.gettext("Right or wrong, the game goes on.") in kit) != board.rules.asks
