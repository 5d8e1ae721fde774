import os
import signal
import socket

import pytest

from tests.cli.running import get, refusal, serving


@pytest.fixture(scope="module")
def port():
    with serving() as (_, port):
        yield port


def test_the_whole_site_is_served(port, site):
    assert {address: get(port, f"/{address}")[2] for address in site} == site


def test_the_page_is_always_fresh_and_the_runtime_is_kept(port, site):
    _, page, _ = get(port, "/?from=a-friend")
    assert (page.get_content_type(), page["Cache-Control"]) == ("text/html", "no-cache")
    (wasm,) = [address for address in site if address.endswith(".wasm")]
    _, runtime, _ = get(port, f"/{wasm}")
    assert runtime["Content-Type"] == "application/wasm"
    assert "immutable" in runtime["Cache-Control"]


@pytest.mark.parametrize("path", ["/pyproject.toml", "/assets/", "/assets/../LICENSE"])
def test_nothing_else_is_served(port, path):
    assert get(port, path)[0] == 404


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}: it is already in use" in refusal("--port", port, "--no-browser")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_the_server_quietly():
    # A background job ignores Ctrl+C, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with serving() as (process, port):
            get(port, "/")
            process.send_signal(signal.SIGINT)
            assert (process.wait(), process.stderr.read()) == (0, "")
    finally:
        signal.signal(signal.SIGINT, before)
