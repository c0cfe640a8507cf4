"""Colors, sizes and the panel grid that all figures share."""

from collections.abc import Sequence
from typing import Any

from tuning_lab.player.film import NOTHING, Spec, by_size, by_theme

INK = by_theme("#1b1f27", "#f2f4f8")
PAPER = by_theme("#ffffff", "#0e1117")
FAINT = by_theme("#e6e8ee", "#262b36")
TRUTH = by_theme("#6b7280", "#a3aab8")
MEAN = by_theme("#0b62c4", "#62b0ff")
BAND = by_theme("rgba(11,98,196,0.15)", "rgba(98,176,255,0.2)")
SAMPLE = by_theme("rgba(11,98,196,0.45)", "rgba(98,176,255,0.5)")
ACQUISITION = by_theme("#c85200", "#ffa04d")
NEXT = by_theme("#c4116b", "#ff6fb5")
GOOD = by_theme("#00805c", "#3ddba8")
BASIN = by_theme("rgba(0,158,115,0.18)", "rgba(61,219,168,0.2)")
HALO = by_theme(*(", ".join([f"0 0 4px {paper}"] * 4) for paper in PAPER.values))
CLEAR = "rgba(0,0,0,0)"

FONT = by_size(12, 16, 22)
DOT = by_size(10, 14, 19)
SMALL_DOT = by_size(7, 10, 14)
RING = by_size(20, 27, 36)
THICK = by_size(2.5, 3.5, 5)

# After Okabe and Ito's color-blind-safe set. The dash is the second cue.
STRATEGY_LINES = {
    "grid": (by_theme("#a86f00", "#f0b429"), "dash"),
    "random": (GOOD, "dot"),
    "hill-climbing": (by_theme("#b0508c", "#e598c8"), "dashdot"),
    "bayesian": (MEAN, "solid"),
    "tpe": (by_theme("#c43c00", "#ff7a45"), "longdash"),
}


def strategy_line(strategy_id: str) -> Spec:
    color, dash = STRATEGY_LINES.get(strategy_id, (INK, "solid"))
    return {"color": color, "dash": dash, "width": THICK}


def trace(name: str, x: Any, y: Any, panel: int = 1, **style: Any) -> Spec:
    """A scatter trace. It is in the legend if it has a name."""
    suffix = str(panel) if panel > 1 else ""
    where = {"xaxis": f"x{suffix}", "yaxis": f"y{suffix}", "x": x, "y": y}
    return {
        "type": "scatter",
        "name": name,
        "showlegend": bool(name),
        "legendgroup": name,
        **where,
        **style,
    }


def line(
    name: str, x: Any, y: Any, color: Any, panel: int = 1, dash: str = "solid", width: Any = THICK
) -> Spec:
    # Simplifying a line would depend on how the step was reached.
    stroke = {"color": color, "dash": dash, "width": width, "simplify": False}
    return trace(name, x, y, panel, mode="lines", line=stroke, hoverinfo="skip")


def band(name: str, x: Any, lower: Any, upper: Any, color: Any, panel: int = 1) -> list[Spec]:
    edge = line(name, x, upper, CLEAR, panel, width=0) | {"fill": "tonexty", "fillcolor": color}
    return [line("", x, lower, CLEAR, panel, width=0), edge]


def marks(
    name: str, x: Any, y: Any, symbol: Any, color: Any, size: Any = DOT, panel: int = 1
) -> Spec:
    outline = {"color": color, "width": 2.5}
    marker = {"symbol": symbol, "color": color, "size": size, "line": outline}
    return trace(name, x, y, panel, mode="markers", marker=marker, hoverinfo="skip")


def shaded_cells(z: Any) -> Spec:
    """A table's cells, with strengths from 0 to 1 on all of which text can be read."""
    colors = by_theme([[0, "#f2f4f8"], [1, "#7db8f5"]], [[0, "#1c212c"], [1, "#0b62c4"]])
    return {
        "type": "heatmap", "z": z, "zmin": 0, "zmax": 1, "colorscale": colors,
        "xgap": 3, "ygap": 3, "showscale": False, "hoverinfo": "skip",
    }  # fmt: skip


def once_in_legend(traces: Sequence[Spec]) -> list[Spec]:
    """Several panels draw the same things; the legend names each once."""
    first = {each["name"]: each for each in reversed(traces) if each.get("showlegend")}
    return [
        each | {"showlegend": first[each["name"]] is each} if each.get("showlegend") else each
        for each in traces
    ]


