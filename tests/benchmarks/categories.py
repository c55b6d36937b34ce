"""Scores the guess of a category.

python tests/benchmarks/categories.py DATA [--more FOLDER...] [--model FOLDER] [--split tune|test]

`--model` takes what `python -m training.categories --withhold FOLDER` wrote, and scores it on the
kinds whose real reviews it never saw. Tune only on `tune`. The names and drafts beside this file
are for `test` alone: a model wrote them once the guides were frozen, without sight of the training
data.
"""

import argparse
import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from twocents.guides.catalog import Catalog
from twocents.guides.category import CANDIDATES, REVIEWS, Recognizer
from twocents.guides.classifier import FOLDER, Classifier

sys.path.append(str(Path(__file__).parents[2] / "server"))
from training.categories.material import MIXED, side, tuning_names, withheld_guides
from training.guides.data import by_category, with_more

HERE = Path(__file__).parent
CATALOG = Catalog()
PER_KIND, PRODUCTS, LEAST_WORDS = 60, 8, 30
COLUMNS = ("right", "its parent or child", "sure and wrong", "right or a candidate")


def outcome(truth, guess, mixed=False):
    """A flag for each of `COLUMNS`. A `mixed` set's label is right for the kinds within it too."""
    if truth == "none":
        return not guess.guide, False, bool(guess.guide), not guess.guide
    right = CATALOG.family(truth) if mixed else [truth]
    near = {*CATALOG.family(truth), *CATALOG.parents(truth), *right}
    return (
        guess.guide in right,
        guess.guide in near and guess.guide not in right,
        bool(guess.guide) and guess.guide not in near,
        any(name in right for name in (guess.guide, *guess.candidates)),
    )


def rank(recognizer, truth, text):
    right = CATALOG.family(truth) if truth in MIXED else [truth]
    return next(i for i, (name, _) in enumerate(recognizer.ranked(text=text)) if name in right)


def show(title, groups):
    """Prints the mean over groups, so that a kind with many reviews counts as one."""
    means = [list(map(fmean, zip(*group, strict=True))) for group in groups if group]
    cells = "".join(f"{fmean(column):>22.1%}" for column in zip(*means, strict=True))
    print(f"{title:34}{sum(map(len, groups)):>6}{len(means):>6}{cells}")


def written(recognizer, split):
    if split == "tune":
        show("names", [[outcome(kind, recognizer.guess(name)) for kind, name in tuning_names()]])
        return
    lines = (HERE / "category_names.tsv").read_text(encoding="utf-8").splitlines()
    names = [line.split("\t") for line in lines]
    show("a name alone", [[outcome(kind, recognizer.guess(name)) for kind, name in names]])
    lines = (HERE / "category_drafts.jsonl").read_text(encoding="utf-8").splitlines()
    drafts = list(map(json.loads, lines))
    for title, named in (("a name and a draft", True), ("the draft alone", False)):
        guesses = [recognizer.guess(row["product"] * named, row["text"]) for row in drafts]
        show(title, [[outcome(r["category"], g) for r, g in zip(drafts, guesses, strict=True)]])


def real(recognizer, reviews, title):
    single, longer, whole, likeliest = [], [], [], []
    for kind, some in reviews.items():
        products = defaultdict(list)
        for review in some:
            products[review.product].append(review.text)
        texts = [review.text for review in some]
        long_ones = [text for text in texts if len(text.split()) >= LEAST_WORDS]
        for results, chosen in ((single, texts), (longer, long_ones)):
            guesses = [recognizer.guess(text=text) for text in chosen[:PER_KIND]]
            results.append([outcome(kind, guess, kind in MIXED) for guess in guesses])
        if texts:
            ranks = [rank(recognizer, kind, text) for text in texts[:PER_KIND]]
            likeliest.append([[place < most for place in ranks] for most in (1, CANDIDATES)])
        enough = [texts[:REVIEWS] for texts in products.values() if len(texts) >= REVIEWS]
        guesses = [recognizer.guess(reviews=recognizer.of_reviews(t)) for t in enough[:PRODUCTS]]
        whole.append([outcome(kind, guess, kind in MIXED) for guess in guesses])
    print(title)
    show("  one review", single)
    first, three = (fmean(map(fmean, column)) for column in zip(*likeliest, strict=True))
    print(f"    sure or not, it is the likeliest for {first:.1%}, and among three for {three:.1%}")
    show(f"  one of {LEAST_WORDS} words or more", longer)
    show(f"  {REVIEWS} reviews of a product", whole)


def speed(reviews):
    recognizer = Recognizer(CATALOG, Classifier(FOLDER))
    texts = [review.text for some in reviews.values() for review in some[:10]]
    start = time.process_time()
    for text in texts:
        recognizer.guess(text=text)
    print(f"a new text: {1000 * (time.process_time() - start) / len(texts):.2f} ms of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--more", type=Path, nargs="+", default=[])
    parser.add_argument("--model", type=Path)
    parser.add_argument("--split", choices=("tune", "test"), default="tune")
    args = parser.parse_args()
    reviews = with_more(by_category(args.data, CATALOG), args.more)
    recognizer = Recognizer(CATALOG, Classifier(args.model or FOLDER))
    print(f"{'':34}{'cases':>6}{'kinds':>6}" + "".join(f"{column:>22}" for column in COLUMNS))
    if args.model:
        withheld = {kind: reviews[kind] for kind in withheld_guides(reviews, args.split)}
        real(recognizer, withheld, "kinds with no real reviews in training")
        return
    written(recognizer, args.split)
    unseen = {k: [r for r in some if side(r.product) == args.split] for k, some in reviews.items()}
    real(recognizer, unseen, "unseen products")
    speed(reviews)


if __name__ == "__main__":
    main()
