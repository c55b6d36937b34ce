"""Real reviews for each guide that has any."""

import csv
import gzip
import random
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from training.reviews import categories, sample
from twocents.guides.catalog import Catalog
from twocents.guides.category import recognizer
from twocents.review import Review

_SAMPLE = 10_000
_OPENING = 100
# These files hold many kinds of product, some with a guide of their own.
_MIXED = ("baby", "clothing", "electronics", "garden", "kitchen", "musical-instrument", "tools")


def by_category(data: Path, catalog: Catalog) -> dict[str, list[Review]]:
    """A sample of each file of reviews, and the reviews of other categories in the tips data."""
    found = {name: sample(data, name, _SAMPLE) for name in categories(data)}
    others: dict[str, list[Review]] = {}
    with gzip.open(data / "tips" / "products-train.tsv.gz", "rt", encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        for (category, product, _), sentences in groupby(rows, _review_of):
            if (name := catalog.lookup(category)) and name not in found:
                text = " ".join(row["sentence"] for row in sentences)
                others.setdefault(name, []).append(Review(product=product, text=text))
    return found | others


def with_more(reviews: dict[str, list[Review]], folders: Iterable[Path]) -> dict[str, list[Review]]:
    """These reviews, mixed with those of further folders that are laid out like the first."""
    found = {name: list(some) for name, some in reviews.items()}
    for folder in folders:
        for name in categories(folder):
            found.setdefault(name, []).extend(sample(folder, name, _SAMPLE))
            random.Random(0).shuffle(found[name])
    return found


def by_kind(reviews: dict[str, list[Review]], catalog: Catalog) -> dict[str, list[Review]]:
    """The reviews of strollers, knives and the like, told by the product's name or the text."""
    found: dict[str, list[Review]] = {}
    for category in _MIXED:
        for review in reviews[category]:
            if review.product_name:
                name = catalog.match_name(review.product_name)
            else:
                name = recognizer(catalog).guess(text=review.text).guide
            if name and name not in reviews and _belongs(name, category, review, catalog):
                found.setdefault(name, []).append(review)
    return found


def novels(reviews: list[Review], catalog: Catalog) -> list[Review]:
    """The reviews of books that have no narrower guide, so that a novel is not asked its use."""
    return [r for r in reviews if recognizer(catalog).ranked(text=r.text)[0][0] == "book"]


def _belongs(name: str, category: str, review: Review, catalog: Catalog) -> bool:
    """Whether to trust the guess. A review of strings has "guitar", but not "this guitar"."""
    if category in ("baby", "musical-instrument") and category not in catalog.parents(name):
        return False
    return bool(review.product_name) or any(
        f"this {kind}" in review.text.lower()[:_OPENING] for kind in catalog.guide(name).kind[:2]
    )


def _review_of(row: dict[str, str]) -> tuple[str, str, str]:
    return row["category"], row["product"], row["review_id"]
