"""Writes reviews in the native format, which `corpus add` reads back to the same library."""

import json
import re
from collections.abc import Sequence
from typing import TextIO

from twocents.library.store import Library
from twocents.review import Review
from twocents.sources import redaction

# JSON lets these stand, but they end a line for some readers or steer a terminal.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def export(
    library: Library, stream: TextIO, product_ids: Sequence[str] | None = None, redact: bool = False
) -> int:
    """Writes the reviews of some products, or of all, and counts them."""
    count = 0
    for product_id in [None] if product_ids is None else sorted(set(product_ids)):
        for review in library.every_review(product_id):
            stream.write(native_line(redaction.redact(review) if redact else review))
            count += 1
    return count


def native_line(review: Review) -> str:
    """One line of JSON, with its line break. Where the review came from stays private."""
    fields = {
        "product": review.product,
        "product_name": review.product_name,
        "category": review.category,
        "title": review.title,
        "text": review.text,
        "rating": review.rating,
        "helpful": review.helpful,
    }
    line = json.dumps({k: v for k, v in fields.items() if v not in ("", None)}, ensure_ascii=False)
    return (line if line.isascii() else _UNSAFE.sub(lambda m: f"\\u{ord(m[0]):04x}", line)) + "\n"
