"""The invitation to a room: an address and a QR code for the present view."""

import segno
import streamlit as st

from tuning_lab.server import network
from tuning_lab.widgets.notice import notice


@st.dialog("Join this view", width="medium")
def invite(link: str) -> None:
    hosts = network.local_hosts()
    if not hosts:
        notice("This machine is on no network. Connect it to the room's, and try again.")
        return
    host = hosts[0]
    if len(hosts) > 1:
        host = st.segmented_control("Network", hosts, default=host, required=True)
    address = network.address(host)
    with st.container(horizontal_alignment="center", gap="xsmall"):
        try:
            code = segno.make_qr(address + link, error="L")
        except segno.DataOverflowError:
            notice("This view has too many pinned points for a QR code; this one opens the app.")
            code = segno.make_qr(address)
        picture = code.png_data_uri(scale=8, border=4)
        st.html(
            f'<div class="lab-join"><img src="{picture}" alt="QR code for this view">'
            f"<p>{address}</p></div>"
        )
        st.markdown(network.OPEN_TO_ALL, text_alignment="center")
