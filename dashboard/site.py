"""The frame around every page."""

from collections.abc import Callable
from importlib import import_module

import streamlit as st

from dashboard import assets

PAGES = {
    "explore": "Explore",
    "compare": "Compare",
    "two-dimensions": "Two dimensions",
    "tune": "Tune",
    "lessons": "Lessons",
}


def loader(name: str) -> Callable[[], None]:
    """Each page is imported on its first visit, so that Explore does not wait for scikit-learn."""
    return lambda: import_module(f"dashboard.pages.{name.replace('-', '_')}").page()


def main() -> None:
    st.set_page_config("Tuning Lab", assets.text("icon.svg"), layout="wide")
    st.html(f"<style>{assets.text('page.css')}</style>")
    pages = [
        st.Page(loader(name), title=title, url_path=name, default=name == "explore")
        for name, title in PAGES.items()
    ]
    st.navigation(pages, position="top").run()
