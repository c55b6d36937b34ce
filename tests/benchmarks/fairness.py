"""Measures the rules on real reviews that the library does not hold.

    python tests/benchmarks/fairness.py REVIEWS_FOLDER [--half tuning] [--show bare-mention]

Products are split in two by a digest of their name. Thresholds are chosen on the tuning half, and
the figures in docs/rules.md come from the other. Every firing is counted as a false alarm.
"""

import argparse
import gzip
import json
import os
import random
import re
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path

from scipy.stats import spearmanr

import twocents
from twocents.settings.model import MIN_COVERAGE
from twocents.sources.cleaning import clean

PRODUCTS = 40
LIBRARY = 400
HELD_OUT = 60
FEWEST = 20


def split(folder, half, rng):
    """Past reviews, and drafts that share no text with them."""
    past, drafts = [], []
    for file in sorted(folder.glob("*.jsonl.gz")):
        products = defaultdict(dict)
        owner = {}
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                letters = re.sub(r"\W+", "", row["text"].lower())
                # Colours of one product repeat each other's reviews, so the first keeps them.
                if owner.setdefault(letters, row["product"]) == row["product"]:
                    products[row["product"]][letters] = row
        names = [name for name in sorted(products) if zlib.crc32(name.encode()) % 2 == half]
        names = [name for name in names if len(products[name]) >= FEWEST]
        for name in rng.sample(names, min(PRODUCTS, len(names))):
            rows = list(products[name].values())
            rng.shuffle(rows)
            cut = min(len(rows) // 3, max(HELD_OUT, 1_200 // len(names)))
            drafts += rows[:cut]
            past += rows[cut : cut + LIBRARY]
    return past, drafts


def check(row, folder, text=None):
    text = clean(row["text"]) if text is None else text
    return twocents.check(text + "\n", product=row["product"], path=folder / "draft.review.txt")


def fired(report, rule):
    return any(found.rule == rule for found in report.diagnostics)


def share(name, flags):
    flags = list(flags)
    print(f"{name}: {sum(flags)} of {len(flags)} ({sum(flags) / max(1, len(flags)):.1%})")


def pasted(past, folder, rng):
    """How often a past review is caught: whole, in part, and with every twelfth word changed."""
    rows = rng.sample([row for row in past if len(row["text"].split()) >= 40], 300)
    edits = {
        "whole": lambda words: words,
        "20 words of it": lambda words: words[10:30],
        "every twelfth word changed": lambda words: [
            "altered" if i % 12 == 11 else word for i, word in enumerate(words)
        ],
    }
    for name, edit in edits.items():
        texts = (" ".join(edit(clean(row["text"]).split())) for row in rows)
        reports = (check(row, folder, text) for row, text in zip(rows, texts, strict=True))
        share(f"pasted review caught, {name}", (fired(r, "copied-text") for r in reports))


def helpfulness(checked):
    voted = [(row, report) for row, report in checked if row.get("helpful") is not None]
    good = [(w, r) for w, r in voted if w["helpful"] >= 5 and len(w["text"].split()) >= 100]
    for least in sorted({15, 20, 25, 30, 35, MIN_COVERAGE}):
        name = f"helpful reviews that reach {least}" + " (default)" * (least == MIN_COVERAGE)
        share(name, (report.coverage >= least for _, report in good))
    share("all reviews that reach the default", (r.coverage >= MIN_COVERAGE for _, r in checked))
    print("\ncategory, reviews, Spearman with votes: score, length, score at equal length; passing")
    for category in sorted({row["category"] for row, _ in voted}):
        pairs = [pair for pair in voted if pair[0]["category"] == category]
        votes = [row["helpful"] for row, _ in pairs]
        if len(pairs) < 100 or len(set(votes)) < 2:
            continue
        scores = [report.coverage for _, report in pairs]
        lengths = [len(row["text"].split()) for row, _ in pairs]
        score, length, both = (
            spearmanr(a, b).statistic
            for a, b in ((scores, votes), (lengths, votes), (scores, lengths))
        )
        partial = (score - length * both) / ((1 - length**2) * (1 - both**2)) ** 0.5
        passing = [r.coverage >= MIN_COVERAGE for row, r in good if row["category"] == category]
        figures = f"{score:5.2f} {length:5.2f} {partial:5.2f}"
        print(f"{category:20} {len(pairs):5} {figures}  {sum(passing)}/{len(passing)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--half", choices=["tuning", "test"], default="test")
    parser.add_argument("--show", metavar="RULE", help="print where this rule fires")
    options = parser.parse_args()
    rng = random.Random(0)
    past, drafts = split(options.reviews, options.half == "test", rng)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        os.environ["TWOCENTS_HOME"] = str(folder / "home")
        (folder / "past.jsonl").write_text("".join(json.dumps(row) + "\n" for row in past))
        (folder / "twocents.toml").write_text('corpus = ["past.jsonl"]')
        checked = [(row, check(row, folder)) for row in drafts]
        print(f"{len(drafts)} drafts, {len(past)} past reviews, {options.half} half")
        thousand = rng.sample(checked, 1_000)
        for rule in ("copied-text", "bare-mention"):
            share(f"{rule} fires, random thousand", (fired(r, rule) for _, r in thousand))
            share(f"{rule} fires, all drafts", (fired(r, rule) for _, r in checked))
        pasted(past, folder, rng)
    helpfulness(checked)
    for _, report in checked:
        for found in report.assessment.findings:
            if found.rule == options.show:
                text, (start, end) = report.draft.text, found.span
                print(
                    repr(f"{text[max(0, start - 60) : start]}«{text[start:end]}»{text[end:][:60]}")
                )


if __name__ == "__main__":
    main()
