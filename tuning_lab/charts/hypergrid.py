"""Every combination of a few lists, as a table that fills in."""

from collections.abc import Sequence
from itertools import product
from math import prod

from objectives.space import Ordinal, Point
from objectives.wording import number
from strategies import Run
from tuning_lab.charts import style
from tuning_lab.charts.points import hover_texts, value_spread
from tuning_lab.player.film import NOTHING, Figure, Spec, by_size, by_step, growing


def place(dimensions: Sequence[Ordinal], point: Point) -> int:
    index = 0
    for each in dimensions:
        index = index * each.size + each.values.index(point[each.name])
    return index


def side(dimensions: Sequence[Ordinal], between: str, direction: int, **look: object) -> Spec:
    rows = list(product(*([d.show(value) for value in d.values] for d in dimensions)))
    names = [each.name for each in dimensions]
    full = [between.join(map(" ".join, zip(names, row, strict=True))) for row in rows]
    labels = by_size([between.join(row) for row in rows], full)  # a phone names them only once
    ticks = {"tickvals": list(range(len(rows))), "ticktext": labels, "ticks": ""}
    limits, title = (-0.5, len(rows) - 0.5)[::direction], by_size(", ".join(names), "")
    return style.axis(
        title, limits, showgrid=False, showline=False, fixedrange=True, **ticks, **look
    )


def outline(name: str, cells: Sequence[tuple[int, int] | None], color: object, dash: str) -> Spec:
    corners = [(-0.48, -0.45), (0.48, -0.45), (0.48, 0.45), (-0.48, 0.45), (-0.48, -0.45)]
    x, y = (
        by_step(
            [[cell[i] + corner[i] for corner in corners] if cell else NOTHING for cell in cells]
        )
        for i in (0, 1)
    )
    return style.line(name, x, y, color, dash=dash)


def hypergrid_figure(run: Run, value_name: str) -> Figure:
    lists, steps = [each for each in run.objective.space if isinstance(each, Ordinal)], len(run)
    sizes = [each.size for each in lists]
    # Wide cells want about twice as many rows as columns.
    cut = min(range(1, len(lists) + 1), key=lambda k: abs(prod(sizes[:k]) - 1.7 * prod(sizes[k:])))
    down, across = lists[:cut], lists[cut:]
    rows, columns = prod(sizes[:cut]), prod(sizes[cut:])
    cells = [(place(across, point), place(down, point)) for point in run.points]
    scores = [e.value for e in run.evaluations if not e.failure] or [0, 1]
    low, high, spread = min(scores), max(scores), value_spread(run)

    def strengths(step: int) -> list[list[float]]:
        """0 for a cell without a score, then from faint for the worst to strong for the best."""
        z = [[0.0] * columns for _ in range(rows)]
        for (column, row), e in zip(cells[:step], run.evaluations, strict=False):
            gap = e.value - low if run.objective.sign < 0 else high - e.value
            z[row][column] = 0 if e.failure else round(0.2 + 0.8 * gap / (spread or 1), 2)
        return z

    table = style.shaded_cells(by_step([strengths(step) for step in range(steps + 1)]))
    words = ["failed" if e.failure else number(e.value, digits=4) for e in run.evaluations]
    x, y, text, hover = (
        growing(column, range(steps + 1))
        for column in ([c[0] for c in cells], [c[1] for c in cells], words, hover_texts(run))
    )
    font = {"size": style.FONT if rows > 6 or columns > 4 else by_size(13, 20, 26)}
    labels = style.trace("", x, y, mode="text", text=text, textfont=font, hovertext=hover)
    best = [None if i is None else cells[i] for i in run.best_indices]
    data = [
        table,
        labels | {"hoverinfo": "text"},
        outline("Next", [*cells, None], style.NEXT, "dot"),
        outline(f"Best {value_name} so far", best, style.INK, "solid"),
    ]
    axes = side(across, "<br>", 1, tickangle=0 if columns < 9 else 90), side(down, ", ", -1)
    return Figure(data, style.layout(axes), 160 + 44 * min(rows, 12))
