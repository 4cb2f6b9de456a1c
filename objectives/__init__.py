"""What makes a board good: a `Target` to meet, and an `Objective` that scores a `Batch`.

The names that are not in `__all__` are for `optimizer`.
"""

from objectives._batch import Batch
from objectives._fairness import LEAST_P5_SHARE as LEAST_P5_SHARE
from objectives._fairness import backfire_miss as backfire_miss
from objectives._fairness import backfiring as backfiring
from objectives._fairness import p5_share as p5_share
from objectives._fairness import short_cut_miss as short_cut_miss
from objectives._named import objective_of as objective_of
from objectives._named import objective_option as objective_option
from objectives._objective import Objective
from objectives._steady import Steady
from objectives._target import MARGIN as MARGIN
from objectives._target import PACE_TURNS_A_MINUTE as PACE_TURNS_A_MINUTE
from objectives._target import Gap as Gap
from objectives._target import Pace as Pace
from objectives._target import Target
from objectives._target import take_target as take_target
from objectives._thrill import Thrill
from objectives._thrill import exact_tail as exact_tail
from objectives._thrill import tail_excess as tail_excess

__all__ = ["Batch", "Objective", "Steady", "Target", "Thrill"]
