"""A grid's layout, in words."""

from objectives import Real, Space
from objectives.wording import number


def describe_layout(space: Space, levels: list[int]) -> str:
    axis = space[0]
    gaps = levels[0] - 1
    if len(space) > 1 or not isinstance(axis, Real) or gaps == 0:
        sizes = " × ".join(str(size) for size in levels)
        return f"The largest evenly divided grid within the budget is {sizes}."
    if axis.log:
        factor = (axis.high / axis.low) ** (1 / gaps)
        return f"Each is {number(factor, digits=3)} times the last."
    step = (axis.high - axis.low) / gaps
    return f"The budget gives a fixed step of {number(step, digits=3)}."
