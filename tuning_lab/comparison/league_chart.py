"""A table of how often each strategy found the optimum of each function."""

from collections.abc import Mapping, Sequence

from strategies.analysis.shares import Share
from tuning_lab.charts import style, traces
from tuning_lab.charts.layout import BARE_AXIS, Axes, axis, layout
from tuning_lab.charts.limits import cell_limits
from tuning_lab.player.film import Figure, Spec, by_size, by_step

Shares = Mapping[str, Share]  # by strategy id
SHORT = {"grid": "Grid", "random": "Random", "hill-climbing": "Climbing", "bayesian": "Bayesian"}

VERDICT_INDENT = 0.08  # from the table's right edge, in cells
WIDTH_WITH_VERDICTS = 1.75  # in widths of the table
MARGIN = {"l": 8, "r": 0, "t": 8, "b": 4}
PHONE_HEIGHT = 420


def league_figure(
    names: Sequence[str],
    columns: Mapping[str, str],
    shares: Sequence[Sequence[Shares]],
    leading: Sequence[Sequence[Sequence[str]]],
    verdicts: Sequence[Sequence[str]],
) -> Figure:
    """Functions down, strategies across. The last three arguments go by step, then by function.

    `names` are the functions', and `columns` has a heading for each strategy id.
    """
    data = [
        share_cells(list(columns), shares, leading),
        verdict_labels(verdicts, rows=len(names), columns=len(columns)),
    ]
    axes = Axes(x=strategy_axis(list(columns.values())), y=function_axis(names))
    return Figure(data, layout([axes], margin=MARGIN, showlegend=False), phone_height=PHONE_HEIGHT)


def share_cells(
    ids: Sequence[str],
    shares: Sequence[Sequence[Shares]],
    leading: Sequence[Sequence[Sequence[str]]],
) -> Spec:
    strengths = []
    texts = []
    for rows, ahead_by_row in zip(shares, leading, strict=True):
        strengths.append([row_strengths(ids, row) for row in rows])
        pairs = zip(rows, ahead_by_row, strict=True)
        texts.append([row_texts(ids, row, ahead) for row, ahead in pairs])
    return traces.shaded_cells(by_step(strengths)) | {
        "text": by_step(texts),
        "texttemplate": "%{text}",
        "textfont": {"size": style.FONT, "color": style.INK},
    }


def row_strengths(ids: Sequence[str], row: Shares) -> list[float]:
    return [row[strategy_id].value for strategy_id in ids]


def row_texts(ids: Sequence[str], row: Shares, ahead: Sequence[str]) -> list[str]:
    """Percentages, with a star for a lone winner or an equals sign for each in a tie."""
    badge = "=" if len(ahead) > 1 else "★"
    texts = []
    for strategy_id in ids:
        percent = f"{row[strategy_id].value:.0%}"
        texts.append(f"<b>{percent} {badge}</b>" if strategy_id in ahead else percent)
    return texts


def verdict_labels(verdicts: Sequence[Sequence[str]], *, rows: int, columns: int) -> Spec:
    """A few words beside each row. A phone has no room for them."""
    _, right_edge = cell_limits(columns)
    return traces.labels(
        [right_edge + VERDICT_INDENT] * rows,
        list(range(rows)),
        text=by_step(verdicts),
        textposition="middle right",
        cliponaxis=False,
        visible=by_size(phone=False, laptop=True),
    )


def strategy_axis(headings: Sequence[str]) -> Spec:
    left, right = cell_limits(len(headings))
    limits = by_size(phone=(left, right), laptop=(left, WIDTH_WITH_VERDICTS * len(headings)))
    ticks = list(range(len(headings)))
    return axis(limits, tickvals=ticks, ticktext=headings, side="top", tickangle=0) | BARE_AXIS


def function_axis(names: Sequence[str]) -> Spec:
    first, last = cell_limits(len(names))
    downward = (last, first)
    return axis(downward, tickvals=list(range(len(names))), ticktext=names) | BARE_AXIS
