"""The Streamlit parts that several pages have."""
