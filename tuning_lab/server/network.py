"""Where the app can be reached. Addresses come from this machine's interfaces; nothing is sent."""

import socket
from ipaddress import ip_address

import streamlit as st

OPEN_TO_ALL = "Anyone on this network can open the app: there is no password."
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg")


def base_path() -> str:
    base = str(st.get_option("server.baseUrlPath")).strip("/")
    return f"/{base}" if base else ""


def is_classroom() -> bool:
    return st.get_option("server.address") in ("0.0.0.0", "::", None)


def address(host: str = "127.0.0.1") -> str:
    return f"http://{host}:{st.get_option('server.port')}{base_path()}"


def local_hosts() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach the room first."""
    import psutil

    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(VIRTUAL), ip_address(entry.address).is_link_local, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not ip_address(entry.address).is_loopback
    ]
    return [host for *_, host in sorted(found, key=lambda each: each[:2])]
