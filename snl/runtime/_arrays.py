"""The kinds of array that kernels read."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Reals = NDArray[Any]  # Of float32 or float64.
