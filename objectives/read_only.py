"""Arrays that are shared, or kept as a record, must not change under their readers."""

from typing import Any

from numpy.typing import NDArray


def make_read_only(*arrays: NDArray[Any]) -> None:
    for array in arrays:
        array.setflags(write=False)
