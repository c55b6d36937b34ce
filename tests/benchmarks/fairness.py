"""Measures the rules on real reviews that the library does not hold.

    python tests/benchmarks/fairness.py REVIEWS_FOLDER [--half tuning] [--show bare-mention]

Products are split in two by a digest of their name. Rules are tuned on one half, and their false
alarms are counted on the other: every firing counts as one. The default minimum coverage is set
from all the helpful reviews, of both halves.

docs/rules.md has the main figures, from 19 categories. Some firings are on reviews that were posted
twice; on a random 1,000, `copied-text` fires on 0.1% and `bare-mention` on 0.4%.

A helpful review has 100 words or more and five votes or more; hotels, cars, cameras and restaurants
have no votes.

    past reviews  default  helpful  that pass  that would pass 30
    20 or more    20       773      94.8%      88.9%
    fewer         10       2,196    96.5%      79.0%
    all                    2,969               81.5%

97% or more pass for most goods; 94% for tablets, 93% for films and books, and 84% for the one video
game.

Spearman's correlation with helpful votes:

                         reviews  score  length  score at equal length
    clothing             1,045    0.14   0.22    0.02
    musical instruments  454      0.18   0.28    0.04
    tablets              1,141    0.10   0.09    0.06
    video game           471      0.31   0.38    0.05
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
from twocents.settings.model import ENOUGH_REVIEWS
from twocents.sources.cleaning import clean

PRODUCTS = 40
LIBRARY = 400
# For each category.
HELD_OUT = 1_200
MINIMUMS = (5, 10, 15, 20, 25, 30)
FEWEST = 20


def is_helpful(row):
    return (row.get("helpful") or 0) >= 5 and len(row["text"].split()) >= 100


def split(folder, half, rng):
    """Past reviews, ordinary drafts and helpful drafts. No text is in both library and drafts."""
    past, drafts, helpful = [], [], []
    for file in sorted(folder.glob("*.jsonl.gz")):
        distinct = {}
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                # Colours of one product repeat each other's reviews, so the first keeps them.
                distinct.setdefault(re.sub(r"\W+", "", row["text"].lower()), row)
        rows = list(distinct.values())
        rng.shuffle(rows)
        products = defaultdict(list)
        for row in rows:
            products[row["product"]].append(row)
        names = [name for name in products if zlib.crc32(name.encode()) % 2 == half]
        names = [name for name in names if len(products[name]) >= FEWEST][:PRODUCTS]
        ordinary = [
            row
            for name in names
            for row in products[name][: min(len(products[name]) // 3, HELD_OUT // len(names))]
        ]
        good = [row for row in rows if is_helpful(row)]
        held_out = set(map(id, ordinary + good))
        for name in sorted({row["product"] for row in ordinary + good}):
            past += [row for row in products[name] if id(row) not in held_out][:LIBRARY]
        drafts += ordinary
        helpful += good
    return past, drafts, helpful


def check(row, folder, text=None):
    text = clean(row["text"]) if text is None else text
    about = {"product": row["product"], "category": row["category"]}
    return twocents.check(text + "\n", path=folder / "draft.review.txt", **about)


def fired(report, rule):
    return any(found.rule == rule for found in report.diagnostics)


def share(name, flags):
    flags = list(flags)
    print(f"{name}: {sum(flags)} of {len(flags)} ({sum(flags) / max(1, len(flags)):.1%})")


def pasted(past, folder, rng):
    """How often a past review is caught: whole, in part, and with every twelfth word changed."""
    rows = rng.sample([row for row in past if len(row["text"].split()) >= 40], 300)
    rows.sort(key=lambda row: row["product"])
    edits = {
        "whole": lambda words: words,
        "20 words of it": lambda words: words[10:30],
        "every twelfth word changed": lambda words: [
            "altered" if i % 12 == 11 else word for i, word in enumerate(words)
        ],
    }
    caught = defaultdict(list)
    for row in rows:
        for name, edit in edits.items():
            text = " ".join(edit(clean(row["text"]).split()))
            caught[name].append(fired(check(row, folder, text), "copied-text"))
    for name, flags in caught.items():
        share(f"pasted review caught, {name}", flags)


def helpfulness(checked, good):
    voted = [(row, report) for row, report in checked if row.get("helpful") is not None]
    share("all reviews that reach the default", (r.coverage >= r.minimum for _, r in checked))
    groups = defaultdict(list)
    for row, report in good:
        product = report.assessment.subject.product
        known = product and product.reviews >= ENOUGH_REVIEWS
        tier = f"{ENOUGH_REVIEWS}+ past reviews" if known else "fewer"
        for group in ("all", tier, f"  {row['category']}"):
            groups[group].append(report)
    print(f"\nhelpful reviews that reach the default minimum, and each of {MINIMUMS}")
    for group, reports in sorted(groups.items(), reverse=True):
        reach = [
            sum(r.coverage >= (least or r.minimum) for r in reports) for least in (0, *MINIMUMS)
        ]
        print(f"{group:22} {len(reports):5}", *(f"{n / len(reports):6.1%}" for n in reach))
    print("\ncategory, reviews, Spearman with votes: score, length, score at equal length")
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
        print(f"{category:20} {len(pairs):5} {score:5.2f} {length:5.2f} {partial:5.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--half", choices=["tuning", "test"], default="test")
    parser.add_argument("--show", metavar="RULE", help="print where this rule fires")
    options = parser.parse_args()
    rng = random.Random(0)
    past, drafts, helpful = split(options.reviews, options.half == "test", rng)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        os.environ["TWOCENTS_HOME"] = str(folder / "home")
        (folder / "past.jsonl").write_text("".join(json.dumps(row) + "\n" for row in past))
        (folder / "twocents.toml").write_text('corpus = ["past.jsonl"]')
        checked = [(row, check(row, folder)) for row in drafts]
        good = [(row, check(row, folder)) for row in sorted(helpful, key=lambda r: r["product"])]
        print(f"{len(drafts)} drafts, {len(past)} past reviews, {options.half} half")
        thousand = rng.sample(checked, 1_000)
        for rule in ("copied-text", "bare-mention"):
            share(f"{rule} fires, random thousand", (fired(r, rule) for _, r in thousand))
            share(f"{rule} fires, all drafts", (fired(r, rule) for _, r in checked))
        pasted(past, folder, rng)
    helpfulness(checked, good)
    for _, report in checked:
        for found in report.assessment.findings:
            if found.rule == options.show:
                text, (start, end) = report.draft.text, found.span
                print(
                    repr(f"{text[max(0, start - 60) : start]}«{text[start:end]}»{text[end:][:60]}")
                )


if __name__ == "__main__":
    main()
