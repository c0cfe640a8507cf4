"""A line between a browser and a server on this machine, which a test can cut."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, server):
        self.target = server.port
        self.is_cut = False
        self.is_stalled = False
        self.sockets = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self.target))
                self.sockets += [near, far]
                for end in (near, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self.carry, args=[near, far], daemon=True).start()
                threading.Thread(target=self.carry, args=[far, near], daemon=True).start()

    def carry(self, source, destination):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.is_stalled:
                    destination.sendall(data)
        hang_up(destination)

    def stall(self):
        """What is sent is lost, and neither end knows it yet."""
        self.is_stalled = True

    def cut(self):
        self.is_cut = True
        while self.sockets:
            hang_up(self.sockets.pop())

    def mend(self, server=None):
        """Given another server, the browser finds one that has never heard of it."""
        if server is not None:
            self.target = server.port
        self.is_cut = False
        self.is_stalled = False

    def close(self):
        self.cut()
        hang_up(self.listener)


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
