"""Where the app can be reached. Addresses come from this machine's interfaces; nothing is sent."""

import socket
from ipaddress import ip_address
from typing import NamedTuple

import streamlit as st

OPEN_TO_ALL = "Anyone on this network can open the app: there is no password."
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg")


class Adapter(NamedTuple):
    name: str
    host: str

    def unlikeliness(self) -> tuple[bool, bool]:
        """Of reaching the room."""
        return self.name.lower().startswith(VIRTUAL), ip_address(self.host).is_link_local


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

    running = [name for name, state in psutil.net_if_stats().items() if state.isup]
    adapters = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            usable = name in running and entry.family == socket.AF_INET
            if usable and not ip_address(entry.address).is_loopback:
                adapters.append(Adapter(name, entry.address))
    return [adapter.host for adapter in sorted(adapters, key=Adapter.unlikeliness)]