def iteration_colors(last: int) -> Spec:
    return {"colorscale": "Viridis", "cmin": 1, "cmax": max(last, 2)}


def color_bar(title: str, **style: Any) -> Spec:
    return {
        "title": {"text": title, "side": "right", "font": {"size": FONT}},
        "thickness": by_size(8, 14), "xpad": by_size(2, 10), "outlinewidth": 0, "x": 1, **style,
    }  # fmt: skip


def iteration_bar(last: int, **place: Any) -> Spec:
    """On a trace of its own, so that the bar is there before the first point is."""
    ticks = sorted({1, *(round(last * share) or 1 for share in (1 / 3, 2 / 3, 1))})
    bar = color_bar("Iteration", tickvals=ticks, **place)
    marker = {**iteration_colors(last), "color": [1], "showscale": True, "colorbar": bar}
    return trace("", NOTHING, NOTHING, mode="markers", marker=marker, hoverinfo="skip")


def axis(title: Any = "", limits: Any = None, **style: Any) -> Spec:
    return {
        "title": {"text": title, "font": {"size": FONT}, "standoff": 6},
        **({} if limits is None else {"range": limits}),
        "gridcolor": FAINT, "zeroline": False, "showline": True, "linecolor": TRUTH,
        "exponentformat": "e", "minexponent": 5, "separatethousands": True,
        **style,
    }  # fmt: skip


def layout(*panels: tuple[Spec, Spec], **style: Any) -> Spec:
    """A layout with one (x axis, y axis) pair for each panel."""
    axes = {}
    for panel, (x, y) in enumerate(panels, start=1):
        suffix = str(panel) if panel > 1 else ""
        axes[f"xaxis{suffix}"] = {"anchor": f"y{suffix}", "automargin": True, **x}
        axes[f"yaxis{suffix}"] = {"anchor": f"x{suffix}", "automargin": True, **y}
    legend = {"orientation": "h", "x": 0, "y": 1, "yref": "container", "yanchor": "top"}
    # In groups, entries flow like words. Otherwise each is as wide as the widest.
    legend |= {"traceorder": "grouped", "tracegroupgap": 0, "itemdoubleclick": False}
    return {
        **axes,
        "font": {"size": FONT, "color": INK, "family": '"Source Sans", system-ui, sans-serif'},
        "paper_bgcolor": PAPER, "plot_bgcolor": PAPER,
        "margin": {"l": by_size(36, 62, 84), "r": 8, "t": 8, "b": by_size(36, 46, 62)},
        "legend": {**legend, "font": {"size": by_size(12, 15, 20)}},
        "hovermode": "closest", "hoverlabel": {"font": {"size": FONT}},
        "dragmode": by_size(False, "zoom"),  # on a phone, a drag scrolls the page
        **style,
    }  # fmt: skip


def cells(
    rows: Sequence[int], gaps: Sequence[float], gap_y: float, top: float, left: float = 0
) -> list[Spec]:
    """The x and y domains of panels laid out in rows of the given lengths."""
    height = (top - gap_y * (len(rows) - 1)) / len(rows)
    places = []
    for row, (length, gap) in enumerate(zip(rows, gaps, strict=True)):
        width, upper = (1 - left - gap * (length - 1)) / length, top - row * (height + gap_y)
        for x in (left + column * (width + gap) for column in range(length)):
            places.append({"x": [x, min(x + width, 1)], "y": [max(upper - height, 0), upper]})
    return places


def arranged(
    panels: Sequence[tuple[Spec, Spec]],
    titles: Sequence[Any],
    wide: Sequence[Spec],
    phone: Sequence[Spec],
) -> Spec:
    """A layout of titled panels, placed one way on a wide screen and another on a phone."""
    placed, headings = [], []
    for i, ((x, y), title) in enumerate(zip(panels, titles, strict=True)):
        domains = {key: {"domain": by_size(phone[i][key], wide[i][key])} for key in "xy"}
        placed.append((x | domains["x"], y | domains["y"]))
        suffix = str(i + 1) if i else ""
        headings.append(
            {
                "text": title, "showarrow": False, "x": 0.5, "y": 1, "yanchor": "bottom",
                "xref": f"x{suffix} domain", "yref": f"y{suffix} domain",
                "font": {"size": by_size(12, 15, 21), "weight": 600},
            }
        )  # fmt: skip
    return layout(*placed, annotations=headings)
