"""The frame around every page."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import streamlit as st

PAGES = {
    "explore": "Explore",
    "compare": "Compare",
    "two-dimensions": "Two dimensions",
    "tune": "Tune",
    "lessons": "Lessons",
}


def loader(name: str) -> Callable[[], None]:
    """Each page is imported on its first visit, so that Explore does not wait for scikit-learn."""
    return lambda: import_module(
        f"tuning_lab.{name.replace('-', '_').replace('compare', 'comparison')}.page"
    ).page()


def main() -> None:
    st.set_page_config(
        "Tuning Lab", Path(__file__).with_name("icon.svg").read_text(), layout="wide"
    )
    st.html(f"<style>{Path(__file__).with_name('page.css').read_text()}</style>")
    pages = [
        st.Page(loader(name), title=title, url_path=name, default=name == "explore")
        for name, title in PAGES.items()
    ]
    st.navigation(pages, position="top").run()
