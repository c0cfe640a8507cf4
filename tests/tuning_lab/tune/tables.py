"""A small table of our own making, saved as a German spreadsheet would."""

import numpy as np

MARKUP = "<img src=x onerror=alert(1)> **:smile:** `'\"[a](//b)"
HEADER = ["Kunde Nr", "größe", MARKUP.replace('"', '""').join('""'), "=1+1", "kauft"]


def customers(rows=80):
    """Every tenth lacks the target, and every seventh its size."""
    rng = np.random.default_rng(0)
    lines = ["Umfrage 2026", "", ";".join(HEADER)]
    for row in range(rows):
        size = rng.normal(1.7, 0.1)
        town = rng.choice(["Köln", "Bonn", "=cmd()", ""])
        buys = "ja" if size + rng.normal(0, 0.05) > 1.7 else "nein"
        written = "" if row % 7 == 0 else f"{size:.2f}".replace(".", ",")
        cells = [str(row + 1), written, town, str(rng.integers(40)), "" if row % 10 == 0 else buys]
        lines.append(";".join(cells))
    return "\r\n".join(lines).encode("cp1252")
