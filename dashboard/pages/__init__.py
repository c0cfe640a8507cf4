"""The Streamlit pages. Each reads top to bottom as controls, film, player."""
