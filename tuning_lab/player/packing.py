"""Arrays of numbers, as a film carries them."""

import base64
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

# Single precision has about 7 digits, and a narrower range than double precision.
SMALLEST_SINGLE = 1e-20
LARGEST_SINGLE = 1e30
LARGEST_SIZE_TO_SPREAD = 1000


def packed(array: NDArray[Any]) -> dict[str, object]:
    """An array in base64, which is shorter than its digits and quicker to read."""
    kind = number_kind(array)
    little_endian = array.astype(f"<{kind}")
    return {
        "packed": kind,
        "data": base64.b64encode(little_endian.tobytes()).decode(),
        "columns": array.shape[1] if array.ndim == 2 else 0,
    }


def number_kind(array: NDArray[Any]) -> Literal["u1", "f4", "f8"]:
    """Bytes stay bytes. The rest are in single precision, unless that would blur a curve."""
    if array.dtype == np.uint8:
        return "u1"
    # Unlike nanmin and nanmax, these give no warning when every value is NaN.
    low = np.fmin.reduce(array, axis=None)
    high = np.fmax.reduce(array, axis=None)
    size = max(abs(low), abs(high))
    keeps_its_shape = size < LARGEST_SIZE_TO_SPREAD * (high - low)
    if keeps_its_shape and SMALLEST_SINGLE < size < LARGEST_SINGLE:
        return "f4"
    return "f8"
