"""What the server remembers of one visitor."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

Memory = TypeVar("Memory")


def remembered(kind: Callable[[], Memory]) -> Memory:
    """This visitor's one instance of a class. Each file declares the memory that it needs."""
    key = f"{kind.__module__}.{kind.__name__}"
    if key not in st.session_state:
        st.session_state[key] = kind()
    memory: Memory = st.session_state[key]
    return memory


def presence() -> Callable[[], bool]:
    """A way to ask, from any thread, whether this visitor's page is connected."""
    context = get_script_run_ctx()
    session = context.session_id if context else ""
    return lambda: not runtime.exists() or runtime.get_instance().is_active_session(session)


def give_way() -> None:
    """Streamlit ends a script that is out of date at its next look at the visitor's state."""
    st.session_state.get("anything")
