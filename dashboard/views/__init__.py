"""Each page as a function from its settings to a film. Nothing here knows Streamlit."""
