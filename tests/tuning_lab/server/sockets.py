"""Opening the app's socket as a browser would."""

from http.client import HTTPConnection

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dHVuaW5nLWxhYi10ZXN0cw==",
}


def socket_status(server, origin, more_headers=None):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    headers = HANDSHAKE | {"Origin": origin} | (more_headers or {})
    connection.request("GET", "/_stcore/stream", headers=headers)
    with connection.getresponse() as response:
        return response.status
