"""Scores the page reader on real saved pages, as files and as text copied from them.

    python tests/benchmarks/real_pages.py CLONES tune|report|later [--verbose]

real_pages.tsv names the pages, in the git clones CLONES/owner+name. For each site, real_pages.toml
gives CSS selectors for its reviews' `text`, for names and replies (`private`) and for buttons in
the text (`drop`). `linked` takes the reviews from JSON-LD as well. A review is right if its letters
and digits are the same after cleaning.

The 172 pages were split by site before any was read, and the selectors are model-written. "Copied"
is the whole page's text, in any language, and "selected" only the part with the reviews. The 12
`later` pages are from other repositories; four of their nine sites are new, and three are Dutch.
Each set was measured once unseen, and the reader has since been tuned on it:

                            right       other or inexact  names or replies  empty pages misread
    tune, saved             360 of 373  2                 1 (also a title)  0 of 49
    report, saved, unseen   296 of 314  44                0                 1 of 48
    report, saved, tuned    308 of 314  8                 0                 0 of 48
    both, copied, tuned     346 of 661  17                0                 0 of 97
    both, selected, tuned   437 of 603  22                0
    later, saved, unseen    204 of 208  12                0                 0 of 1
    later, copied, unseen   52 of 207   49                0                 0 of 1
    later, selected, unseen 101 of 207  51                1
    later, copied, tuned    94 of 207   17                0                 0 of 1
    later, selected, tuned  139 of 207  22                0
"""

import csv
import gzip
import json
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from contextlib import suppress
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from twocents.errors import TwocentsError
from twocents.sources.cleaning import clean
from twocents.sources.pages.markup import visible
from twocents.sources.reading import read_source
from twocents.sources.report import Report
from twocents.sources.request import Request


def letters(text):
    return re.sub(r"\W", "", clean(text)).lower()


def linked_reviews(page):
    found = []

    def note(thing):
        if "reviewRating" in thing or thing.get("@type") == "Review":
            found.append(thing.get("reviewBody") or thing.get("description") or "")
        return thing

    for script in page.css('script[type*="ld+json"]'):
        with suppress(ValueError):
            json.loads(re.sub(r"/\*.{0,12}?\*/", "", script.text()), object_hook=note, strict=False)
    return found


def answers(html, rules):
    page = LexborHTMLParser(html)
    texts = linked_reviews(page) if rules.get("linked") else []
    page.strip_tags(["script", "style", "noscript"])

    def selected(key):
        return [" ".join(e.text(separator=" ").split()) for e in page.css(rules.get(key, "none"))]

    private = selected("private")
    for element in page.css(rules.get("drop", "none"))[::-1]:
        element.decompose()
    texts += selected("text")
    return {letters(text): text for text in texts if letters(text)}, private


def read(path):
    try:
        return list(read_source(str(path), Request(product="P"), Report()))
    except TwocentsError:
        return []


def scored(reviews, wanted, private):
    found = {letters(review.text): review for review in reviews}
    extra = [review for key, review in found.items() if key not in wanted]
    # A name that a reviewer wrote in the review is not a leak.
    stored = [review.text for review in extra] + [review.title for review in reviews]
    leaks = [
        each
        for each in set(private)
        if len(each) > 2
        and any(re.search(rf"(?<!\w){re.escape(each[:80])}", text) for text in stored)
        and not any(each in text for text in wanted.values())
    ]
    missed = [text for key, text in wanted.items() if key not in found]
    counts = Counter(
        reviews=len(wanted), right=len(wanted) - len(missed), other=len(extra), leaks=len(leaks)
    )
    counts["pages with reviews" if wanted else "pages with none"] = 1
    counts["pages with none that gave some"] = int(bool(reviews) and not wanted)
    return counts, {"missed": missed, "other": [review.text for review in extra], "leak": leaks}


def selection(text, wanted):
    """From a little above the first review to a little below the last."""
    lines = text.split("\n")
    keys = enumerate(map(letters, lines))
    at = [n for n, key in keys if len(key) > 25 and any(key[:40] in each for each in wanted)]
    return "\n".join(lines[max(0, at[0] - 5) : at[-1] + 4]) if at else ""


def saved_pages(clones, half, folder):
    with Path(__file__).with_suffix(".tsv").open() as rows:
        for row in csv.DictReader(rows, delimiter="\t"):
            if row["half"] == half:
                clone = Path(clones, row["repository"].replace("/", "+"))
                show = ["git", "-C", clone, "show", f"{row['commit']}:{row['path']}"]
                data = subprocess.run(show, capture_output=True, check=True).stdout
                path = Path(folder, f"{row['page']}.html")
                path.write_bytes(gzip.decompress(data) if row["path"].endswith(".gz") else data)
                yield path


def main(clones, half, *flags):
    sites = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    totals, slowest = {"saved": Counter(), "copied": Counter(), "selected": Counter()}, 0
    with tempfile.TemporaryDirectory() as scratch:
        for path in saved_pages(clones, half, scratch):
            html = path.read_text(errors="replace")
            rules = sites.get(path.stem.rpartition("-")[0], {})
            wanted, private = answers(html, rules)
            start = time.process_time()
            results = {"saved": scored(read(path), wanted, private)}
            slowest = max(slowest, time.process_time() - start)
            copy = Path(scratch, "copy.txt")
            copy.write_text(text := visible(LexborHTMLParser(html).body).text())
            on_screen = letters(text)
            if not wanted or (wanted := {k: v for k, v in wanted.items() if k in on_screen}):
                results["copied"] = scored(read(copy), wanted, private)
            if part := selection(text, wanted):
                copy.write_text(part)
                results["selected"] = scored(read(copy), wanted, private)
            for way, (counts, faults) in results.items():
                totals[way].update(counts)
                if "--verbose" in flags and any(faults.values()):
                    print(way, path.stem, counts["right"], "of", counts["reviews"])
                    for kind, texts in faults.items():
                        for each in texts[:2]:
                            print(f"  {way} {kind} ({len(texts)}):", [each[:90], each[90:][-50:]])
    for way, counts in totals.items():
        print(way, dict(counts))
    print(f"slowest page: {slowest:.2f} s of CPU")


if __name__ == "__main__":
    main(*sys.argv[1:])
