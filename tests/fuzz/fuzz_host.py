"""Fuzzes the extension's host. Each request must get one reply that a browser can take.

    uv pip install atheris
    python tests/fuzz/fuzz_host.py -max_total_time=60 -len_control=0 -max_len=200

An input is a run of messages, or with a first byte of 0 the raw stream. `fuzz_readers.py` goes
deeper into pages.
"""

import asyncio
import io
import json
import os
import sys
import tempfile
from html import escape

import atheris

with atheris.instrument_imports(include=["twocents.browser", "twocents.library"]):
    from twocents.browser import pages, transport  # noqa: F401
    from twocents.browser.host import Host

WORDS = [
    *" \n\"'*:()-+.%_\\/?&=#@[]<>{}\0\ud83d\u2028\ufeffé😀ﬁ²٣",
    *("Kettle", "camera", "zoom", "price", "The zoom is smooth. ", "NEAR", " AND ", "B00ABCDEF1"),
    *("1", "..", "page=2", "http://", "https://a.example/", "::1", ":99999", "---\n", "x" * 3000),
]
OTHERS = [None, True, 0, -1, 2**70, 1.5, [], {}, [[]], [None]]


def text(data):
    picks = data.ConsumeBytes(data.ConsumeIntInRange(0, 4))
    return "".join(WORDS[byte % len(WORDS)] for byte in picks)


def page(data):
    reviews = [
        {"@type": "Review", "reviewBody": text(data)} for _ in range(data.ConsumeUInt(1) % 3)
    ]
    about = {key: text(data) for key in ("name", "sku", "category", "description")}
    linked = json.dumps({"@type": "Product", **about, "review": reviews}, ensure_ascii=False)
    return f'<script type="application/ld+json">{linked}</script><h1>{escape(text(data))}</h1>'


def message(data):
    match method := data.PickValueInList(["write", "read", "undo", "label", "products", "guides"]):
        case "write":
            fields = {key: text(data) for key in ("text", "product", "category", "description")}
            fields |= {"ignored": [text(data)], "covered": [text(data)]}
            fields["phrases"] = data.ConsumeBool()
        case "read":
            url = data.PickValueInList(["https://a.example/", "https://"]) + text(data)
            fields = {"url": url, "html": page(data), "heading": text(data), "product": text(data)}
        case "undo":
            fields = {"change": data.ConsumeIntInRange(0, 40)}
        case "label":
            action = data.PickValueInList(["goodTip", "notATip", "undoTipLabel"])
            fields = {"action": action, "tip": text(data)}
        case _:
            fields = {"query": text(data)}
    if data.ConsumeUInt(1) > 240:
        fields[data.PickValueInList(list(fields))] = data.PickValueInList(OTHERS)
    return {"method": method, **fields, **({} if method == "write" else {"id": 1})}


def send(reply):
    sent.append(json.dumps(reply, allow_nan=False))


async def tell(each):
    sent.clear()
    host.receive(each)
    while isinstance(each, dict) and each.get("id") == 1 and '{"id": 1' not in "".join(sent):
        await asyncio.sleep(0.0005)
    for body in sent:
        assert len(body) < 2**20, ascii(each)[:1000]
        assert "failed with" not in body, ascii(each)[:1000]


async def start():
    return Host(send)


def converse(raw):
    data, messages = atheris.FuzzedDataProvider(raw), []
    if raw[:1] == b"\0":
        transport._read(io.BytesIO(raw[1:]), messages.append, lambda: None)
    while not raw.startswith(b"\0") and data.remaining_bytes() and len(messages) < 4:
        messages.append(message(data))
    for each in messages:
        loop.run_until_complete(tell(each))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TWOCENTS_HOME"] = folder
        sent, loop = [], asyncio.new_event_loop()
        host = loop.run_until_complete(start())
        atheris.Setup(sys.argv, converse)
        atheris.Fuzz()
