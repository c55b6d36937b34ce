"""Downloads, from a server on loopback that breaks in the ways that real ones do."""

import gzip
import json
import socket
import socketserver
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from twocents.library.store import Library
from twocents.sources.transport import download
from twocents.sources.transport.download import Download, DownloadError
from twocents.sources.transport.locations import public

REVIEWS = "/review_categories/Gift_Cards.jsonl.gz"
TITLES = "/meta_categories/meta_Gift_Cards.jsonl.gz"


def packed(rows):
    # Not compressed, so that a part of the file is several reads long.
    return gzip.compress("\n".join(map(json.dumps, rows)).encode(), compresslevel=0)


FILES = {
    REVIEWS: packed(
        {
            "rating": 5.0,
            "text": f"Card {n} came in a tin. " * 20,
            "images": [],
            "asin": f"V{n % 6}",
            "parent_asin": f"B{n % 3}",
            "user_id": "U1",
        }
        for n in range(1800)
    ),
    TITLES: packed(
        {
            "title": f"Card {n}",
            "description": ["A card in a tin box."],
            "price": 5,
            "parent_asin": f"B{n}",
        }
        for n in range(5)
    ),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        fault = server.faults.pop(0) if server.faults else None
        if fault == "stall":
            server.ending.wait(5)
            return
        path = self.path.partition("?")[0]
        if path not in FILES or isinstance(fault, int):
            self.send_error(fault or 404)
            return
        data = FILES[path]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.ranges else 0
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        self.send_header("Content-Length", str(len(data) - start))
        self.send_header("ETag", "new" if fault == "changed" else "old")
        self.end_headers()
        self.wfile.write(data[start : start + 700_000 if fault == "cut" else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "PAUSES_SECONDS", (0, 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.faults, running.ranges, running.ending = [], True, threading.Event()
        running.url = f"http://127.0.0.1:{running.server_port}"
        # A client that has all it wants hangs up.
        running.handle_error = lambda *_: None
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.ending.set()
        running.shutdown()


@pytest.fixture
def fetch(twocents, server):
    return lambda *args: twocents("corpus", "fetch", "amazon", *args, "--base-url", server.url)


def held():
    return {product.id: (product.name, product.reviews) for product in Library().products()}


@pytest.mark.parametrize("ranges", [True, False])
def test_a_download_picks_up_where_it_broke(server, ranges):
    server.faults, server.ranges = [503, "cut", "stall"], ranges
    with Download(server.url + REVIEWS, "name", timeout=0.5) as stream:
        assert (stream.size, stream.read()) == (len(FILES[REVIEWS]), FILES[REVIEWS])


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ([404], "answered 404"),
        ([503] * 3, "answered 503"),
        (["stall"] * 3, "stopped answering"),
        (["cut", "changed"], "changed while it was being read"),
    ],
)
def test_a_download_that_cannot_finish_says_why(server, faults, cause):
    server.faults = faults
    with pytest.raises(DownloadError, match=cause):
        Download(server.url + REVIEWS, "name", timeout=0.1 if "stall" in faults else 30).read()
    assert not faults


def test_a_url_is_added_without_its_password(server, twocents):
    done = twocents("corpus", "add", server.url.replace("//", "//me:secret@") + REVIEWS)
    assert "1,800 added" in done.stderr
    assert "secret" not in done.stderr
    assert Library().sources() == {server.url + REVIEWS: 1800}


def test_a_url_is_added_without_its_token(server, twocents):
    done = twocents("corpus", "add", f"{server.url}{REVIEWS}?shop=7&token=secret#secret")
    assert "secret" not in done.stderr
    assert Library().sources() == {f"{server.url}{REVIEWS}?shop=7": 1800}


def test_a_long_value_is_hidden_and_still_tells_urls_apart():
    first, second = (public(f"https://example.com/a?f=0123456789abcdef{n}") for n in "12")
    assert first != second
    assert "0123456789" not in first
    assert public(first) == first
    signed = "https://example.com/a?X-Amz-Date=1&X-Amz-Signature=2&api_key=3"
    assert public(signed) == "https://example.com/a"


class Socks(socketserver.StreamRequestHandler):
    """A proxy that leads only to the test's own server."""

    def handle(self):
        self.rfile.read(3)
        self.wfile.write(b"\5\0")
        self.rfile.read(10)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(self.server.target) as onward:
            onward.sendall(b"".join(iter(self.rfile.readline, b"\r\n")) + b"\r\n")
            while data := onward.recv(2**16):
                self.wfile.write(data)


@pytest.fixture
def proxy(server, monkeypatch):
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as running:
        running.target = server.server_address
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{running.server_address[1]}")
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.shutdown()


def test_a_download_goes_through_a_socks_proxy(server, proxy):
    with Download(server.url + TITLES, "name") as stream:
        assert stream.read() == FILES[TITLES]


def test_a_proxy_that_cannot_be_used_gives_one_line(server, proxy, monkeypatch):
    proxy.RequestHandlerClass = type("Mute", (Socks,), {"handle": lambda self: self.rfile.read(3)})
    with pytest.raises(DownloadError, match="the download failed"):
        Download(server.url + TITLES, "name")
    monkeypatch.setenv("ALL_PROXY", f"socks4://127.0.0.1:{proxy.server_address[1]}")
    with pytest.raises(DownloadError, match="must start with"):
        Download(server.url + TITLES, "name")


def test_fetch_shows_the_terms_and_names_the_products(fetch):
    done = fetch("gift cards", "--product", "v4", "--limit", "20")
    assert done.returncode == 0, done.stderr
    assert "give no licence" in done.stderr
    assert "Gift_Cards: 1.0 MB of reviews" in done.stderr
    assert held() == {"B1": ("Card 1", 20)}


def test_a_broken_fetch_keeps_what_arrived_and_the_next_finishes(fetch, server):
    server.faults = [None, None, "cut", 404]
    done = fetch("Gift_Cards")
    assert (done.returncode, "run the command again" in done.stderr) == (2, True)
    assert 0 < held()["B0"][1] < 600
    assert fetch("Gift_Cards").returncode == 0
    assert held() == {f"B{n}": (f"Card {n}", 600) for n in range(3)}


def test_an_unknown_category_or_product(fetch):
    assert "Try: Gift_Cards" in fetch("gift crads").stderr
    assert "has no review of B9" in fetch("Gift_Cards", "--product", "B9").stderr
