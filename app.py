"""The entry point: `streamlit run app.py`."""

import streamlit as st

from dashboard import server
from dashboard.site import main

app = st.App(main, routes=server.routes(), middleware=server.MIDDLEWARE, lifespan=server.lifespan)
