"""The tips that 40 reviews give, for products that training never saw, against model-made labels.

`python tests/benchmarks/tips_quality.py DATA MORE` counts the products that get three tips, and
scores the top five by `tips_quality.tsv`. `--sheet FILE` writes those that have no label, shuffled
and without scores or ranks. A label is 1 for practical advice, or a warning, that reads well alone.
"""

import argparse
import csv
import html
import random
import sys
from collections import defaultdict
from itertools import chain
from pathlib import Path

from twocents.cache.store import Cache
from twocents.guides.catalog import GENERAL, Catalog
from twocents.mining.tips.mining import mine_tips
from twocents.review import Review

sys.path.insert(0, str(Path(__file__).parents[2] / "server"))
from training.reviews import categories, rows
from training.tips.unlabelled import digest, is_held_out

LABELS = Path(__file__).with_suffix(".tsv")
# Of these kinds, a quarter of the products were kept from training.
SEEN = ("hotel", "restaurant", "car", "clothing", "camera", "musical-instrument", "headphones")
# No review of these kinds was labelled or trained on.
UNSEEN = ("board-game", "smartwatch", "skincare", "museum", "theme-park", "zoo", "tv")
EACH = 10


def samples(folders, size, tuning=False):
    """A kind, and `size` reviews of one of its products. Tuning saw only the `tuning` half."""
    for kind in SEEN if tuning else SEEN + UNSEEN:
        folder = next(folder for folder in folders if kind in categories(folder))
        by_product = defaultdict(dict)
        for row in rows(folder, kind):
            if kind in UNSEEN or is_held_out(row["product"]):
                by_product[row["product"]][html.unescape(row["text"])] = None
        large, seen = [], set()
        for product, texts in sorted(by_product.items(), key=lambda item: digest(item[0])):
            # The colours of one camera share their reviews.
            if len(texts) >= 40 and seen.isdisjoint(text for text in texts if len(text) > 200):
                large.append((product, sorted(texts)))
                seen.update(texts)
        for product, texts in (large if kind in UNSEEN else large[tuning::2])[:EACH]:
            yield kind, [Review(product, text) for text in random.Random(0).sample(texts, size)]


def guide_of(kind):
    catalog = Catalog()
    return catalog.guide(catalog.lookup(kind) or GENERAL)


def command_line(description, labels):
    parser = argparse.ArgumentParser(description=description.split("\n")[0])
    parser.add_argument("folders", type=Path, nargs="+", help="folders with reviews/")
    parser.add_argument("--tuning", action="store_true", help="use the products that were tuned on")
    parser.add_argument("--sheet", type=Path, help="where to write what has no label")
    with labels.open(encoding="utf-8", newline="") as lines:
        marks = {row["digest"]: int(row["right"]) for row in csv.DictReader(lines, delimiter="\t")}
    return parser.parse_args(), marks


def report(shown, marks, sheet):
    """Prints a row for each kind. `shown` has, for each product, the texts to be judged."""
    for kind, lists in [*shown.items(), ("all", list(chain(*shown.values())))]:
        judged = [marks.get(digest(text)) for texts in lists for text in texts]
        print(
            f"{kind:20}{len(lists):3} products  with any {sum(map(bool, lists)):3}  "
            f"with three {sum(len(texts) >= 3 for texts in lists):3}  "
            f"right {judged.count(1)}/{len(judged) - judged.count(None)}  "
            f"unlabelled {judged.count(None)}"
        )
    if sheet:
        texts = ((kind, text) for kind, lists in shown.items() for each in lists for text in each)
        new = sorted(f"{digest(t)}\t{kind}\t{t}\n" for kind, t in texts if digest(t) not in marks)
        sheet.write_text("".join(new), encoding="utf-8")


def main():
    arguments, marks = command_line(__doc__, LABELS)
    shown = defaultdict(list)
    for kind, reviews in samples(arguments.folders, 40, arguments.tuning):
        tips = mine_tips(reviews, Cache(), guide=guide_of(kind))
        shown[kind].append([tip.text for tip in tips[:5]])
    report(shown, marks, arguments.sheet)


if __name__ == "__main__":
    main()
