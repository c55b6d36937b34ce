"""Reads a backup: an export of a whole library, whose lines also say where each review came from.

    {"product": "K1", "sources": ["/a.csv", {"source": "/b.csv", "rating": 3}], "text": "Quick.",
     "rating": 4, "listings": [{"source": "/meta.csv", "product": "K1", "product_name": "Kettle"}]}

A source that said something else of a review is an object with the fields that differ. What is no
review, `listings` and `tip_labels`, rides on a nearby line, so that each line is still a review.
Its values were cleaned when they were first stored, and come back as they are.
"""

import json
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from twocents.review import Review, TipLabel
from twocents.sources import limits
from twocents.sources.cleaning import clean, clean_id
from twocents.sources.columns.values import rating_of, votes_of
from twocents.sources.listing import Listing
from twocents.sources.records import Reading, Row, from_native
from twocents.sources.transport.locations import is_url

_FIELDS = ("product", "product_name", "category", "title", "text", "rating", "helpful")
_KEYS = frozenset((*_FIELDS, "sources", "listings", "tip_labels"))
# A library knows a source by an absolute path or a URL, and pastes as "-".
_LOCATION = r"""[/\\]|[A-Za-z]:[/\\]|(?i:https?)://|-(?:"|$)"""
# A first line may be too long to be seen whole.
_START = re.compile(
    rf"""\s*\{{(?:"(?:{"|".join(_FIELDS)})":\ ?(?:"(?:[^"\\]|\\.)*+"|[\d.]++),\ ?)++
    "sources":\ ?\[(?:\]|(?:\{{"source":\ ?)?"(?:{_LOCATION}))""",
    re.VERBOSE,
)
_NEVER_STORED = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LABEL_TYPES: Mapping[str, Any] = TipLabel.__annotations__


def is_backup(start: str) -> bool:
    """Whether a text starts as a backup does when it is written."""
    return bool(_START.match(start))


def is_backup_record(record: Mapping[Any, object]) -> bool:
    """Whether a record is a backup's, however a tool has since laid it out."""
    sources = record.get("sources")
    if not isinstance(sources, list) or "product" not in record:
        return False
    if not sources:
        return "text" not in record
    places = [source.get("source") if isinstance(source, dict) else source for source in sources]
    if not all(isinstance(place, str) and re.match(_LOCATION, place) for place in places):
        return False
    # Any export may list links as its sources, but it has fields of its own too.
    return record.keys() <= _KEYS or not all(is_url(str(place)) for place in places)


def backup_items(rows: Iterable[Row], reading: Reading) -> Iterator[Review | Listing]:
    """Each source's copy of each review, and the listings. Tip labels go to the report."""
    reading.report.form = "backup"
    for place, row in rows:
        try:
            if is_backup_record(row):
                yield from list(_items(row, reading))
            elif row.get("product"):
                yield from from_native([(place, row)], reading)
            else:
                raise ValueError
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
            reading.skip(place, "broken JSON")


def _items(row: Mapping[str, Any], reading: Reading) -> Iterator[Review | Listing]:
    for source in row["sources"]:
        review = _review({**row, **({"source": source} if isinstance(source, str) else source)})
        if (product := reading.request.product) and product != review.product:
            review = review._replace(product=clean_id(product), product_name="")
        yield review._replace(category=reading.request.category or review.category)
    for listed in row.get("listings", ()):
        keys = ("product", "product_name", "category", "source")
        yield Listing(*(_text(listed, key) for key in keys))
    for label in row.get("tip_labels", ()):
        if not all(isinstance(value, _LABEL_TYPES[key]) for key, value in label.items()):
            raise TypeError
        # What SQLite cannot hold raises: half a surrogate pair, or a number of over 64 bits.
        json.dumps(label, ensure_ascii=False).encode()
        array("q", [value for value in label.values() if isinstance(value, int)])
        reading.report.tip_labels.append(TipLabel(**label))


def _review(copy: Mapping[str, Any]) -> Review:
    product, text = _text(copy, "product"), _text(copy, "text", limits.REVIEW_CHARACTERS)
    if not (product and text):
        raise ValueError
    return Review(
        product,
        text,
        _text(copy, "title"),
        _text(copy, "product_name"),
        _text(copy, "category"),
        rating_of(copy.get("rating")),
        votes_of(copy.get("helpful")),
        copy["source"][: limits.LABEL_CHARACTERS].encode().decode(),
    )


def _text(fields: Mapping[str, Any], key: str, longest: int = limits.LABEL_CHARACTERS) -> str:
    """Raises unless the field is missing or is text. What no library could hold is cleaned."""
    text: str = fields.get(key) or ""
    # An id that was held apart is longer than any that was read.
    if len(text) > 2 * longest:
        raise ValueError
    return clean(text) if _NEVER_STORED.search(text) else text
