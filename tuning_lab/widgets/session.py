"""What the server remembers of one visitor."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

Memory = TypeVar("Memory")


def remembered(kind: Callable[[], Memory]) -> Memory:
    """This visitor's one instance of a class. Each file declares the memory that it needs."""
    key = f"{kind.__module__}.{kind.__name__}"
    if key not in st.session_state:
        st.session_state[key] = kind()
    memory: Memory = st.session_state[key]
    return memory
