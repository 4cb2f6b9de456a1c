"""What the tables leave out: the quickest win, the seats' chances and the words that are met."""

from optimizer.reports._tables import percent
from snl.analysis import Analysis, squares_by_word
from snl.text import Message, counted, listed, rough, spelled


def facts(analysis: Analysis) -> list[str]:
    length, game, said = analysis.length, analysis.game, []
    if length.min and length.min_rolls:
        rolls = ", ".join(map(str, length.min_rolls[:40])) + ", ..." * (len(length.min_rolls) > 40)
        chance = length.min_probability or 0
        odds = f"1 game in {rough(1 / chance)}" if chance > 1e-300 else "all but impossible"
        said.append(f"The quickest win takes {counted(length.min, 'turn')} ({odds}): roll {rolls}.")
    if length.max:
        said.append(f"No player needs more than {counted(length.max, 'turn')}.")
    if game.win_chance and game.players > 1:
        chances = listed(percent(chance, 1) for chance in game.win_chance)
        said.append(
            f"In order of play, the {spelled(game.players)} players win {chances} of games."
        )
    return [*said, *words_met(analysis)]


def words_met(analysis: Analysis) -> list[Message]:
    board, words = analysis.board, squares_by_word(analysis.board)
    if not words or analysis.words_met is None:
        return []
    kind = "different_words_met" if any(squares[1:] for squares in words) else "words_met"
    if board.pictures:
        kind = "pictures_met" if board.labels.keys() <= board.pictures.keys() else "mixture_met"
    return [Message(kind, met=analysis.words_met, texts=len(words))]
