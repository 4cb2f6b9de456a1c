import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

import snl
from tests import oracles
from tests.pictures import swatch

WORDS = snl.Labels(words=tuple(f"word {n}" for n in range(20)))


def place(square, columns=10):
    row, along = divmod(square - 1, columns)
    return complex(columns - 1 - along if row % 2 else along, row)


def clear_squares(board):
    """By walking along each jump in small steps."""
    lines = [(place(start), place(end)) for start, end in board.jumps.items()]
    points = [a + (b - a) * step / 200 for a, b in lines for step in range(201)]
    return {s for s in range(2, 100) if min(abs(place(s) - point) for point in points) >= 0.7}


def test_words_go_on_clear_squares_in_every_row_where_tokens_most_often_stop(classic):
    board, clear = snl.deal_labels(classic, WORDS, seed=1), clear_squares(classic)
    assert sorted(board.labels.values()) == sorted(WORDS.words)
    assert board.labels.keys() < clear
    stops = snl.analyze(classic).fundamental_matrix()[0]
    rows = [clear & {*range(first, first + 10)} for first in range(1, 100, 10)]
    most = max(len(row & board.labels.keys()) for row in rows)
    for row in rows:
        used, spare = row & board.labels.keys(), row - board.labels.keys()
        assert not spare or len(used) >= most - 1
        assert all(stops[a] >= stops[b] for a in used for b in spare)


def test_long_texts_get_clear_squares_and_the_ends_of_jumps_come_last(classic):
    ends = set(classic.jumps.values()) - {100}
    many = snl.Labels(words=[*map(str, range(75 - len(ends))), *["Name three red things"] * 5])
    labels = snl.deal_labels(classic, many, seed=1).labels
    assert ends.isdisjoint(labels)
    assert {square for square, text in labels.items() if "red" in text} < clear_squares(classic)


def test_a_clear_square_that_no_token_reaches_gets_no_word():
    board = snl.Board(36, {4: 30}, rules=snl.Rules(dice="2,4"))
    dealt = snl.deal_labels(board, snl.Labels(words=list("abcdefghijklmnop")), seed=1)
    assert all(square % 2 == 0 for square in dealt.labels)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 20, 79, 80])
