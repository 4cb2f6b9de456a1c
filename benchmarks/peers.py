"""The plain numpy and scipy ways to do the work, for one d6 and an exact finish."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse.linalg import splu

Array = NDArray[Any]


def random_tables(boards: int, goal: int, jumps: int) -> Array:
    """Starts and ends are all different, and drawn evenly from the squares before the goal."""
    rng = np.random.default_rng(0)
    squares = 1 + rng.random((boards, goal - 1)).argsort(axis=1)
    tables = np.tile(np.arange(goal + 1), (boards, 1))
    np.put_along_axis(tables, squares[:, :jumps], squares[:, jumps : 2 * jumps], axis=1)
    return tables


@cache
def _rolls(goal: int) -> tuple[Array, Array, Array]:
    origin = np.repeat(np.arange(goal), 6)
    landing = origin + np.tile(np.arange(1, 7), goal)
    return origin, np.minimum(landing, goal), landing <= goal


def _moves(table: Array) -> tuple[Array, Array]:
    origin, landing, fits = _rolls(len(table) - 1)
    return origin, np.where(fits, table[landing], origin)


def _matrix(table: Array) -> Array:
    """One turn, without the goal."""
    goal, (origin, to) = len(table) - 1, _moves(table)
    counts = np.bincount(to * goal + origin, minlength=goal * (goal + 1))
    return (counts[: goal * goal] / 6).reshape(goal, goal).T  # In LAPACK's order, to save a copy.


def dense_moments(table: Array) -> tuple[float, float]:
    system = -_matrix(table)
    system[np.diag_indices(len(system))] += 1
    factors = linalg.lu_factor(system, overwrite_a=True, check_finite=False)
    mean = linalg.lu_solve(factors, np.ones(len(system)), check_finite=False)
    second = linalg.lu_solve(factors, 2 * mean - 1, check_finite=False)
    return mean[0], second[0] - mean[0] ** 2


def sparse_moments(table: Array) -> tuple[float, float]:
    goal, (origin, to) = len(table) - 1, _moves(table)
    inner, diagonal = to < goal, np.arange(goal)
    values = np.append(np.full(inner.sum(), -1 / 6), np.ones(goal))
    places = np.append(origin[inner], diagonal), np.append(to[inner], diagonal)
    factors = splu(sparse.csc_array((values, places)))
    mean = factors.solve(np.ones(goal))
    return mean[0], factors.solve(2 * mean - 1)[0] - mean[0] ** 2


def _history(matrix: Array, first: Array, negligible: float) -> Array:
    rows = [first]
    while rows[-1].sum() > negligible and len(rows) < 20_000:
        rows.append(rows[-1] @ matrix)
    return np.array(rows)


def game_for_two(table: Array) -> tuple[float, float]:
    """The minutes of a game at 10 seconds a turn, and its 95th percentile over its mean."""
    left = _history(_matrix(table), np.eye(1, len(table) - 1)[0], 1e-4).sum(axis=1)
    going = np.column_stack([left[:-1] ** 2, left[:-1] * left[1:]]).ravel()
    return going.sum() / 6, np.argmax(going <= 0.05) / going.sum()


def thrill(table: Array) -> float:
    """Cut off where it is about as accurate as the product's estimate."""
    goal, matrix = len(table) - 1, _matrix(table)
    where, needs = _history(matrix, np.eye(1, goal)[0], 0.03), [np.ones(goal)]
    for _ in where:
        needs.append(matrix @ needs[-1])
    at_least, odds = np.array(needs), np.zeros((goal, goal + 1))
    odds[:, :goal] = (at_least[:-1] - at_least[1:]).T @ at_least[:-1]
    visits = where[:-1].T @ (where[:-1] + where[1:])
    origin, landing, fits = _rolls(goal)
    jumps = fits & (table[landing] != landing)
    a, c = origin[jumps], table[landing[jumps]]
    return float(100 / 6 * (visits[a] * np.abs(1 - odds.T[c] - odds[a, :goal])).sum())


def simulate(table: Array, games: int) -> int:
    """Play all games side by side, dropping those that finish. Returns the number of rolls."""
    goal, rng, rolls = len(table) - 1, np.random.default_rng(0), 0
    leads = _moves(table)[1].astype(np.int32)
    squares = np.zeros(games, np.int32)
    while len(squares):
        rolls += len(squares)
        squares = leads.take(6 * squares + rng.integers(6, size=len(squares), dtype=np.int32))
        squares = squares[squares != goal]
    return rolls
