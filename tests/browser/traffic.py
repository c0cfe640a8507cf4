"""What a page asks of the server, and whether it has been answered."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg


class Traffic:
    def __init__(self, page):
        self.sent = []  # every address that was fetched, and every message on the socket
        self.fetching = set()
        self.rerun_is_due = False
        self.script_is_running = False
        page.on("request", self.fetch)
        page.on("requestfinished", lambda request: self.fetching.discard(request))
        page.on("requestfailed", lambda request: self.fetching.discard(request))
        page.on("websocket", self.listen_to)

    @property
    def answered(self):
        return not (self.fetching or self.rerun_is_due or self.script_is_running)

    def fetch(self, request):
        self.sent.append(request.url)
        if request.is_navigation_request():  # what the last page asked for is never answered
            self.fetching.clear()
            self.rerun_is_due = False
            self.script_is_running = False
        self.fetching.add(request)

    def listen_to(self, socket):
        socket.on("framesent", self.ask)
        socket.on("framereceived", self.hear)

    def ask(self, frame):
        self.sent.append(frame)
        if BackMsg.FromString(frame).HasField("rerun_script"):
            self.rerun_is_due = True

    def hear(self, frame):
        message = ForwardMsg.FromString(frame)
        if message.HasField("new_session"):  # despite its name, it starts every run of the script
            self.rerun_is_due = False
            self.script_is_running = True
        elif message.HasField("script_finished"):
            interrupted = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
            self.script_is_running = interrupted
