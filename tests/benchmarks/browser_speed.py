"""Times the browser extension in a real Chromium.

    make extension && make -C clients drivers
    python tests/benchmarks/browser_speed.py REVIEWS_FOLDER

Each click is in a new browser, with the panel closed, no host running and an empty library. The
page has 50 real reviews of a hotel. Then sentences are typed beneath 350 words of a car review, and
each change of the panel's score is timed from the last key press. Beside each wall time is
the CPU time of the browser, the host and its workers together, which a busy machine changes less.
"""

import gzip
import json
import os
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from editors.browsers.chromium import chromium, register
from mock_shop import mock_shop, product_page

RUNS, REVIEWS, WORDS, KEY_MS = 3, 50, 350, 100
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


def cpu_milliseconds():
    """Of all that the test started, except for Playwright's driver."""
    total = 0
    for process in psutil.Process().children()[0].children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return 1000 * total


def run(folder, shop, filler):
    """Lists of milliseconds, by what they measure."""
    os.environ["TWOCENTS_HOME"] = str(folder / "library")
    with chromium(folder) as browser:
        register(folder)
        page = browser.page
        page.goto(f"{shop.url}/timed")
        page.wait_for_timeout(2000)
        cpu, start = cpu_milliseconds(), 1000 * time.time()
        panel = browser.click()
        clicked = panel.wait_for_function(MINED, polling=10).json_value() - start
        times = {"click to topics": [clicked], "the same, CPU": [cpu_milliseconds() - cpu]}

        page.get_by_text("Write a review").click()
        browser.click()
        page.get_by_label("Your review").fill(f"{filler}.\n\n")
        panel.get_by_text("Looking for tips").wait_for(state="hidden")
        page.wait_for_timeout(2000)
        page.evaluate(KEYS)
        panel.locator("#coverage").evaluate(CHANGES)
        cpu = cpu_milliseconds()
        page.keyboard.type(SENTENCES, delay=KEY_MS)
        keys, changes = page.evaluate("times"), panel.evaluate("times")
        return times | {
            "keystroke to panel": [at - max(key for key in keys if key < at) for at in changes],
            "a run's mean keystroke, CPU": [(cpu_milliseconds() - cpu) / len(SENTENCES)],
        }


def main(reviews):
    filler = " ".join(" ".join(by_product(reviews / "car.jsonl.gz")[0]).split()[:WORDS])
    measured = defaultdict(list)
    with mock_shop() as shop:
        for texts in by_product(reviews / "hotel.jsonl.gz")[:RUNS]:
            shop.pages["/timed"] = product_page("Hotel Zq", "zq1", texts[:REVIEWS], "Hotel")
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                for name, times in run(Path(folder), shop, filler).items():
                    measured[name] += times
    for name, times in measured.items():
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f}, of {len(times)}")
    print(f"load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
