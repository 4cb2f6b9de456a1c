"""How to play, in sentences that a child can follow: all of it for the kit, and a little for the
board's footer. A player "gets" a number, so that one sentence serves a die and a spinner."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from snl.descriptions._equipment import cube_sides
from snl.descriptions._summaries import describe_dice, describe_range
from snl.descriptions._world_words import WorldWords, kind_in_world
from snl.game import AGAIN, MISS, START, Board, Rules, pair_squares, parse_dice
from snl.text import N_, Language

if TYPE_CHECKING:
    from snl.analysis import Analysis

_PAST_THE_FINISH = {
    # Translators: In every rule, START and FINISH are the words printed on those two squares, and
    # to "get" a number is to roll or to spin it. The rules speak to a small child.
    "exact": N_("You need the exact number to reach FINISH."),
    "over": N_("You do not need the exact number: passing FINISH counts too."),
    "bounce": N_("If you get too many, count up to FINISH and then backwards with the rest."),
}
_AFTER_TOO_MANY = {
    "exact": N_("If you get too many, stay where you are."),
    # Translators: After counting backwards from FINISH, a jump or a sign there is obeyed.
    "bounce": N_("The square where you stop counts as usual."),
}
_THIRD_HIGHEST = {
    # Translators: {number} is the highest number on the die, usually 6.
    "restart": N_("But on a third {number} in one turn, go back to START, and your turn ends."),
    "cancel": N_(
        "But on a third {number} in one turn, go back to where your turn began, and stop."
    ),
}
# Translators: A jump is a ladder, a snake, a slide, a rocket, a comet or a numbered arrow.
_CHAIN = N_("If a jump ends where another starts, take that one too.")
_PLAY_ON = N_("The others play on until everyone has finished.")
# Translators: Such a square has a large ? on it, in every language.
_TAKE_A_CARD = N_("If you land on a question mark, take the top card.")
_ASKED = {
    "squares": N_("If your answer is wrong, go back to where you were, and your turn ends."),
    "turns": N_("Answer a question before each turn. If you are wrong, you do not move."),
    "ladder": N_("At a ladder, answer a question. Climb it only if you are right."),
    "rocket": N_("At a rocket, answer a question. Ride it only if you are right."),
    "snake": N_("At a snake, answer a question. Go down only if you are wrong."),
    "comet": N_("At a comet, answer a question. Go down only if you are wrong."),
    "slide": N_("At a slide, answer a question. Go down only if you are wrong."),
}
_EACH_ASKS = N_("Each square with words or a picture asks a question.")
# Laski and Siegler (2014) found that children learn far more about numbers by counting on.
_COUNT_ON = N_(
    "For the grown-up: have a small child count on. From square 6, a move of 2 is “seven, eight”, "
    "and not “one, two”."
)
_PROMPT = re.compile(r"(?:\S+\s+){2}\S|[.?!？！。؟।]\s*$|[\u4e00-\u9fff]{5}")  # Not a word or two.
_LONGEST_MINUTES = 100_000  # Beyond which a number tells a player nothing.


def kit_rules(
    board: Board, words: WorldWords, language: Language, mat_square: float = 0
) -> Iterator[str]:
    """All the rules of a board, one point at a time. On a mat, whose squares are so many
    centimetres, the players walk."""
    gettext, rules = language.gettext, board.rules
    asked = {when: [gettext(rule)] for when, rule in _question_rules(board).items()}
    sharing = N_("Tokens may share a square, and never send each other back.")
    if mat_square:
        sharing = N_("Players may share a square, and never send each other back.")
    points = [
        _start(board, language, mat_square),
        [gettext("Take turns."), *asked.get("turns", []), _throw(rules, language)],
        [*_entering(rules, language), *_zero(rules, language)],
        [gettext(words.up), *asked.get("ladder", [])] if board.ladders else [],
        [gettext(words.down), *asked.get("snake", [])] if board.snakes else [],
        _moves(board, language),
        _chains(board, language),
        _highest(rules, language),
        _turn_signs(board, language),
        _cards(board, language),
        _lesson(board, language),
        [*asked.get("squares", []), *_unasked(board, language)],
        [gettext(sharing)],
        _finish(board, language),
        [gettext(_COUNT_ON)] * (board.world != "plain" and not (board.answers or board.cards)),
    ]
    return filter(None, map(_paragraph, points))


def footer_lines(analysis: "Analysis", language: Language) -> tuple[str, str, str]:
    """For a player who knows the game but not this board: the dice, the rules, and its length."""
    rules = analysis.board.rules
    dice = parse_dice(rules.dice)
    throw = [_throw(rules, language)]
    if dice.by_faces and dice.fair_faces != 6:
        equipment = describe_dice(dice, language)
        # Translators: {equipment} is such as "one die marked 1, 1, 2, 2, 3, 3".
        throw.insert(0, language.gettext("You need: {equipment}.", equipment=equipment))
    more = [_CHAIN] * rules.chain + [_PAST_THE_FINISH[rules.finish]] + [_PLAY_ON] * rules.plays_on
    board = analysis.board
    if board.card_squares and rules.asks_on_squares:
        more.append(_TAKE_A_CARD)
    elif board.question_squares:
        more.append(_EACH_ASKS)
    more += _question_rules(board).values()
    told = [*_entering(rules, language), *_highest(rules, language), *map(language.gettext, more)]
    return _paragraph(throw), _paragraph(told), _duration(analysis, language)


def _paragraph(sentences: Iterable[str]) -> str:
    return " ".join(sentences).replace("。 ", "。")  # That full stop has its own space.


def _duration(analysis: "Analysis", language: Language) -> str:
    minutes, players = analysis.game.minutes, analysis.game.players
    if not analysis.winnable:
        return language.gettext("A game may never end.")
    if (
        not (minutes and (usually := describe_range(analysis.game, language)))
        or minutes > _LONGEST_MINUTES
    ):
        return language.gettext("A game takes a very long time.")
    rounded = round(minutes) if minutes >= 1 else round(minutes, 1) or 0.1
    if players == 1:
        return language.ngettext(
            "A game on your own takes about {count} minute, {usually}.",
            "A game on your own takes about {count} minutes, {usually}.",
            rounded,
            usually=usually,
        )
    # Translators: {players} is the number of players, from 2 up. {usually} is such as
    # "usually 4 to 17 minutes".
    return language.ngettext(
        "A game for {players} takes about {count} minute, {usually}.",
        "A game for {players} takes about {count} minutes, {usually}.",
        rounded,
        usually=usually,
        players=language.spelled(players),
    )


def _start(board: Board, language: Language, mat_square: float) -> Iterator[str]:
    if mat_square:
        yield language.gettext(
            "You are your own token, on squares {side} cm wide. Everyone stands on START.",
            side=round(mat_square),
        )
    elif board.rules.start:
        yield language.gettext("Everyone puts a token on START, which is square 1.")
    else:
        # Translators: A token is a player's playing piece.
        yield language.gettext("Everyone puts a token on START, just before square 1.")
    if board.rules.start and (1 in board.ladders or 1 in board.specials):
        yield language.gettext("What is drawn there does not count at the start.")


def _throw(rules: Rules, language: Language) -> str:
    dice = parse_dice(rules.dice)
    count, spelled = dice.count, language.spelled(dice.count)
    if cube_sides(dice):
        if count == 1:
            return language.gettext("Roll the die, and move that many squares along the arrows.")
        return language.ngettext(
            "Roll {count} die, add up, and move that many squares along the arrows.",
            "Roll {count} dice, add them up, and move that many squares along the arrows.",
            count,
            count=spelled,
        )
    if dice.by_faces:
        return language.gettext("Spin the spinner, and move that many squares along the arrows.")
    if count == 1:
        return language.gettext(
            "Spin a spinner or roll a die numbered 1 to {sides}, and move that many squares.",
            sides=len(dice.faces),
        )
    return language.ngettext(
        "Spin a spinner or roll a die numbered 1 to {sides}. Do it {count} time, add up, and move "
        "that many squares.",
        "Spin a spinner or roll a die numbered 1 to {sides}. Do it {count} times, add up, and move "
        "that many squares.",
        count,
        count=spelled,
        sides=len(dice.faces),
    )


def _entering(rules: Rules, language: Language) -> Iterator[str]:
    if rules.enter_on is not None:
        yield language.gettext(
            "You must get {number} to leave START. That puts you on square 1.",
            number=rules.enter_on,
        )


def _zero(rules: Rules, language: Language) -> Iterator[str]:
    dice = parse_dice(rules.dice)
    if rules.enter_on == 0:
        yield language.gettext("After that, if you get 0, stay where you are.")
    elif 0 in dice.faces:
        yield language.gettext("If you get 0, stay where you are.")
    if 0 in dice.faces and cube_sides(dice):
        yield language.gettext("A blank side of the die is 0.")


def _moves(board: Board, language: Language) -> Iterator[str]:
    moves = [what for what in board.specials.values() if isinstance(what, int)]
    if forward := next((move for move in moves if move > 0), None):
        yield language.gettext(
            "If you land on an arrow with a plus, like +{number}, go forward that many squares.",
            number=forward,
        )
    if back := next((-move for move in moves if move < 0), None):
        yield language.gettext(
            "If you land on an arrow with a minus, like −{number}, go back that many squares.",
            number=back,
        )
    if START in board.specials.values():
        yield language.gettext("If you land on an arrow that points to a flag, go back to START.")


def _chains(board: Board, language: Language) -> Iterator[str]:
    jumps = board.jumps_in_play
    if board.rules.chain:
        yield language.gettext(_CHAIN)
    elif jumps.keys() & jumps.values():
        yield language.gettext("If a jump ends where another starts, stay there.")


def _highest(rules: Rules, language: Language) -> Iterator[str]:
    top = rules.highest_roll
    if rules.six_again:
        yield language.gettext(
            "If you get {number}, have another go, even if you could not move.", number=top
        )
    if rules.three_sixes:
        yield language.gettext(_THIRD_HIGHEST[rules.three_sixes], number=top)


def _turn_signs(board: Board, language: Language) -> Iterator[str]:
    """The signs that change whose turn it is: miss a turn, and roll again."""
    gettext, rules, top = language.gettext, board.rules, board.rules.highest_roll
    signs = {square: what for square, what in board.specials.items() if what in (MISS, AGAIN)}
    if MISS in signs.values():
        yield gettext("If you land on a stop sign with a hand, you miss your next turn.")
        if rules.six_again:
            yield gettext("Your turn ends at once, even if you got {number}.", number=top)
    if AGAIN in signs.values():
        yield gettext("If you land on a die in a turning arrow, have another go.")
        if rules.six_again:
            yield gettext("You get only one more go, even if you got {number}.", number=top)
    if signs:
        yield gettext("Such a sign does not count if you could not move.")
        if rules.three_sixes:
            yield gettext("Nor does it count if a third {number} sends you there.", number=top)
        if signs.keys() & board.jumps_in_play.values():
            # Translators: "It" is the sign to miss a turn or to have another go.
            yield gettext("It does count when a jump brings you there.")


def _cards(board: Board, language: Language) -> Iterator[str]:
    if board.card_squares:
        yield language.gettext("Shuffle the cards, and put them face down.")
        drawn = N_("For each question, take the top card.")
        yield language.gettext(_TAKE_A_CARD if board.rules.asks_on_squares else drawn)
        if all(card.choices for card in board.cards):
            yield language.gettext("Read it aloud, and choose your answer.")
        else:
            yield language.gettext("Answer it, or do what it says.")
        yield language.gettext("Then put it under the pile.")


def _lesson(board: Board, language: Language) -> Iterator[str]:
    gettext, rules = language.gettext, board.rules
    questions = {square for square, answer in board.answers.items() if answer.strip()}
    others = questions | {*board.card_squares, *board.specials}
    messages = {square for squares in pair_squares(board).values() for square in squares}
    texts = {s: text for s, text in board.labels.items() if s not in others and text.strip()}
    if any(_PROMPT.search(texts[square]) for square in texts.keys() - messages):
        yield gettext("If you land on words, answer the question or do what they say.")
    elif texts.keys() - messages:
        yield gettext("If you land on words, read them aloud.")
    if texts.keys() & messages:
        yield gettext("When you go up or down, read aloud what is written at both ends.")
    if board.pictures.keys() - messages:
        yield gettext("If you land on a picture, say what it shows.")
    if board.question_squares - others - {*board.jumps}:
        yield gettext(_EACH_ASKS)
    if questions & board.labels.keys() and rules.asks_on_squares:
        yield gettext("If you land on a question, say your answer.")
    elif questions and not board.cards and rules.asks:
        yield gettext("The questions come in turn from the page of answers.")
    if questions or any(card.answer for card in board.cards):
        yield gettext("Whoever has the page of answers checks it.")
        if not rules.asks:
            yield gettext("Right or wrong, the game goes on.")


def _question_rules(board: Board) -> dict[str, str]:
    """The templates that say what an answer does, by where or when it is asked for."""
    rule = board.rules.questions
    applies = {
        "squares": board.question_squares,
        "turns": rule == "turns",
        "ladder": rule in ("ladders", "jumps") and board.ladders,
        "snake": rule == "jumps" and board.snakes,
    }
    names = {kind: kind_in_world(kind, board.world) for kind in ("ladder", "snake")}
    return {when: _ASKED[names.get(when, when)] for when in applies if applies[when]}


def _unasked(board: Board, language: Language) -> Iterator[str]:
    """Where a player might expect a question, and gets none."""
    gettext, rules, asking = language.gettext, board.rules, board.question_squares
    if asking & {*board.jumps_in_play.values()}:
        yield gettext("There is no question if a jump brings you there.")
    if asking & {*board.jumps}:
        yield gettext("There is no question where a jump starts.")
    if rules.questions == "turns" and (rules.six_again or AGAIN in board.specials.values()):
        yield gettext("Another go in the same turn needs no new question.")


def _finish(board: Board, language: Language) -> Iterator[str]:
    rules = board.rules
    on = N_("The first to reach FINISH, which is square {square}, wins.")
    past = N_("The first to reach FINISH, which is one step past square {square}, wins.")
    yield language.gettext(past if board.goal > board.squares else on, square=str(board.squares))
    yield language.gettext(_PAST_THE_FINISH[rules.finish])
    if rules.finish in _AFTER_TOO_MANY:
        yield language.gettext(_AFTER_TOO_MANY[rules.finish])
    if rules.plays_on:
        yield language.gettext(_PLAY_ON)
