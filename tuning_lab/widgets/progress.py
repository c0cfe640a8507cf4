"""A progress bar, for work that takes long enough to need one."""

import time
from collections.abc import Iterable

import streamlit as st

PATIENCE = 0.2  # seconds before the bar appears
REFRESH = 0.1


def with_progress(shares: Iterable[float], text: str) -> None:
    """Do work that yields how much of it is done. Touching a widget interrupts it."""
    bar = st.container(key="progress").empty()
    due = time.monotonic() + PATIENCE
    for share in shares:
        if time.monotonic() > due:
            bar.progress(share, f"{text}: {share:.0%}")
            due = time.monotonic() + REFRESH
    bar.empty()
