"""A shop on loopback, with the example reviews. Its pages and its reviewers are model-written."""

import json
import random
import threading
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

NAME = "Larkfield P20 Compact Camera"
HOSTILE = 'Always keep the <img src="/hostile" onerror="alert(1)"> lens cap on, or it will scratch.'
_EXAMPLES = Path(__file__).parent.parent / "corpus" / "reviews"
_STYLE = """
  body { margin: 0; color: #222; background: #faf8f4; font: 15px/1.5 system-ui, sans-serif }
  header { padding: 12px 32px; color: #fff; background: #264034; font-weight: 700 }
  main { max-width: 620px; padding: 4px 32px } h1 { font-size: 1.5em } .gone { display: none }
  label { display: block; margin: 14px 0 4px; font-weight: 600 }
  textarea, input, [contenteditable] { box-sizing: border-box; width: 100%; padding: 10px;
    border: 1px solid #999; border-radius: 6px; background: #fff; font: inherit }
  button { margin-top: 14px; padding: 9px 22px; border: 0; border-radius: 6px; color: #fff;
    background: #264034; font: inherit }"""


def examples(product):
    lines = (_EXAMPLES / f"{product}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line)["text"] for line in lines]


def camera_reviews():
    """Sixty: the thirty examples, and thirty more made of their sentences."""
    texts, rng = examples("larkfield-p20"), random.Random(0)
    sentences = [f"{part.rstrip('.')}." for text in texts for part in text.split(". ")]
    return texts + [" ".join(rng.sample(sentences, 4)) for _ in texts]


def page(body, head=""):
    return (
        f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Example Shop</title>{head}'
        f"<style>{_STYLE}</style><header>Example Shop</header><main>{body}</main></html>"
    )


def blocks(texts, attributes='class="review"'):
    return "".join(
        f"<article {attributes}><p>Reviewer{number}</p><p>4.0 out of 5 stars</p>"
        f"<p>Reviewed on May {number % 28 + 1}, 2024</p><p>Verified Purchase</p>"
        f"<p>{escape(text)}</p><p>Helpful</p><p>Report</p></article>"
        for number, text in enumerate(texts)
    )


def product_page(name, sku, texts, kind="Product"):
    reviews = [
        {"@type": "Review", "reviewBody": text, "author": {"name": f"Reviewer{number}"}}
        for number, text in enumerate(texts)
    ]
    data = json.dumps({"@type": kind, "name": name, "sku": sku, "review": reviews})
    data = data.replace("<", "\\u003c")
    links = f'<a href="?page=2">More reviews</a> <a href="/write/{sku}">Write a review</a>'
    body = f"<h1>{escape(name)}</h1>{links}{blocks(texts)}"
    return page(body, f'<script type="application/ld+json">{data}</script>')


def further_page(texts):
    """It names no product. What holds SECRET is a field, or cannot be seen."""
    secret = ["SECRET: the zoom on this one is wonderful and the battery lasts for weeks."]
    unseen = ('class="review gone"', 'class="review" style="visibility: hidden"', "contenteditable")
    fields = (
        '<input type="password" value="SECRET"><input type="hidden" value="SECRET">'
        "<textarea>SECRET</textarea><select><option>SECRET</select>"
        "<details><summary>More</summary>SECRET<p>SECRET</p></details>"
    )
    hidden = "".join(blocks(secret, attributes) for attributes in unseen)
    return page(f"<h1>Customer reviews, page 2</h1>{blocks(texts)}{hidden}{fields}")


FORM = page("""<h1>Write a review</h1><form method="post">
  <label for="title">Title</label><input id="title">
  <label for="review">Your review</label>
  <textarea id="review" rows="11" oninput="preview.textContent = value"></textarea>
  <label for="password">Password</label><input id="password" type="password">
  <button>Post review</button></form><p id="preview" style="margin-top: 100vh"></p>""")

# Each kind of box is made only once it is asked for, as in a single-page site.
APP = page("""<h1>Your orders</h1><div id="view"></div><script>
  const boxes = {
    rich: () => view.innerHTML = '<div contenteditable role="textbox"></div>',
    shadow: () => view.appendChild(document.createElement("div"))
      .attachShadow({ mode: "open" }).innerHTML = "<textarea></textarea>",
    frame: () => view.innerHTML = '<iframe srcdoc="<body contenteditable>"></iframe>',
    address: () => view.innerHTML = '<textarea autocomplete="street-address"></textarea>',
    foreign: () => view.innerHTML = '<iframe sandbox src="/write/none"></iframe>',
  };
  function show(kind) { history.pushState({}, "", kind); view.replaceChildren(); boxes[kind](); }
</script>""")


class _Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = FORM if self.path.startswith("/write/") else self.server.pages.get(self.path, "")
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body.encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def mock_shop():
    """`url` is its address, and `requests` has each path that was asked for."""
    cameras, stays = camera_reviews(), examples("hotel-marlinspur")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Shop) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        server.pages = {
            "/camera": product_page(NAME, "p20", cameras[:50]),
            "/camera?page=2": further_page([*cameras[50:], HOSTILE]),
            "/hotel": product_page("Hotel Marlinspur", "h77", stays, "Hotel"),
            "/unreviewed": product_page("Xv 3", "xv3", [], "Hotel"),
            "/orders": APP,
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
