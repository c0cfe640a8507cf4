"""A strategy's description and its source, under the chart."""

import inspect

import streamlit as st

from strategies import Strategy
from tuning_lab.widgets.fold import fold


def how_it_works(strategy: type[Strategy]) -> None:
    with st.expander(f"How it works: {strategy.name}"):
        st.markdown(inspect.getdoc(strategy))
    fold("Its source code", lambda: st.code(inspect.getsource(strategy)))
