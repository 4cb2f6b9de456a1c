import numpy as np
import pytest

import snl
from snl.simulation._simulator import play
from snl.simulation._validation import compare
from tests import oracles
from tests.known import BOARDS, gauntlet


@pytest.mark.slow
def test_solver_and_simulator_agree_under_every_combination_of_rules():
    rng, played, failed = np.random.default_rng(5), 0, []
    for number, rules in enumerate(oracles.all_rules()):
        squares, jumps, specials = rng.integers((10, 0, 0), (50, 9, 6)).tolist()
        board = oracles.random_board(rng, squares, jumps, rules, specials)
        if snl.analyze(board).length.mean < 200:
            simulation = snl.simulate(board, games=10_000, seed=number, players=1 + number % 4)
            failed += [(board, check) for check in simulation.checks if not check.agrees]
            played += 1
    assert played > 250
    assert not failed


@pytest.mark.parametrize("other", ["specific", "althoen"])
def test_the_verdict_fails_on_another_boards_games(classic, other):
    alone, together = (play(BOARDS[other], players, 200_000, 1, 2) for players in (1, 2))
    simulation = compare(alone.turns, together, snl.analyze(classic), 1)
    assert not simulation.validation.agrees
    assert not simulation.agrees


def test_every_check_can_fail(classic):
    alone, together = (play(snl.Board(30), players, 50_000, 1, 2) for players in (1, 2))
    assert not any(
        check.agrees for check in compare(alone.turns, together, snl.analyze(classic), 1).checks
    )


@pytest.mark.slow
def test_standard_errors_match_the_scatter_between_seeds(classic):
    runs = [snl.simulate(classic, games=2_000, seed=seed).checks[:2] for seed in range(150)]
    for checks in zip(*runs, strict=True):
        scatter = np.std([check.simulated for check in checks])
        assert scatter == pytest.approx(checks[0].standard_error, rel=0.2)


def test_a_seed_fixes_the_games_on_any_number_of_threads(classic):
    one, three, other = (
        snl.simulate(classic, games=9_000, seed=seed, threads=threads)
        for seed, threads in ((1, 1), (1, 3), (2, 1))
    )
    assert one.to_dict() == three.to_dict()
    assert one.length != other.length


@pytest.mark.parametrize(
    ("board", "games", "message"),
    [
        (BOARDS["wall"], 10, "unwinnable"),
        (gauntlet(15), 10, "cannot be simulated"),
        (gauntlet(6), 200_000, "at most 44,6"),
        (BOARDS["classic"], 10**7 + 1, "10,000,000"),
    ],
)
def test_refusals(board, games, message):
    with pytest.raises(snl.InputError, match=message):
        snl.simulate(board, games=games)
