"""Small objectives, histories and runs that several tests share."""

from objectives import FUNCTIONS, BlackBox, Real

PEAKS = FUNCTIONS["six-peaks"]
BOWL = FUNCTIONS["bowl"]
VALLEYS = FUNCTIONS["many-valleys"]
SQUARE = [Real("x", 0, 1), Real("y", 0, 1)]


def flat(space):
    return BlackBox(lambda point: 0, space)


def xs(run):
    return [point["x"] for point in run.points]


def at(*positions):
    return [{"x": x} for x in positions]
