"""The table that a film carries."""

import csv
import io

from tests.films import settings_of, shown
from tuning_lab.explore.film import run_of
from tuning_lab.player.film import Table


def test_the_csv_has_exact_values_and_no_live_formulas():
    rows = list(csv.DictReader(io.StringIO(shown("/").film["table"]["csv"])))
    assert [float(row["value"]) for row in rows] == run_of(settings_of("/")).values
    risky = Table("", ["=a"], [["=1+1"], [" @b"], ["-c"], [-1.5]], [], [])
    assert risky.csv().split("\r\n")[:5] == ["'=a", "'=1+1", "' @b", "'-c", "-1.5"]
