"""Durations and thrill under the usual rules, for sixteen boards side by side in float32 lanes.

Any boards will do, but it is quickest where neighbours share most of their jumps, as a search's do.
"""

from snl.markov.siblings._durations import FINEST_PRECISION
from snl.markov.siblings._figures import sibling_figures
from snl.markov.siblings._stepping import steps_in_lanes

__all__ = ["FINEST_PRECISION", "sibling_figures", "steps_in_lanes"]
