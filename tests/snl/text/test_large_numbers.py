"""Large numbers are said as people say them."""

import pytest

from optimizer.reports import facts
from snl import analyze, load
from snl.text import LANGUAGE_BY_CODE, rough


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (639.2, "639"),
        (9_999_999, "9,999,999"),
        (3e8, "300 million"),
        (12_345_678, "12 million"),
        (9.96e8, "1 billion"),
        (4.74e12, "4.7 trillion"),
        (9.96e14, "1 x 10^15"),
        (3.14e300, "3.1 x 10^300"),
    ],
)
def test_in_english(number, said):
    assert rough(number) == said


@pytest.mark.parametrize(("code", "said"), [("de", "4,7 Milliarden"), ("zh", "47亿")])
def test_in_other_languages(code, said):
    assert LANGUAGE_BY_CODE[code].rough(4.74e9) == said


def test_the_odds_of_the_quickest_win():
    """17 rolls total 100 in 153 of the 6^17 ways: two short of all sixes, in one roll or two."""
    assert "(1 game in 110 billion)" in facts(analyze(load("trivial")))[0]
