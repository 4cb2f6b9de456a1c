import numpy as np
import pytest
from scipy import stats

import snl
from snl.simulation import _survey
from snl.simulation._regression import fit_line


@pytest.fixture(scope="module")
def survey():
    return snl.survey(seed=7)


@pytest.mark.parametrize(
    ("finish", "intercept", "slope"), [("exact", 31.5, -2.57), ("over", 26.8, -2.6)]
)
def test_the_published_fits(survey, finish, intercept, slope):
    assert survey.boards == 41_200
    for line in (survey.ols[finish], survey.exact_ols[finish]):
        assert line.intercept == pytest.approx(intercept, abs=1)
        assert line.slope == pytest.approx(slope, abs=0.16)


def test_only_the_splines_interval_holds_everywhere(survey):
    for scores in survey.models.values():
        assert scores["spline"].coverage == pytest.approx(0.9, abs=0.02)
        assert scores["spline"].worst_coverage > 0.85 > scores["line"].worst_coverage
        assert scores["spline"].rmse < scores["log"].rmse < scores["line"].rmse


def test_least_squares_against_scipy():
    rng = np.random.default_rng(0)
    x = rng.random(5_000)
    y = 3 - 2 * x + rng.normal(size=len(x))
    line, peer = fit_line(x, y), stats.linregress(x, y)
    expected = (peer.intercept, peer.slope, peer.rvalue**2, peer.intercept_stderr, peer.stderr)
    assert list(vars(line).values())[:5] == pytest.approx(expected)
    assert line.robust_slope_error == pytest.approx(peer.stderr, rel=0.05)


def test_unwinnable_boards_are_counted_and_never_played(monkeypatch):
    def with_walls(centres, rng, draw=_survey.random_tables):
        tables = draw(centres, rng)
        tables[:3, 1:7] = tables[:3, 7:8] = 1
        return tables

    monkeypatch.setattr(_survey, "random_tables", with_walls)
    assert min(snl.survey(seed=7).unwinnable.values()) >= 3
