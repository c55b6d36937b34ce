"""Reviews in schema.org's vocabulary."""

import re
from collections.abc import Iterator
from typing import Any

from twocents.sources import limits
from twocents.sources.columns.values import STARS, rating_of, text_of, votes_of
from twocents.sources.records import Reading

Thing = dict[str, Any]

_REVIEW_TYPES = {"Review", "UserReview", "CriticReview", "EmployerReview", "Recommendation"}
_IDS = ("asin", "sku", "productID", "isbn", "gtin13", "gtin", "gtin12", "mpn", "name")
# All that is read of a review, its rating and its product.
PROPERTIES = frozenset(
    {*_IDS, "reviewBody", "description", "text", "headline", "author", "itemReviewed"}
    | {"reviewRating", "ratingValue", "bestRating", "upvoteCount"}
    | {"positiveNotes", "negativeNotes", "category"}
)
# Kinds of thing that are categories too.
_KINDS = {"Hotel", "Restaurant", "Book", "Movie", "VideoGame", "Car", "Airline"}
_PRODUCTS = {"Product", "ProductGroup", *_KINDS}
_BESIDE = ("item", "itemListElement", "itemOffered")
_NOT_REVIEWED = {"Person", "WebPage", "WebSite", "ItemList", "ListItem", "BreadcrumbList"}


def schema_rows(data: object, reading: Reading) -> list[dict[str, object]]:
    """Each review, with the native fields. It has its `author` too, and no reply."""
    things = list(_things(data, None, "", 0, reading))
    named = [t for t, _, _ in things if _one(t, "name") and not _types(t) & _REVIEW_TYPES]
    by_id = {_one(thing, "@id"): thing for thing in named if _one(thing, "@id")}
    only = _only_product(things)
    rows: list[dict[str, object]] = []
    for thing, owner, key in things:
        if _types(thing) & _REVIEW_TYPES or (key in ("review", "reviews") and not _types(thing)):
            item = _first(thing.get("itemReviewed"))
            item = {"@id": item, "name": item} if isinstance(item, str) else item
            if isinstance(item, dict):
                item = by_id.get(_one(item, "@id"), item)
            candidates = (c for c in (owner, item) if isinstance(c, dict) and _id(c))
            about = next(candidates, only) if key in ("review", "reviews") else None
            if about is None:
                about = next((c for c in (item, owner) if isinstance(c, dict) and _id(c)), only)
            rows.append(_row(thing, about))
    return rows


def main_product(data: object, reading: Reading) -> dict[str, str]:
    """The native fields of the one product that the data is about, its shelf and description."""
    product = _only_product(list(_things(data, None, "", 0, reading)))
    return _about(product) | {
        "shelf": _one(product, "category"),
        "description": _one(product, "description"),
    }


def trail(data: object, reading: Reading) -> list[str]:
    """The names in the first list of breadcrumbs."""
    for thing, _, _ in _things(data, None, "", 0, reading):
        if "BreadcrumbList" in _types(thing):
            steps = _things(thing.get("itemListElement"), None, "", 0, reading)
            return list(dict.fromkeys(filter(None, (_one(step, "name") for step, _, _ in steps))))
    return []


def _only_product(things: list[tuple[Thing, Thing | None, str]]) -> Thing:
    """Products that are only offered beside it, or are its variants, do not count."""
    named = [
        thing
        for thing, owner, key in things
        if _one(thing, "name")
        and not _types(thing) & _REVIEW_TYPES
        and key not in _BESIDE
        and not (owner and _types(owner) & _PRODUCTS)
    ]
    products = [t for t in named if _types(t) & _PRODUCTS] or [
        t for t in named if "aggregateRating" in t or "review" in t
    ]
    return products[0] if len({_one(thing, "name") for thing in products}) == 1 else {}


def _about(thing: Thing) -> dict[str, str]:
    return {
        "product": _id(thing),
        "product_name": _one(thing, "name"),
        "category": min(_types(thing) & _KINDS, default="").replace("VideoGame", "video game"),
    }


def _things(
    value: object, owner: Thing | None, key: str, depth: int, reading: Reading
) -> Iterator[tuple[Thing, Thing | None, str]]:
    """Every object, with the nearest around it that could be reviewed, and its key there."""
    if depth > 2 * limits.JSON_DEPTH:
        raise reading.refuse(f"it is nested too deeply; the limit is {limits.JSON_DEPTH} levels")
    if isinstance(value, list):
        for item in value:
            yield from _things(item, owner, key, depth + 1, reading)
    elif isinstance(value, dict):
        yield value, owner, key
        reviewable = _id(value) and not _types(value) & (_NOT_REVIEWED | _REVIEW_TYPES)
        for name, inner in value.items():
            if name not in ("author", "comment", "publisher"):
                yield from _things(inner, value if reviewable else owner, name, depth + 1, reading)


def _row(review: Thing, about: Thing) -> dict[str, object]:
    stars = _first(review.get("reviewRating"))
    stars = stars if isinstance(stars, dict) else {"ratingValue": stars}
    rating, best = rating_of(_one(stars, "ratingValue")), rating_of(_one(stars, "bestRating"))
    title = _one(review, "headline") or _one(review, "name")
    author = _first(review.get("author"))
    author = _one(author, "name") if isinstance(author, dict) else text_of(author)
    body = _one(review, "reviewBody") or _one(review, "description") or _one(review, "text")
    notes = [*_notes(review.get("positiveNotes")), *_notes(review.get("negativeNotes"))]
    signed = author and re.search(rf"(?<!\w){re.escape(author[:200])}(?!\w)", title)
    return {
        "text": "\n".join(filter(None, [body, *notes])),
        # Some sites call each review "Review by" its author, or after the product.
        "title": "" if signed or title == _one(about, "name") else title,
        "author": author,
        **_about(about),
        "rating": round(rating * STARS / best, 2) if rating and best else rating,
        "helpful": votes_of(_one(review, "upvoteCount")),
    }


def _notes(value: object) -> Iterator[str]:
    """Pros or cons, which are a text, a list of texts, or an ItemList."""
    if isinstance(value, list):
        for item in value:
            yield from _notes(item)
    elif isinstance(value, dict):
        keys = ("itemListElement", "item", "name", "text")
        yield from _notes(next(filter(None, map(value.get, keys)), None))
    else:
        yield text_of(value).strip()


def _id(thing: Thing) -> str:
    found = next(filter(None, (_one(thing, key) for key in _IDS)), "")
    return "" if found.startswith(("#", "http://", "https://")) else found


def _types(thing: Thing) -> set[str]:
    return {
        name.rpartition("/")[2].rpartition(":")[2] for name in text_of(thing.get("@type")).split()
    }


def _first(value: object) -> object:
    return next(iter(value), None) if isinstance(value, list) else value


def _one(thing: Thing, key: str) -> str:
    value = _first(thing.get(key))
    return text_of(value.get("@value") if isinstance(value, dict) else value).strip()
