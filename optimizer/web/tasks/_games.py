"""One game from the simulator, roll by roll and in words, so that the page need know no rule."""

from dataclasses import replace
from typing import Any

from optimizer.web.protocol import GameRequest, page_terms
from optimizer.web.tasks._inputs import board_of
from snl.analysis import Analysis
from snl.game import Board
from snl.inputs import limits
from snl.runtime import seed_or_new
from snl.simulation import Roll, replay
from snl.text import Language, Message


def game(request: GameRequest, language: Language) -> dict[str, Any]:
    """Each roll has the squares that its token stops on, and the chances and the clock after it."""
    board = board_of(request.board)
    board = replace(board, players=min(board.players, limits.WEB_WATCHED_PLAYERS))
    played = replay(Analysis(board), seed_or_new(request.seed))
    tokens, seconds, rolls = [board.rules.start] * board.players, 0.0, []
    for roll, chances in zip(played.rolls, played.chances[1:], strict=True):
        square = abs(roll.square)
        seconds += board.seconds_per_turn * (not roll.again)
        seconds += board.seconds_per_question * bool(roll.answer)
        rolls.append(
            {
                "seat": roll.seat,
                "text": _told(roll, tokens[roll.seat], board).worded(page_terms(language)),
                "stops": list(dict.fromkeys([roll.landing or square, square])),
                "chances": chances,
                "minutes": seconds / 60,
            }
        )
        tokens[roll.seat] = square
    winner = next(roll.seat for roll in played.rolls if roll.square == board.goal)
    return {
        "start": board.rules.start,
        "chances": played.chances[0],
        "rolls": rolls,
        "winner": winner,
    }


def _told(roll: Roll, origin: int, board: Board) -> Message:
    square, landing = abs(roll.square), roll.landing
    if roll.total < 0:
        return Message("play_wrong_first" if roll.answer else "play_waits")
    if roll.answer < 0 and board.rules.questions == "squares":
        return Message("play_taken_back", total=roll.total, landing=landing)
    if square == board.goal and landing == square:
        kind = "play_finishes"
    elif not landing:
        kind = "play_stays" if square == origin else "play_sent_back"
    elif landing == square:
        kind = "play_moves"
    elif landing in board.specials:
        kind = "play_follows_sign"
    else:
        kind = "play_climbs" if square > landing else "play_slides"
    play = Message(kind, total=roll.total, landing=landing, square=square)
    if roll.answer:
        play = Message("play_right" if roll.answer > 0 else "play_wrong", play=play)
    if roll.square < 0:
        return Message("play_must_wait", play=play)
    return Message("play_goes_on", play=play) if roll.again else play
