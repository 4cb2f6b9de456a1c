"""Least squares, and models of a board's mean length that are judged on unseen boards."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from snl.runtime import Floats

LEVEL = 0.9  # Of every prediction interval.
_BANDS = 10

Predictor = Callable[[Floats], tuple[Floats, Floats, Floats]]  # The low end, the fit, the high end.


@dataclass(frozen=True)
class Fit:
    """A least-squares line. The robust errors (HC1) allow for residuals that fan out."""

    intercept: float
    slope: float
    r_squared: float
    intercept_error: float
    slope_error: float
    robust_intercept_error: float
    robust_slope_error: float


@dataclass(frozen=True)
class ModelScore:
    """How a model did on boards that it was not fitted to.

    Attributes:
        rmse: The root mean square error, in turns.
        median_error: The median error, as a share of the true mean.
        coverage: The share of boards inside the 90% interval.
        worst_coverage: The same in the worst tenth of the boards, ordered by board mean.
    """

    rmse: float
    median_error: float
    coverage: float
    worst_coverage: float


def fit_line(x: Floats, y: Floats) -> Fit:
    design = np.column_stack([np.ones(len(x)), x])
    inverse = np.linalg.inv(design.T @ design)
    coefficients = inverse @ design.T @ y
    squares, freedom = (y - design @ coefficients) ** 2, len(x) - 2
    plain = inverse * squares.sum() / freedom
    robust = inverse @ (design.T * squares) @ design @ inverse * len(x) / freedom
    errors = np.sqrt([*plain.diagonal(), *robust.diagonal()])
    return Fit(*map(float, [*coefficients, 1 - squares.mean() / y.var(), *errors]))


def _straight_model(x: Floats, y: Floats) -> Predictor:
    """A line with the textbook interval: normal errors of one size."""
    line = fit_line(x, y)
    reach = NormalDist().inv_cdf((1 + LEVEL) / 2) * np.std(y - line.intercept - line.slope * x)

    def predict(at: Floats) -> tuple[Floats, Floats, Floats]:
        fit = line.intercept + line.slope * at
        return fit - reach, fit, fit + reach

    return predict


def _log_model(x: Floats, y: Floats) -> Predictor:
    """The same for the logarithm of the length."""
    logarithms = _straight_model(x, np.log(y))

    def predict(at: Floats) -> tuple[Floats, Floats, Floats]:
        low, fit, high = np.exp(logarithms(at))
        return low, fit, high

    return predict


def _spline_model(x: Floats, y: Floats) -> Predictor:
    """A linear spline for the logarithm, with the residuals' own quantiles in each band of x."""
    knots = np.quantile(x, np.arange(1, _BANDS) / _BANDS)

    def basis(at: Floats) -> Floats:
        return np.column_stack([np.ones(len(at)), at, np.maximum(at[:, None] - knots, 0)])

    coefficients = np.linalg.lstsq(basis(x), np.log(y))[0]
    residuals, bands = np.log(y) - basis(x) @ coefficients, np.searchsorted(knots, x)
    ends = [(1 - LEVEL) / 2, (1 + LEVEL) / 2]
    reach = np.array([np.quantile(residuals[bands == band], ends) for band in range(_BANDS)])

    def predict(at: Floats) -> tuple[Floats, Floats, Floats]:
        fit, (below, above) = basis(at) @ coefficients, reach[np.searchsorted(knots, at)].T
        return np.exp(fit + below), np.exp(fit), np.exp(fit + above)

    return predict


MODELS = {"line": _straight_model, "log": _log_model, "spline": _spline_model}


def score(predict: Predictor, x: Floats, y: Floats) -> ModelScore:
    low, fit, high = predict(x)
    inside = (low <= y) & (y <= high)
    return ModelScore(
        rmse=float(np.sqrt(np.mean((y - fit) ** 2))),
        median_error=float(np.median(np.abs(fit / y - 1))),
        coverage=float(inside.mean()),
        worst_coverage=min(float(b.mean()) for b in np.array_split(inside[x.argsort()], _BANDS)),
    )
