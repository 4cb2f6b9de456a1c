"""Figures with a fixed number of decimals, in a language's own marks."""

import math

from snl.text import ENGLISH, MILLIONS, Language, rough

_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"


def number(
    value: float | None, decimals: int = 1, language: Language = ENGLISH, *, signed: bool = False
) -> str:
    if value is None or not math.isfinite(value):
        return "-"
    sign = "-" if value < 0 else "+" * (signed and value > 0)
    if abs(value) >= MILLIONS:
        return _kept_in_order(sign, language) + roughly(abs(value), language)
    return _kept_in_order(sign, language) + language.with_own_marks(f"{abs(value):,.{decimals}f}")


def roughly(value: float, language: Language) -> str:
    said = language.rough(value)
    if said != rough(value):  # It has the language's word for a million, and its marks.
        return said
    return _kept_in_order(language.with_own_marks(said), language)


def percent(share: float | None, decimals: int = 0, language: Language = ENGLISH) -> str:
    return "-" if share is None else with_percent_sign(f"{100 * share:.{decimals}f}", language)


def with_percent_sign(figure: str, language: Language) -> str:
    if language == ENGLISH:  # A terminal need not wait for Babel.
        return f"{figure}%"
    return language.percent(0).replace("0", language.with_own_marks(figure))


def _kept_in_order(figure: str, language: Language) -> str:
    """Among words that run from the right, -1.5 and 3 x 10^18 would be shown back to front."""
    return _LEFT_TO_RIGHT + figure if figure and language.right_to_left else figure
