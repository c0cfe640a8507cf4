"""The script that the `tuning-lab` command hands to Streamlit."""

import streamlit as st

from tuning_lab.server import routes as server
from tuning_lab.server.frame import main

app = st.App(main, routes=server.routes(), middleware=server.MIDDLEWARE, lifespan=server.lifespan)
