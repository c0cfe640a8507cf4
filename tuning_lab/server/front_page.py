"""Streamlit's own page, with a script that loads Plotly and the player while Streamlit starts."""

import json
from pathlib import Path

import streamlit as st

from tuning_lab.player import files
from tuning_lab.server.routes import script_addresses

STREAMLITS_PAGE = Path(st.__file__).with_name("static") / "index.html"


def front_page() -> str:
    loader = files.text(files.COMPONENT_SCRIPT)
    call = f"startLoading({json.dumps(script_addresses())});"
    script = f'<script type="module">{loader}{call}</script>'
    return STREAMLITS_PAGE.read_text("utf-8").replace("</head>", f"{script}</head>")
