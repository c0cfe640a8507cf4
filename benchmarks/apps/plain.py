"""Explore's opening view, as a plain Streamlit and scikit-learn app would make it."""

import sys
from pathlib import Path

import numpy as np
import plotly.graph_objects as go
import streamlit as st

sys.path.insert(0, str(Path(__file__).parents[2]))
from benchmarks.peers import GRID, scikit_learn_loop  # noqa: E402


def f(x):
    return np.sin(x) + np.sin(10 * x / 3)


@st.cache_data(max_entries=400)
def search(kappa, seed):
    return scikit_learn_loop(f, seed, kappa=kappa)


st.set_page_config(layout="wide")
kappa = st.sidebar.slider("κ (exploration)", 0.0, 10.0, 2.0, 0.1)
seed = st.sidebar.number_input("Seed", 0)
step = st.sidebar.slider("Step", 5, 29, 5)
xs, ys, posteriors = search(kappa, seed)
mean, sigma = posteriors[step - 5]
colors = {"color": list(range(1, step + 1)), "showscale": True, "size": 14}
traces = [
    go.Scatter(x=GRID, y=f(GRID), name="True function"),
    go.Scatter(x=GRID, y=mean - 2 * sigma, line_width=0, showlegend=False),
    go.Scatter(x=GRID, y=mean + 2 * sigma, line_width=0, fill="tonexty", name="Uncertainty"),
    go.Scatter(x=GRID, y=mean, name="GP mean"),
    go.Scatter(x=GRID, y=mean - kappa * sigma, name="LCB", line_dash="dash"),
    go.Scatter(x=xs[:step], y=ys[:step], mode="markers", marker=colors, name="Evaluated"),
    go.Scatter(x=[xs[step]], y=[(mean - kappa * sigma).min()], mode="markers", name="Next"),
]
st.plotly_chart(go.Figure(traces, {"meta": [kappa, seed]}), key="chart")
