"""The top five tips of 50 products that training never saw, against model-made labels.

`python tests/benchmarks/tips_quality.py DATA` scores the tips that `tips_quality.tsv` has labels
for. `--sheet FILE` writes the others, shuffled and without scores or ranks, to be labelled.
A label is 1 for a tip as the paper defines one: short, practical and self-contained advice.
Two tips of a product that say the same thing have the same `group`.
"""

import argparse
import csv
import gzip
import json
import random
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from twocents.cache.store import Cache
from twocents.mining.tips.mining import mine_tips
from twocents.sources.reading import read_reviews

sys.path.insert(0, str(Path(__file__).parents[2] / "server"))
from training.tips.unlabelled import digest, is_held_out

LABELS = Path(__file__).with_suffix(".tsv")
PRODUCTS = {
    "hotel": 14,
    "restaurant": 9,
    "car": 9,
    "clothing": 8,
    "camera": 6,
    "musical-instrument": 4,
}
# Thresholds and patterns were chosen by reading the tips of this many, the most reviewed.
TUNED_ON = {
    "hotel": 24,
    "restaurant": 18,
    "car": 18,
    "clothing": 16,
    "camera": 12,
    "musical-instrument": 8,
}


def products(data, category):
    """The most reviewed of the held-out products that were not used in tuning."""
    by_product = defaultdict(list)
    with (
        gzip.open(data / "reviews" / f"{category}.jsonl.gz", "rt", encoding="utf-8") as lines,
        tempfile.TemporaryDirectory() as scratch,
    ):
        held_out = Path(scratch, "held-out.jsonl")
        kept = (line for line in lines if is_held_out(json.loads(line)["product"]))
        held_out.write_text("".join(kept), encoding="utf-8")
        for review in read_reviews(held_out):
            by_product[review.product].append(review)
    distinct, seen = [], set()
    for reviews in sorted(by_product.values(), key=len, reverse=True):
        # The colours of one camera share their reviews.
        texts = {review.text for review in reviews}
        if 2 * len(texts & seen) < len(texts):
            distinct.append(reviews)
        seen |= texts
    return distinct[TUNED_ON[category] :][: PRODUCTS[category]]


def report(name, lists, labels):
    judged = [[labels[key] for tip in tips if (key := digest(tip)) in labels] for tips in lists]
    shares = []
    for top in (1, 3, 5):
        marks = [int(label["tip"]) for tips in judged for label in tips[:top]]
        shares.append(f"{sum(marks)}/{len(marks)}")
    pairs = [(a["group"], b["group"]) for tips in judged for a, b in combinations(tips, 2)]
    repeats = sum(bool(first) and first == second for first, second in pairs)
    unlabelled = sum(map(len, lists)) - sum(map(len, judged))
    print(
        f"{name:20}{len(lists):3} products  tips in the top 1, 3, 5: {'  '.join(shares)}  "
        f"repeats {repeats}/{len(pairs)}  unlabelled {unlabelled}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--sheet", type=Path, help="where to write the tips that have no label")
    arguments = parser.parse_args()
    with LABELS.open(encoding="utf-8", newline="") as lines:
        labels = {row["digest"]: row for row in csv.DictReader(lines, delimiter="\t")}
    everything, sheet = [], []
    for category in PRODUCTS:
        lists = []
        for reviews in products(arguments.data, category):
            lists.append([tip.text for tip in mine_tips(reviews, Cache())[:5]])
            new = [text for text in lists[-1] if digest(text) not in labels]
            random.Random(len(sheet)).shuffle(new)
            sheet += [f"{digest(text)}\t{reviews[0].product}\t{text}\n" for text in new]
        report(category, lists, labels)
        everything += lists
    report("all", everything, labels)
    if arguments.sheet:
        arguments.sheet.write_text("".join(sheet), encoding="utf-8")


if __name__ == "__main__":
    main()
