"""Sixty clients on loopback, which speak Streamlit's own protocol, move κ at the same moment."""

import asyncio
import time

import numpy as np
import psutil
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.measure import Row, rival
from tests.serving import served

CLIENTS = 60
THIRTY = "when_stuck=continue"  # all 30 evaluations, like the plain app


async def connect(server):
    return await websockets.connect(
        f"ws://127.0.0.1:{server.port}/_stcore/stream",
        subprotocols=["streamlit"],
        max_size=None,
        ping_interval=None,
        open_timeout=60,
        proxy=None,
    )


async def rerun(socket, slider=None, kappa=None, page="", query=""):
    """The seconds until the page is complete, and the id of its κ slider."""
    start = time.perf_counter()
    message = BackMsg()
    message.rerun_script.SetInParent()
    message.rerun_script.page_name = page
    message.rerun_script.query_string = query
    if slider:
        widget = message.rerun_script.widget_states.widgets.add(id=slider)
        widget.double_array_value.data.append(kappa)
    await socket.send(message.SerializeToString())

    kinds = set()
    while True:
        reply = ForwardMsg.FromString(await socket.recv())
        finished = reply.WhichOneof("type") == "script_finished"
        if finished and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            break
        element = reply.delta.new_element
        kind = element.WhichOneof("type")
        kinds.add(element.bidi_component.component_name if kind == "bidi_component" else kind)
        if element.slider.label.startswith("κ"):
            slider = element.slider.id
    if "exception" in kinds or not kinds & {"plotly_chart", "player"}:
        raise RuntimeError(f"A client got no chart, but {kinds}")
    return time.perf_counter() - start, slider


async def lesson(server, rounds):
    """For each round, the 95th-percentile wait and the server's memory. No κ is used twice."""
    results = []
    sockets = [await connect(server) for _ in range(CLIENTS)]
    sliders = [(await rerun(socket, query=THIRTY))[1] for socket in sockets]
    for kappas in np.random.default_rng(0).uniform(0, 10, (rounds, CLIENTS)):
        replies = await asyncio.gather(*map(rerun, sockets, sliders, kappas))
        memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
        results.append((np.percentile([wait for wait, _ in replies], 95), memory))
    await asyncio.gather(*(socket.close() for socket in sockets))
    return np.array(results).T


def classroom():
    with served() as server:
        ours, memory = asyncio.run(lesson(server, 30))
    with rival("plain") as server:
        theirs, _ = asyncio.run(lesson(server, 3))
    waits = np.median(ours), np.median(theirs)
    yield Row("60 clients move κ, 95th-percentile wait; the plain app", *waits, "s", 0.5)
    yield Row(
        "The server's memory after 30 such rounds; after 15", memory[-1], memory[14], "MB", 1.1
    )
