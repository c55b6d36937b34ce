"""Reads a backup: an export of a whole library, whose lines also say where each review came from.

    {"product": "K1", "sources": ["/a.csv", {"source": "/b.csv", "rating": 3}], "text": "Quick.",
     "rating": 4, "listings": [{"source": "/meta.csv", "product": "K1", "product_name": "Kettle"}]}

A source that said something else of a review is an object with the fields that differ. What is no
review, `listings` and `tip_labels`, rides on a nearby line, so that each line is still a review.
"""

import json
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from twocents.review import Review, TipLabel
from twocents.sources import limits
from twocents.sources.cleaning import clean_id, clean_name
from twocents.sources.listing import Listing
from twocents.sources.records import Reading, from_native

# A first line may be too long to be seen whole, and a tool may have sorted its keys.
_KEYS = "product|product_name|category|title|text|rating|helpful"
_START = re.compile(
    rf"""\s*\{{\s*(?:"(?:{_KEYS})":\s*(?:"(?:[^"\\]|\\.)*+"|[\d.]++),\s*)++"sources":\s*\["""
)
_LABEL_TYPES: Mapping[str, Any] = TipLabel.__annotations__


def is_backup(start: str) -> bool:
    """Whether a text that starts so is a backup."""
    return bool(_START.match(start))


def backup_items(lines: Iterable[str], reading: Reading) -> Iterator[Review | Listing]:
    """Each source's copy of each review, and the listings. Tip labels go to the report."""
    reading.report.form = "backup"
    for number, line in enumerate(lines, 1):
        try:
            yield from list(_items(json.loads(line), number, reading)) if line.strip() else ()
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            reading.skip(number, "broken JSON")


def _items(row: dict[str, Any], number: int, reading: Reading) -> Iterator[Review | Listing]:
    for source in row.get("sources", [reading.location]):
        copy = row | ({"source": source} if isinstance(source, str) else source)
        if not copy["product"]:
            raise ValueError
        yield from from_native([(number, copy)], replace(reading, location=_text(copy, "source")))
    for listed in row.get("listings", ()):
        name, category = (clean_name(_text(listed, key)) for key in ("product_name", "category"))
        yield Listing(clean_id(_text(listed, "product")), name, category, _text(listed, "source"))
    for label in row.get("tip_labels", ()):
        if not all(isinstance(value, _LABEL_TYPES[key]) for key, value in label.items()):
            raise TypeError
        # What SQLite cannot hold raises: half a surrogate pair, or a number of over 64 bits.
        json.dumps(label, ensure_ascii=False).encode()
        array("q", [value for value in label.values() if isinstance(value, int)])
        reading.report.tip_labels.append(TipLabel(**label))


def _text(fields: Mapping[str, Any], key: str) -> str:
    """Raises unless the field is missing, or is text that can be stored."""
    return str(fields.get(key, "")[: limits.LABEL_CHARACTERS].encode().decode())
