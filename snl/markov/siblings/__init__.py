"""Durations and thrill for sixteen boards side by side, in float32 lanes.

Any boards will do, but it is only quick where neighbours share most of their jumps, as a search's
do. The usual rules step by `_window`, and house rules by `_sparse`. Neither plays a square that
misses a turn or rolls again.
"""

from snl.markov.siblings._durations import FINEST_PRECISION
from snl.markov.siblings._figures import sibling_figures, steps_in_lanes

__all__ = ["FINEST_PRECISION", "sibling_figures", "steps_in_lanes"]
