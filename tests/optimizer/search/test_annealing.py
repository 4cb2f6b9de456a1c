import numpy as np
import pytest

from optimizer.search._annealing import _CostModel
from optimizer.search._evaluation import Evaluation


@pytest.mark.parametrize("miss", [0.0, 1.0], ids=["all meet the target", "none does"])
def test_the_penalty_survives_thousands_of_one_sided_epochs(miss):
    boards, costs = Evaluation(*np.full((3, 16), miss)), _CostModel(1.0, 100.0, 0.02)
    for _ in range(5_000):
        costs = costs.adapted(boards, np.ones(1), 0.2)
    assert 0 < costs.penalty < np.inf
