import pytest

import optimizer
import snl
from tests.refusals import refused
from tests.style_oracle import game_turns, style_faults


def quick(**options):
    return optimizer.design(**{"seed": 1, "effort": 0.05} | options)


def test_nine_games_in_ten_end_within_the_range_on_a_lively_board():
    result = quick(min_minutes=6, max_minutes=15)
    _, p5, p95 = game_turns(result.board)
    assert (result.met, result.style_met, style_faults(result.board, "lively")) == (True, True, [])
    assert 6 <= p5 / 6 < p95 / 6 <= 15
    assert result.to_dict()["game"]["p5_minutes"] == pytest.approx(p5 / 6)
    assert result.board.design["min_minutes"] == 6


@pytest.mark.parametrize("until", ["winner", "everyone"])
def test_the_least_minutes_are_those_of_the_game_as_it_is_played(until):
    play = {"rules": snl.Rules(until=until), "players": 3, "size": "6x6", "objective": "steady"}
    free = quick(minutes=5, **play).analysis.game.p5_minutes
    result = quick(min_minutes=1.1 * free, **play)
    assert result.met and result.analysis.game.p5_minutes >= 1.1 * free


@pytest.mark.slow
def test_a_range_that_is_too_narrow_gets_advice_that_meets_it(cli):
    asked = "design --min-minutes 8 --max-minutes 12 --seed 1 --effort 0.05 --json"
    missed = cli(asked)
    assert (missed.status, missed.json["met"]) == (1, False)
    assert missed.json["advice"]
    for arguments in missed.json["advice"]:
        assert cli(asked, *arguments).json["met"]


@pytest.mark.parametrize("name", ["minutes", "max_minutes", "all_within"])
def test_a_range_that_is_upside_down(name):
    with refused(match=f"--min-minutes 9 is more than --{name.replace('_', '-')} 8"):
        quick(min_minutes=9, **{name: 8})


@pytest.mark.parametrize(
    ("board", "pace", "told"),
    [("classic", 10, (4, 17)), ("classic", 1, (0.3, 1.8)), ("trivial", 1, (0.8, 1.2))],
)
def test_the_range_as_it_is_told(board, pace, told):
    assert snl.analyze(snl.load(board), seconds_per_turn=pace).game.usual_minutes == told
