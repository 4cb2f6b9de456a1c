"""Long sums go in pieces, and large boards take other paths. Neither may change a figure."""

import random
import tracemalloc

import numba
import numpy as np
import pytest

import snl
from snl.analysis import _analysis, _encounters
from snl.markov import _distribution, _solver, _turns, sources
from snl.runtime import _progress, watching
from tests import oracles

TANGLED = snl.Board(
    40,
    {3: 14, 9: 28},
    {16: 5, 38: 8, 14: 11},
    specials={7: "miss", 12: "again", 20: "again"},
    labels={5: "five", 11: "eleven"},
    rules=snl.Rules(three_sixes="cancel", chain=True),
)


def long_jumps(squares, **rules):
    places = iter(random.Random(1).sample(range(2, squares), squares // 2))
    blank = snl.Board(squares, rules=snl.Rules(**rules))
    return blank.with_jumps(zip(places, places, strict=True))


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_every_long_sum_reports_between_its_pieces_and_gives_the_same_figures(monkeypatch):
    whole, heard = snl.analyze(TANGLED, after=30).to_dict(), []
    monkeypatch.setattr(_progress, "_WORK", 1)
    monkeypatch.setattr(_encounters, "thread_count", lambda _: 1)
    with watching(lambda doing, share: heard.append((doing.kind, share))):
        analysis = snl.analyze(TANGLED, after=30)
        pieced = analysis.to_dict()
    assert {kind for kind, share in heard if 0 < share < 1} == {
        *("joining_rolls", "solving", "stepping", "counting_landings"),
        *("weighing_swings", "removing_jumps", "meeting_labels"),
    }
    for figure in ("thrill", "drama", "after"):  # These add up in another order.
        assert pieced.pop(figure) == pytest.approx(whole.pop(figure), rel=1e-12)
    assert pieced == whole
    moments = analysis.length.mean, analysis.length.variance
    assert moments == pytest.approx(oracles.dense_moments(TANGLED), rel=1e-9)


@pytest.mark.parametrize("rules", [{"three_sixes": "cancel"}, {"dice": "d99", "finish": "bounce"}])
def test_many_long_jumps_are_solved_by_panels_in_factors_that_grow(rules):
    solved = snl.analyze(long_jumps(1_000, **rules)).solved
    chain, factors = solved.chain, solved.solution.factors
    moves = np.zeros((1_001, 1_001))
    moves[sources(chain), chain.to] = chain.chance
    visits = np.linalg.inv(np.eye(1_000) - moves[:-1, :-1])
    assert solved.turns_left[:-1] == pytest.approx(visits.sum(axis=1), rel=1e-9)
    assert solved.visits[:-1] == pytest.approx(visits[0], rel=1e-8, abs=1e-12)
    assert len(factors.value) > 128 * 1_001
    assert factors.bounds[:-1, 3].max() > 50  # Neighbours share their drops.
    # The last panel holds the lowest rows, with the weight of each higher state folded in.
    top, (first, last) = 999 % _solver._PANEL, factors.bounds[0, :2]
    above, weights = factors.state[first:last].astype(int), factors.value[first:last]
    lane = factors.panel.reshape(-1, _solver._PANEL)[:, top]
    assert (above > top).any() and (lane[above] == weights)[above > top].all()


def test_a_chain_rests_in_the_middle_of_a_long_turn(monkeypatch):
    board, shares = snl.Board(20, specials={5: "again"}, rules=snl.Rules(six_again=True)), []
    monkeypatch.setattr(_progress, "_WORK", 1)
    with watching(lambda _, share: shares.append(share)):
        matrix = snl.analyze(board).transition_matrix()
    assert shares.count(0) > 10
    assert matrix == pytest.approx(oracles.matrices(board)[0], abs=1e-15)


@pytest.mark.parametrize("kernel", [_turns._build, _solver._moments], ids=["build", "solve"])
def test_a_kernel_returns_no_named_tuple_since_ctrl_c_would_crash_it(kernel, classic):
    assert snl.analyze(classic).winnable
    (returned,) = {signature.return_type for signature in kernel.nopython_signatures}
    assert not isinstance(returned, numba.types.BaseNamedTuple)


def test_removing_a_link_of_a_chain_leaves_tokens_on_its_start():
    board = snl.Board(30, {2: 9, 9: 20, 4: 9}, {20: 12, 25: 2}, rules=snl.Rules(chain=True))
    mean, _ = oracles.dense_moments(board)
    for jump in snl.analyze(board).jumps:
        without = board.with_jumps(board.jumps.items() - {(jump.start, jump.end)})
        assert jump.removal == pytest.approx(oracles.dense_moments(without)[0] - mean, abs=1e-9)


def test_what_needs_many_chains_is_left_out_where_each_is_dear(monkeypatch):
    monkeypatch.setattr(_encounters, "_MOST_ROLLS", snl.analyze(TANGLED).solved.chain.work)
    analysis = snl.analyze(TANGLED)
    (note,) = (note for note in analysis.notes if note.kind == "too_costly")
    assert "the words met" in note and "what removing each jump does" in note
    assert analysis.labels_met is None and {jump.removal for jump in analysis.jumps} == {None}


def test_a_few_very_long_games_do_not_hide_behind_a_short_mean(monkeypatch):
    # All but one game in a million take a ladder to the goal. The rest crawl from square 2.
    board = snl.Board(40, {1: 40}, {30: 2}, rules=snl.Rules(dice="1:1000000,2:1"))
    analysis = snl.analyze(board)
    most = 100 * analysis.length.mean
    monkeypatch.setattr(_analysis, "_MOST_STEPPING", most * len(analysis.solved.chain.to))
    with pytest.raises(snl.InputError) as caught:
        analysis.positions(1_000_000)
    assert caught.value.kind == "too_many_steps"


def test_the_extremes_take_little_memory_beside_the_chain():
    analysis = snl.analyze(snl.Board(1_000, rules=snl.Rules(dice="d100", three_sixes="restart")))
    solved = analysis.solved
    assert solved.distribution
    assert peak_bytes(lambda: analysis.length) < 60 * len(solved.chain.to)
    assert (analysis.length.min, analysis.length.max) == (4, None)


def test_the_moments_of_a_long_game_of_many_players_take_little_memory(monkeypatch):
    spread = snl.analyze(snl.Board(rules=snl.Rules(dice="0:30,1:1"))).solved.distribution
    turns, found = np.arange(100 * len(spread.survival)), []
    monkeypatch.setattr(_distribution, "_TURNS_AT_ONCE", 1_000)
    assert peak_bytes(lambda: found.extend(spread.central_moments(100))) < turns.nbytes
    chance = -np.diff(spread.game_beyond(turns, 100), prepend=1)
    mean = spread.game(100)[0]
    assert found == pytest.approx([mean, *(chance @ (turns - mean) ** n for n in (2, 4))])
