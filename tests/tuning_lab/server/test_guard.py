"""Whose sockets are let in, and what the log says of the others."""

import pytest
from starlette.datastructures import Headers

from tuning_lab.server import guard
from tuning_lab.server.guard import MOST_WARNINGS, RefusalLog, is_welcome

LISTED = ["https://Course.example/", "plain.example:8000"]


def welcome(origin, host, own_port=8501, **forwarded):
    headers = {"origin": origin, "host": host}
    for name, value in forwarded.items():
        headers[name.replace("_", "-")] = value
    return is_welcome(Headers(headers), own_port)


def test_a_direct_visit_is_welcome_only_from_the_same_host_and_port():
    assert welcome("http://lab.example:8501", "lab.example:8501")
    assert welcome("http://[::1]:8501", "[::1]:8501")
    assert not welcome("http://other.example:8501", "lab.example:8501")
    assert not welcome("http://lab.example:8502", "lab.example:8501")
    assert not welcome("http://lab.example", "lab.example:8501")


@pytest.mark.parametrize("own_port", [80, 443])
def test_on_a_default_port_a_host_without_a_port_is_no_sign_of_a_proxy(own_port):
    assert not welcome("http://lab.example:8080", "lab.example", own_port)
    assert welcome("http://lab.example:8080", "app", own_port, x_forwarded_host="lab.example")


def test_a_proxy_may_drop_the_port():
    assert welcome("https://lab.example:8443", "lab.example")
    assert welcome("https://[::1]:8443", "[::1]")
    assert not welcome("https://other.example:8443", "lab.example")
    assert not welcome("https://lab.example.other.example:8443", "lab.example")


def test_a_proxy_that_names_its_port_keeps_the_other_ports_out():
    assert welcome("https://lab.example:8443", "lab.example", x_forwarded_port="8443")
    assert welcome("https://lab.example", "lab.example", x_forwarded_port="443")
    assert not welcome("https://lab.example:9000", "lab.example", x_forwarded_port="443")


def test_a_proxy_that_sends_our_own_host_must_forward_the_visitors():
    ours = "127.0.0.1:8501"
    assert not welcome("https://lab.example", ours)
    assert welcome("https://lab.example", ours, x_forwarded_host="lab.example, inner.example")
    assert not welcome("https://other.example", ours, x_forwarded_host="lab.example")
    assert not welcome("https://lab.example:9000", ours, x_forwarded_host="lab.example:8443")


def test_only_the_very_origins_that_are_listed_are_welcome(monkeypatch):
    monkeypatch.setattr(guard.st, "get_option", {"server.corsAllowedOrigins": LISTED}.get)
    assert welcome("https://course.example", "127.0.0.1:8501")
    assert welcome("http://plain.example:8000", "127.0.0.1:8501")
    assert not welcome("http://course.example", "127.0.0.1:8501")
    assert not welcome("https://course.example:8443", "127.0.0.1:8501")


@pytest.mark.parametrize("origin", ["null", "", "http://", "http://[", "http://other.example"])
@pytest.mark.parametrize("host", ["", "lab.example"])
def test_an_odd_origin_is_refused(origin, host):
    assert not welcome(origin, host)


def test_a_refusal_is_logged_once_with_its_fix(caplog):
    refusals = RefusalLog()
    for _ in range(3):
        refusals.add("https://lab.example", "127.0.0.1:8501")
    (message,) = caplog.messages
    assert "'https://lab.example'" in message
    assert "'127.0.0.1:8501'" in message
    assert "proxy_set_header Host" in message
    assert "corsAllowedOrigins" in message


def test_the_log_cannot_be_flooded_or_forged(caplog):
    refusals = RefusalLog()
    for number in range(100):
        forged = f"{number}\nStudents join at \x1b[2J\x85" + "x" * 5000
        refusals.add(forged, forged)
    assert len(caplog.messages) == MOST_WARNINGS
    for message in caplog.messages:
        assert message.isprintable()
        assert len(message) < 500

    refusals.recent.expire(refusals.recent.timer() + guard.WARNING_PERIOD_SECONDS)
    refusals.add("https://lab.example", "127.0.0.1:8501")
    assert "lab.example" in caplog.messages[-1]
