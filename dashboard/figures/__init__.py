"""Runs in, Plotly figures out, as plain dicts. Nothing here knows Streamlit."""
