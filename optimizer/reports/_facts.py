"""What the tables leave out: the quickest win, the seats' chances and the lesson."""

from collections.abc import Sequence

from optimizer.reports._numbers import percent, roughly
from snl.analysis import Analysis, listed_questions, played_orders, squares_by_word
from snl.descriptions import with_commas
from snl.text import ENGLISH, Language, Message, shown

_MOST_ROLLS, _MOST_ORDERS = 40, 6  # That are listed.


def facts(analysis: Analysis, language: Language = ENGLISH) -> list[str]:
    length, game, said = analysis.length, analysis.game, []
    if length.min and length.min_rolls:
        said.append(
            # Translators: {odds} is such as "1 game in 640", and {rolls} is "4, 6, 6, 2".
            language.ngettext(
                "The quickest win takes {count} turn ({odds}): roll {rolls}.",
                "The quickest win takes {count} turns ({odds}): roll {rolls}.",
                length.min,
                odds=_odds(length.min_probability or 0, language),
                rolls=_rolls(length.min_rolls, language),
            )
        )
    if length.max:
        said.append(
            language.ngettext(
                "No player needs more than {count} turn.",
                "No player needs more than {count} turns.",
                length.max,
            )
        )
    if game.win_chance and game.players > 1:
        said.append(
            # Translators: {players} is a number from 2 up, and {chances} is "50.8% and 49.2%".
            language.gettext(
                "In order of play, the {players} players win {chances} of games.",
                players=language.spelled(game.players),
                chances=language.listed(percent(share, 1, language) for share in game.win_chance),
            )
        )
    return [*said, *about_lesson(analysis)]


def _odds(chance: float, language: Language) -> str:
    if chance > 1e-300:
        return language.gettext("1 game in {games}", games=roughly(1 / chance, language))
    return language.gettext("all but impossible")


def _rolls(rolls: Sequence[int], language: Language) -> str:
    shown = [*map(str, rolls[:_MOST_ROLLS]), *["..."] * (len(rolls) > _MOST_ROLLS)]
    return with_commas(shown, language)


def about_backfires(analysis: Analysis, language: Language = ENGLISH) -> list[str]:
    """What the table of jumps means by that word, if it has it."""
    meaning = language.gettext(
        "A jump backfires if it leads forward but makes the game longer, or leads back but makes "
        "it shorter."
    )
    return [meaning] * any(jump.backfires for jump in analysis.jumps)


def about_lesson(analysis: Analysis) -> list[Message]:
    """Its questions or else the words that are met, and the orders that are played."""
    board, orders = analysis.board, played_orders(analysis.board)
    named = [
        Message("order_on", text=shown(board.labels[square]), square=square)
        for square in orders[:_MOST_ORDERS]
    ]
    named += [Message("more")] * (len(orders) > len(named))
    said = about_questions(analysis) or _words_met(analysis)
    return [*said, Message("orders_played", orders=named)] if orders else said


def about_questions(analysis: Analysis) -> list[Message]:
    board, asked = analysis.board, analysis.game.questions
    if not board.rules.asks or asked is None:
        return []
    if not asked:
        return [Message("no_questions")]
    each, seconds = asked / board.players, board.seconds_per_question
    seconds = int(seconds) if seconds.is_integer() else seconds
    said = [Message("questions_asked", asked=asked, each=each, seconds=seconds)]
    if (listed := listed_questions(board)) > 1 and (seen := analysis.different_questions):
        said.append(Message("questions_seen", seen=seen, listed=listed))
    return said


def _words_met(analysis: Analysis) -> list[Message]:
    board, words = analysis.board, squares_by_word(analysis.board)
    if not words or analysis.words_met is None:
        return []
    kind = "different_words_met" if any(squares[1:] for squares in words) else "words_met"
    pictured = [squares[0] in board.pictures for squares in words]
    if any(pictured):
        kind = "pictures_met" if all(pictured) else "mixture_met"
    return [Message(kind, met=analysis.words_met, texts=len(words))]
