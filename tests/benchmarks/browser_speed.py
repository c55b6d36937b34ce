"""Times the browser extension in a real Chromium.

    make extension && make -C clients drivers
    python tests/benchmarks/browser_speed.py REVIEWS_FOLDER

Each click is in a new browser, with the panel closed, no host running and an empty library. The
page has 50 real reviews of a hotel. Then sentences are typed beneath 350 words of a car review, and
each change of the panel's score is timed from the last key press. Times are wall times.
"""

import gzip
import json
import os
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from editors.browsers.chromium import chromium, register
from mock_shop import mock_shop, product_page

RUNS, REVIEWS, WORDS, KEY_MS = 5, 50, 350, 100
SENTENCES = (
    "Breakfast was cold. The staff were kind. The bed was too hard. Our shower leaked. "
    "The location is ideal. The wifi was slow. Check-in took an hour. The room was tiny."
)
NOW = "performance.timeOrigin + performance.now()"
MINED = f"""() => {{
  const review = document.querySelector("twocents-panel")?.review;
  return review?.reviews && !review.provisional && review.suggestions.length && {NOW};
}}"""
KEYS = """() => {
  window.times = [];
  addEventListener("keydown", (event) => times.push(performance.timeOrigin + event.timeStamp));
}"""
CHANGES = f"""(score) => {{
  window.times = [];
  const observer = new MutationObserver(() => times.push({NOW}));
  observer.observe(score, {{ subtree: true, characterData: true }});
}}"""


def by_product(file):
    texts = defaultdict(list)
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            texts[row["product"]].append(row["text"])
    return sorted(texts.values(), key=len, reverse=True)


def run(folder, shop, filler):
    """Milliseconds from the click to the product's own topics, and for each change of the score."""
    os.environ["TWOCENTS_HOME"] = str(folder / "library")
    with chromium(folder) as browser:
        register(folder)
        page = browser.page
        page.goto(f"{shop.url}/timed")
        page.wait_for_timeout(2000)
        start = 1000 * time.time()
        panel = browser.click()
        clicked = panel.wait_for_function(MINED, polling=10).json_value() - start

        page.get_by_text("Write a review").click()
        browser.click()
        page.get_by_label("Your review").fill(f"{filler}.\n\n")
        panel.get_by_text("Looking for tips").wait_for(state="hidden")
        page.wait_for_timeout(2000)
        page.evaluate(KEYS)
        panel.locator("#coverage").evaluate(CHANGES)
        page.keyboard.type(SENTENCES, delay=KEY_MS)
        keys = page.evaluate("times")
        return clicked, [at - max(k for k in keys if k < at) for at in panel.evaluate("times")]


def main(reviews):
    filler = " ".join(" ".join(by_product(reviews / "car.jsonl.gz")[0]).split()[:WORDS])
    clicks, changes = [], []
    with mock_shop() as shop:
        for texts in by_product(reviews / "hotel.jsonl.gz")[:RUNS]:
            shop.pages["/timed"] = product_page("Hotel Zq", "zq1", texts[:REVIEWS], "Hotel")
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                clicked, changed = run(Path(folder), shop, filler)
            clicks.append(clicked)
            changes += changed
    for name, times in (("click to topics", clicks), ("keystroke to panel", changes)):
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f}, of {len(times)}")
    print(f"load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
