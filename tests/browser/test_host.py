"""The real host process, spoken to as a browser does."""

import json
import struct
import subprocess
import sys
import threading

import pytest

from mock_shop import NAME, blocks, camera_reviews, further_page, page, product_page

TEXTS = camera_reviews()
CHOICES = dict.fromkeys(("product", "category", "description"), "")
CHOICES |= {"ignored": [], "covered": [], "phrases": False}


class Host:
    def __init__(self, process):
        self.process = process

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.process.stdin.write(struct.pack("=I", len(body)) + body)
        self.process.stdin.flush()

    def next(self, key, holds=lambda _: True):
        while True:
            (length,) = struct.unpack("=I", self.process.stdout.read(4))
            assert length < 2**20
            message = json.loads(self.process.stdout.read(length))
            if key in message and holds(message[key]):
                return message

    def ask(self, method, **params):
        self.send({"id": 1, "method": method, **params})
        reply = self.next("id")
        return reply.get("error") or reply["result"]

    def read(self, url, html, heading="", product=""):
        return self.ask("read", url=url, html=html, heading=heading, product=product)

    def write(self, text, **choices):
        self.send({"method": "write", "text": text, **CHOICES, **choices})


@pytest.fixture
def host():
    command = [sys.executable, "-m", "twocents.browser"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        # A message that never comes must fail the test, and not hang it.
        (patience := threading.Timer(120, process.kill)).start()
        yield Host(process)
        patience.cancel()
        process.stdin.close()
        assert process.wait(60) == 0


def names(topics):
    return [topic["topic"] for topic in topics]


def test_the_writers_choices_stand_in_for_front_matter(host):
    text = "---\ncategory: hotel\n---\n<!-- The zoom is smooth. -->"
    host.write(text, product="Zq 9", category="camera", ignored=["price"], covered=["battery"])
    panel = host.next("panel", lambda panel: "zoom" in names(panel["covered"]))["panel"]
    assert (panel["name"], panel["category"], panel["ignored"]) == ("Zq 9", "camera", ["price"])
    claimed = {each["topic"]: each["claimed"] for each in panel["covered"]}
    assert claimed == {"zoom": False, "battery": True}
    assert "price" not in names(panel["suggestions"])


def test_findings_quote_their_words_and_fit_in_one_message(host):
    product = host.read("https://a.example/1", product_page(NAME, "1", TEXTS[:30]))["product"]
    host.write("\n\nAnd then.\n\n".join(TEXTS[:30]), product=product["product"])
    findings = host.next("findings", lambda found: "past review" in str(found))["findings"]
    assert len(findings) == 20
    assert TEXTS[0][:30] in str([each["quote"] for each in findings])


def test_each_page_goes_to_its_own_product(host):
    def product(url, html, heading=""):
        found = host.read(url, html, heading)["product"]
        return found["product"], found["name"], found["reviews"]

    first = "a.example/1001", NAME
    assert product("https://a.example/p?id=1", product_page(NAME, "1001", TEXTS[:3])) == (*first, 3)
    further = page(blocks(TEXTS[3:9]))
    assert product("https://a.example/p?page=2&id=1", further, "Reviews") == (*first, 9)
    # Another shop's number for the same name, and the same number for another name.
    assert product("https://b.example/x", product_page(NAME, "77", TEXTS[9:11])) == (*first, 11)
    other = product("https://b.example/y", product_page("Zq Case", "1001", TEXTS[11:13]))
    assert other == ("b.example/1001", "Zq Case", 2)
    # Only the paging may differ in a further page's address.
    unnamed = product("https://a.example/p?id=2", page(blocks(TEXTS[13:16])), "Zq Tripod")
    assert unnamed == ("Zq Tripod", "Zq Tripod", 3)
    asin = product("https://a.example/z", product_page("Zq Bag", "B00ABCDEF1", TEXTS[16:18]))
    assert asin[0] == "B00ABCDEF1"


def test_a_product_with_no_reviews_is_named_and_not_stored(host, home):
    found = host.read("https://a.example/", product_page("The Zq", "9", [], "Hotel"))
    assert found["product"] == {
        "product": "The Zq",
        "name": "The Zq",
        "category": "hotel",
        "category_guessed": False,
        "reviews": 0,
    }
    basket = "<title>Your basket</title><h1>Your basket</h1>"
    assert host.read("https://a.example/basket", basket)["product"] is None
    assert not list(home.glob("library*"))
    host.write("", product="Zq 9", description="A cordless vacuum cleaner for carpets and floors.")
    panel = host.next("panel")["panel"]
    assert host.ask("guides", query="vacuum")[0] in (
        panel["category"],
        *panel["category_candidates"],
    )


def test_a_page_is_added_once_and_its_address_loses_its_secrets(host, twocents):
    url, html = "https://a.example/p?token=SECRET#top", product_page(NAME, "1", TEXTS[:4])
    first, again = host.read(url, html), host.read(url, html)
    assert (first["found"], first["added"], first["samples"][0][:30]) == (4, 4, TEXTS[0][:30])
    assert (again["found"], again["added"], again["change"]) == (4, 0, None)
    assert "SECRET" not in twocents("corpus", "export").stdout
    (product,) = host.ask("products", query="lark")
    assert (product["name"], product["category_guessed"]) == (NAME, True)
    assert [product] == json.loads(twocents("corpus", "list", "--format=json").stdout)["products"]
    assert host.ask("undo", change=first["change"]) == 4
    assert host.ask("products", query="") == []


def test_it_never_undoes_another_import(host, twocents, examples):
    change = host.read("https://a.example/", further_page(TEXTS[:4]), NAME)["change"]
    twocents("corpus", "add", examples / "reviews" / "hotel-marlinspur.jsonl")
    assert "can no longer be undone" in host.ask("undo", change=change)
    assert "no longer be undone here" in host.ask("undo", change=change + 1)
    assert len(host.ask("products", query="")) == 2


def test_a_page_with_half_an_emoji_is_read(host):
    found = host.read(
        "https://a.example/", page(blocks([*TEXTS[:3], "It is fine \ud83d"])), "Zq\ud83d"
    )
    assert found["added"] == 4


def test_bad_messages_get_an_answer_and_leave_no_trace(host, home):
    assert host.read("https://a.example/", page("<h1>Basket</h1>"))["product"] is None
    assert "on the web" in host.read("file:///a.html", product_page(NAME, "1", TEXTS))
    assert "the limit" in host.read("https://a.example/", "<div>" * 5000)
    assert "does not offer" in host.ask("export")
    assert "does not offer" in host.ask("products", query=7)
    for message in (b"{", b"\xff", [], {"method": "write", "text": "a", **CHOICES, "ignored": [1]}):
        host.send(message)
        assert "does not know" in host.next("warning")["warning"]
    host.write("Half an emoji \ud83d. The zoom is smooth.", category="camera")
    host.next("panel", lambda panel: names(panel["covered"]) == ["zoom"])
    assert not list(home.glob("library*"))