@pytest.mark.parametrize("seed", range(3))
def test_fill_repeats_each_word_evenly_and_apart(classic, count, seed):
    words = [f"word {n}" for n in range(count)]
    pictures = [swatch(n) for n in range(count)]
    labels = snl.Labels(words=words, answers=[word.upper() for word in words], pictures=pictures)
    board = snl.deal_labels(classic, labels, seed=seed, fill=True)
    assert board.labels.keys() == set(range(2, 100)) - classic.jumps.keys()
    assert {Counter(board.labels.values())[w] for w in words} <= {80 // count, -(-80 // count)}
    assert board.answers == {square: word.upper() for square, word in board.labels.items()}
    assert board.pictures == {s: pictures[words.index(word)] for s, word in board.labels.items()}
    alike = [
        (a, b)
        for a, b in combinations(board.labels, 2)
        if abs(place(a) - place(b)) == 1 and board.labels[a] == board.labels[b]
    ]
    assert count == 1 or len(alike) <= (4 if count == 2 else 0)


def test_a_fixed_picture_keeps_its_square_to_itself(classic):
    labels = snl.Labels(pictures=[swatch(1)], square_pictures={50: swatch(2)})
    board = snl.deal_labels(classic, labels, fill=True)
    assert (board.pictures[50], len(board.pictures), board.labels) == (swatch(2), 80, {})
    assert snl.deal_labels(board, WORDS).pictures == {}


def test_the_seed_fixes_the_deal(classic):
    first, again, other = (snl.deal_labels(classic, WORDS, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_pairs_go_on_the_ends_of_jumps_and_fixed_labels_stay(classic):
    labels = replace(
        WORDS, squares={50: "half"}, ladders=(("foot", "top"),), snakes=(("head", "tail"),)
    )
    square = {text: s for s, text in snl.deal_labels(classic, labels, seed=1).labels.items()}
    assert classic.ladders[square["foot"]] == square["top"]
    assert classic.snakes[square["head"]] == square["tail"]
    assert (square["half"], len(square)) == (50, 25)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (snl.Labels(words=("a",) * 81), "room for 80"),
        (snl.Labels(ladders=(("a", "b"),) * 10), "only 9 ladders"),
        (snl.Labels(squares={101: "a"}), "square 101"),
    ],
)
def test_too_many_words(classic, labels, message):
    with pytest.raises(snl.InputError, match=message):
        snl.deal_labels(classic, labels)


@pytest.mark.parametrize("chain", [False, True])
def test_words_met_against_played_games(chain):
    labels = dict(zip([1, 3, 5, 7, 11, 14, 20, 24], "abcabbcd", strict=True))
    pictures = {2: swatch(1), 7: swatch(1), 9: swatch(1), 22: swatch(2)}
    board = snl.Board(24, {3: 14}, {22: 3, 14: 11}, labels=labels, pictures=pictures)
    board = replace(board, rules=snl.Rules(chain=chain))
    rng, met, different = random.Random(0), 0, 0
    rolls = {(s, total): oracles.roll(board, s, total) for s in range(24) for total in range(1, 7)}
    for _ in range(20_000):
        square, seen = 0, set()
        while square != 24:
            square, taken, _ = rolls[square, rng.randint(1, 6)]
            seen |= {square, *taken}
        met += len(seen & labels.keys())
        different += len({(labels.get(s), pictures.get(s)) for s in seen} - {(None, None)})
    assert snl.analyze(board).labels_met == pytest.approx(met / 20_000, abs=0.04)
    assert snl.analyze(board).words_met == pytest.approx(different / 20_000, abs=0.04)


@pytest.mark.parametrize("start", [0, 1])
def test_different_words_met_against_a_plain_solve(classic, start):
    filled = snl.deal_labels(classic, WORDS, seed=1, fill=True)
    board = replace(filled, labels={**filled.labels, 1: "word 3"}, rules=snl.Rules(start=start))
    expected = 0
    for word in WORDS.words:
        squares = {square for square, text in board.labels.items() if text == word}
        onward, meets = np.zeros((101, 101)), np.zeros(101)
        for square, total in product(range(100), range(1, 7)):
            end, taken, _ = oracles.roll(board, square, total)
            if squares & {end, *taken}:
                meets[square] += 1 / 6
            else:
                onward[square, end] += 1 / 6
        expected += start in squares or np.linalg.solve(np.eye(101) - onward, meets)[start]
    assert snl.analyze(board).to_dict()["words_met"] == pytest.approx(expected, rel=1e-10)


def test_each_answer_goes_with_its_word_and_replaces_the_old_ones(classic):
    sums = snl.Labels(
        {50: "half"},
        ("bank", "7 x 8", "hen", "bank"),
        answers=("Ufer", "56", "", "Bank"),
        square_answers={50: "1/2"},
    )
    board = snl.deal_labels(replace(classic, answers={1: "old"}), sums, seed=1)
    dealt = sorted((text, board.answers.get(square, "-")) for square, text in board.labels.items())
    assert dealt == [
        ("7 x 8", "56"),
        ("bank", "Bank"),
        ("bank", "Ufer"),
        ("half", "1/2"),
        ("hen", "-"),
    ]
    assert board.answers.keys() < board.labels.keys()
    unasked = replace(board, rules=classic.rules)
    formats = [each.to_dict()["format"] for each in (board, unasked, replace(unasked, answers={}))]
    assert formats == [3, 2, 1]
    assert board.labels == snl.deal_labels(classic, replace(sums, answers=()), seed=1).labels


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"words": "cat"}, "words must be a list, not 'cat'"),
        ({"words": {"cat": "Katze"}}, "words must be a list"),
        ({"words": [7]}, "each of words must be text"),
        ({"words": ["a" * 501]}, "501 characters"),
        ({"squares": ["cat"]}, "squares must be a mapping"),
        ({"squares": {0: "cat"}}, "a label's square must be"),
        ({"ladders": ("up", "ok")}, "ladders must be a list, not 'up'"),
        ({"snakes": [("a", "b", "c")]}, "snakes must be a mapping or pairs"),
        ({"words": ["a", "b"], "pictures": [swatch(1)]}, "as many, not 2 and 1"),
        ({"pictures": ["cat.png"]}, "read_bytes"),
        ({"words": ["a", "b"], "answers": ["c"]}, "must be as many, not 2 and 1"),
    ],
)
def test_labels_are_checked_when_they_are_made(given, message):
    with pytest.raises(snl.InputError, match=message):
        snl.Labels(**given)


def test_any_collection_of_words_will_do():
    assert snl.Labels(words=(w for w in ["a"]), ladders=[["b", "c"]]) == snl.Labels(
        {}, ("a",), (("b", "c"),)
    )
