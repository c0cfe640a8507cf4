"""Messages that may quote the user, and so are never read as Markdown or HTML."""

from html import escape

import streamlit as st


def notice(text: str) -> None:
    st.html(f'<p class="lab-notice" role="alert">{escape(text)}</p>')
