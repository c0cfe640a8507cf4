"""Which traces the legend names."""

from collections.abc import Sequence

from tuning_lab.player.film import Spec

UNLISTED = {"showlegend": False}


def not_in_legend(traces: Sequence[Spec]) -> list[Spec]:
    return [trace | UNLISTED for trace in traces]


def once_in_legend(traces: Sequence[Spec]) -> list[Spec]:
    """Several panels draw the same things; the legend names each once."""
    named: set[str] = set()
    result = []
    for trace in traces:
        if not trace.get("showlegend"):
            result.append(trace)
        elif trace["name"] in named:
            result.append(trace | UNLISTED)
        else:
            named.add(trace["name"])
            result.append(trace)
    return result
