"""Splits reviews into the sets that the ablation runs on."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from twocents.profiles.store import SAMPLE
from twocents.review import Review


@dataclass(frozen=True, slots=True)
class ReviewSet:
    """Distinct reviews in a fixed, shuffled order. A category's set has no product."""

    product: str
    name: str
    category: str
    reviews: tuple[Review, ...]


def digest(text: str) -> int:
    """A hash that is the same on every machine."""
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])


def product_sets(reviews: Iterable[Review], fewest: int) -> list[ReviewSet]:
    """A set for each product with enough reviews. Colours that share most of theirs make one."""
    products: dict[str, dict[str, Review]] = defaultdict(dict)
    for review in reviews:
        products[review.product].setdefault(review.text, review)
    owners: dict[str, str] = {}
    merged: dict[str, dict[str, Review]] = {}
    for product, own in sorted(products.items(), key=lambda item: (-len(item[1]), item[0])):
        shared = Counter(owners[text] for text in own if text in owners).most_common(1)
        owner = shared[0][0] if shared and 2 * shared[0][1] > len(own) else product
        merged[owner] = own | merged.get(owner, {})
        for text in own:
            owners.setdefault(text, owner)
    sets = []
    for product in sorted(merged, key=digest):
        if len(merged[product]) >= fewest:
            first = next(iter(products[product].values()))
            sets.append(
                _set(product, first.product_name or product, first.category, merged[product])
            )
    return sets


def category_sets(reviews: Iterable[Review], fewest: int) -> list[ReviewSet]:
    """A set for each category with enough reviews, whatever their products."""
    categories: dict[str, dict[str, Review]] = defaultdict(dict)
    for review in reviews:
        categories[review.category].setdefault(review.text, review)
    return [
        _set("", "", name, own) for name, own in sorted(categories.items()) if len(own) >= fewest
    ]


def _set(product: str, name: str, category: str, reviews: dict[str, Review]) -> ReviewSet:
    return ReviewSet(
        product,
        name,
        category,
        tuple(reviews[text] for text in sorted(reviews, key=digest)[:SAMPLE]),
    )
