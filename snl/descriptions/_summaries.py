"""Boards, rules and durations in one line, for the terminal, the reports and the page.

Jumps go by their names in a board file, ladders and snakes, in every world.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import reduce
from typing import TYPE_CHECKING

from snl.descriptions._equipment import cube_sides
from snl.game import Board, Dice, Rules, parse_dice
from snl.text import ENGLISH, N_, Language

if TYPE_CHECKING:
    from snl.analysis import Analysis, Game

_MOST_FACES, _MOST_CHANCES = 12, 6  # That are listed one by one.
_FINISHES = {
    "exact": N_("land exactly on the finish"),
    "over": N_("reach or pass the finish"),
    "bounce": N_("bounce back if you overshoot the finish"),
}
_THIRD_HIGHEST = {
    # Translators: {number} is the die's highest number, usually 6.
    "restart": N_("a third {number} in one turn sends you back to the start"),
    # Translators: {number} is the die's highest number, usually 6. The whole turn is undone.
    "cancel": N_("a third {number} in one turn undoes it"),
}
_QUESTIONS = {
    # Translators: In these four, {share} is such as "80%".
    "squares": N_("a question on each marked square, with {share} of answers right"),
    "turns": N_("a question before each turn, with {share} of answers right"),
    "ladders": N_("a question at each ladder, with {share} of answers right"),
    "jumps": N_("a question at each ladder and snake, with {share} of answers right"),
}


def describe_board(board: Board, language: Language = ENGLISH) -> str:
    """For instance "100 squares, 9 ladders, 10 snakes"."""
    ngettext = language.ngettext
    if board.goal > board.squares:
        squares = ngettext(
            "{count} square and the goal one step past it",
            "{count} squares and the goal one step past them",
            board.squares,
        )
    else:
        squares = ngettext("{count} square", "{count} squares", board.squares)
    parts = [
        squares,
        ngettext("{count} ladder", "{count} ladders", len(board.ladders)),
        ngettext("{count} snake", "{count} snakes", len(board.snakes)),
    ]
    if signs := len(board.specials):
        parts.append(ngettext("{count} special square", "{count} special squares", signs))
    if cards := len(board.cards):
        parts.append(ngettext("{count} card", "{count} cards", cards))
    return with_commas(parts, language)


def describe_dice(dice: Dice, language: Language) -> str:
    if dice.by_faces and dice.fair_faces != 6:
        return _describe_faces(dice, language)
    count, spelled = dice.count, language.spelled(dice.count)
    if cube_sides(dice):
        return language.ngettext("one die", "{count} dice", count, count=spelled)
    return language.ngettext(
        "one {sides}-sided die",
        "{count} {sides}-sided dice",
        count,
        count=spelled,
        sides=len(dice.faces),
    )


def _describe_faces(dice: Dice, language: Language) -> str:
    """A die that is given by its faces, as the cube or the spinner that the kit makes of it."""
    gettext, shares = language.gettext, dice.shares
    if sides := cube_sides(dice):
        return gettext("one die marked {numbers}", numbers=with_commas(sides, language))
    even, low, high = len(set(shares.values())) == 1, min(shares), max(shares)
    if even and len(shares) == high - low + 1 > 2:
        # Translators: A spinner is a dial with a pointer to flick, used in place of a die.
        return gettext("a spinner marked {low} to {high}", low=low, high=high)
    if len(set(dice.weights)) == 1 and len(dice.faces) <= _MOST_FACES:
        numbers = with_commas(sorted(dice.faces), language)
        return gettext("a spinner marked {numbers}", numbers=numbers)
    if len(shares) <= _MOST_CHANCES:
        chances = (f"{face} ({_percent(share, language)})" for face, share in shares.items())
        # Translators: {chances} is a list such as "1 (75%) or 2 (25%)".
        return gettext("a spinner that gives {chances}", chances=language.listed(chances, "or"))
    if even:
        return language.ngettext(
            "a spinner with {count} number from {low} to {high}",
            "a spinner with {count} numbers from {low} to {high}",
            len(shares),
            low=low,
            high=high,
        )
    return language.ngettext(
        "a spinner with {count} number from {low} to {high}, some likelier than others",
        "a spinner with {count} numbers from {low} to {high}, some likelier than others",
        len(shares),
        low=low,
        high=high,
    )


def _percent(share: Fraction, language: Language) -> str:
    if 100 * share < 1:
        return language.gettext("under {percentage}", percentage=language.percent(0.01))
    if 99 < 100 * share < 100:
        return language.gettext("over {percentage}", percentage=language.percent(0.99))
    return language.percent(float(share))


def describe_rules(rules: Rules, language: Language = ENGLISH) -> str:
    """The rules in one line, for instance "one die; land exactly on the finish"."""
    return _with_semicolons(_rules(rules, language), language)


def _rules(rules: Rules, language: Language) -> Iterator[str]:
    gettext, top = language.gettext, rules.highest_roll
    yield describe_dice(parse_dice(rules.dice), language)
    if rules.start:
        yield gettext("start on square 1")
    if rules.enter_on is not None:
        # Translators: {number} is a number on the die or the spinner.
        yield gettext("it takes {number} to get on the board", number=rules.enter_on)
    if rules.six_again:
        # Translators: {number} is the highest number on the die or the spinner.
        yield gettext("another go after each {number}", number=top)
    if rules.three_sixes:
        yield gettext(_THIRD_HIGHEST[rules.three_sixes], number=top)
    if rules.chain:
        # Translators: A jump is a ladder, a snake, or what stands for them in another world.
        yield gettext("one jump can lead into another")
    yield gettext(_FINISHES[rules.finish])
    if rules.plays_on:
        yield gettext("play on until everyone has finished")
    if asked := _QUESTIONS.get(rules.questions or ""):
        yield gettext(asked, share=_percent(Fraction(rules.right), language))


def describe_duration(analysis: "Analysis", language: Language = ENGLISH) -> str:
    """As in "about 15 minutes for two, at 10 seconds a turn", and then the usual range."""
    game, ngettext = analysis.game, language.ngettext
    if not analysis.winnable:
        return language.gettext("a game may never end")
    if game.minutes is None:
        return language.gettext("too long a game to work out")
    minutes = round(game.minutes) if game.minutes >= 9.95 else float(f"{game.minutes:.2g}")
    # Translators: {minutes} is such as "15 minutes", {players} a number from 1 up, and {seconds}
    # such as "10 seconds".
    usual = N_("about {minutes} for {players}, at {seconds} a turn")
    to_the_last = N_(
        "about {minutes} for {players} until everyone has finished, at {seconds} a turn"
    )
    mean = language.gettext(
        to_the_last if analysis.board.rules.plays_on else usual,
        minutes=ngettext("{count} minute", "{count} minutes", minutes),
        players=language.spelled(game.players),
        seconds=ngettext("{count} second", "{count} seconds", analysis.board.seconds_per_turn),
    )
    return _with_semicolons(filter(None, [mean, describe_range(game, language)]), language)


def describe_range(game: "Game", language: Language) -> str:
    """As in "usually 4 to 17 minutes"; empty where that is not known."""
    if not game.usual_minutes:
        return ""
    short, long = game.usual_minutes
    # Translators: 9 games in 10 take from {short} to {count} minutes.
    return language.ngettext(
        "usually {short} to {count} minute", "usually {short} to {count} minutes", long, short=short
    )


def with_commas(items: Iterable[object], language: Language) -> str:
    # Translators: Only the punctuation between the items of a list.
    return _joined(N_("{first}, {second}"), items, language)


def _with_semicolons(clauses: Iterable[str], language: Language) -> str:
    # Translators: Only the punctuation between two clauses.
    return _joined(N_("{first}; {second}"), clauses, language)


def _joined(pair: str, items: Iterable[object], language: Language) -> str:
    return reduce(lambda a, b: language.gettext(pair, first=a, second=b), map(str, items))
