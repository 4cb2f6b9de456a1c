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
    tokens, turns, rolls = [board.rules.start] * board.players, 0, []
    for roll, chances in zip(played.rolls, played.chances[1:], strict=True):
        square, turns = abs(roll.square), turns + (not roll.again)
        rolls.append(
            {
                "seat": roll.seat,
                "text": _told(roll, tokens[roll.seat], board).worded(page_terms(language)),
                "stops": list(dict.fromkeys([roll.landing or square, square])),
                "chances": chances,
                "minutes": turns * board.seconds_per_turn / 60,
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
        return Message("play_waits")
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
    if roll.square < 0:
        return Message("play_must_wait", play=play)
    return Message("play_goes_on", play=play) if roll.again else play
