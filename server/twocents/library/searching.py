"""Search as a person means it: the best few, each once, with the passage that matched."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from twocents.library.matching import find_products
from twocents.library.store import Library
from twocents.review import Product, Review

_PHRASE = re.compile(r'"([^"]+)"|([^\s"]+)')
_MOST_PHRASES = 32
_EXCERPT = 200
# A name must have this much of what was typed, even with slips, to be shown.
_LEAST_LIKENESS = 0.6
# A review's length, in characters, at which one mention counts for half.
_USUAL_LENGTH = 500


class Found(NamedTuple):
    """A review, and the part of it that matched."""

    review: Review
    excerpt: str


def search_products(library: Library, query: str, limit: int) -> list[Product]:
    """The products whose names are close to a query."""
    return find_products(query, library, limit, _LEAST_LIKENESS)


def search_reviews(
    library: Library, query: str, limit: int, product_ids: Sequence[str] | None = None
) -> list[Found]:
    """The reviews that hold every word and quoted phrase, those that dwell on them first."""
    phrases = [re.findall(r"[^\W_]+", a or b) for a, b in _PHRASE.findall(query)]
    phrases = [words for words in phrases if words][:_MOST_PHRASES]
    if not phrases:
        return []
    asked = [" ".join(words) for words in phrases]
    scopes = [None] if product_ids is None else product_ids
    # Variants of one product repeat its reviews.
    distinct = {(r.title, r.text): r for scope in scopes for r in library.matching(asked, scope)}
    mention = re.compile("|".join(r"\b" + r"[\W_]+".join(words) for words in phrases), re.I)
    together = " ".join(asked).lower()

    def score(review: Review) -> float:
        text = f"{review.title} {review.text}"
        mentions = len(mention.findall(text))
        return (together in text.lower()) + mentions / (mentions + len(text) / _USUAL_LENGTH)

    best = sorted(distinct.values(), key=score, reverse=True)[:limit]
    return [Found(review, _excerpt(review, together, mention)) for review in best]


def _excerpt(review: Review, together: str, mention: re.Pattern[str]) -> str:
    text = review.text if mention.search(review.text) else f"{review.title}: {review.text}"
    match = re.search(re.escape(together), text, re.I) or mention.search(text)
    start = text.rfind(" ", 0, max(0, (match.start() if match else 0) - _EXCERPT // 3)) + 1
    end = text.find(" ", start + _EXCERPT)
    return "…" * (start > 0) + (text[start:] if end < 0 else text[start:end] + "…")
