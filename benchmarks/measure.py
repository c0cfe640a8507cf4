"""What every benchmark reports, and how it times."""

import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.serving import ROOT, served


class Row(NamedTuple):
    what: str
    ours: float
    theirs: float
    unit: str
    target: float | None = None  # the most that ours ÷ theirs may be

    def __str__(self):
        ratio = self.ours / self.theirs
        target = ""
        if self.target:
            target = f"≤ {self.target:g}" + ("" if ratio <= self.target else ", **missed**")
        ours, theirs = (f"{float(f'{v:.3g}'):,g} {self.unit}".strip() for v in self[1:3])
        return f"| {self.what} | {ours} | {theirs} | {ratio:.2g} | {target} |"


def timed(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def cpu_ms(work, seeds):
    """The median over seeds, after one run to warm up."""
    work(10**6)
    return 1000 * median(timed(lambda s=seed: work(s), time.process_time) for seed in seeds)


def rival(name):
    """Serve one of apps/. It gets this project's Streamlit settings, so only the app differs."""
    script = Path(__file__).parent / "apps" / f"{name}.py"
    return served(command=[sys.executable, "-m", "streamlit", "run", str(script)], cwd=ROOT)
