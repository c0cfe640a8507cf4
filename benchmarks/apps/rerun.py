"""Explore's very figure, stepped by rerunning `st.plotly_chart`. Nothing is computed again."""

import sys
from pathlib import Path

import streamlit as st

sys.path.insert(0, str(Path(__file__).parents[2]))


@st.cache_resource
def figures():
    import plotly.graph_objects as go

    from tests.films import shown

    film = shown("/?when_stuck=continue")
    return [go.Figure(film.figure(step)).update_layout(meta=step) for step in range(31)]


st.set_page_config(layout="wide")
st.session_state["step"] = st.session_state.get("step", 5) + st.button("Next")
st.plotly_chart(figures()[st.session_state["step"]], key="chart", theme=None)
