"""Writes reviews in the native format, without where they came from."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO

from twocents.library.own_posts import OwnPosts
from twocents.library.store import Library
from twocents.review import Review
from twocents.sources import redaction
from twocents.sources.columns.roles import OWN_POST

# JSON lets these stand, but they end a line for some readers or steer a terminal.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def export(
    library: Library,
    stream: TextIO,
    product_ids: Sequence[str] | None = None,
    redact: bool = False,
    posts: OwnPosts | None = None,
) -> int:
    """Writes the reviews of some products, or of all, and counts them."""
    count = 0
    for review in reviews_of(library, product_ids):
        shared = redaction.redact(review) if redact else review
        stream.write(native_line(shared, posts.path(posts.noted(shared)) if posts else ""))
        count += 1
    return count


def reviews_of(library: Library, product_ids: Sequence[str] | None) -> Iterator[Review]:
    """The reviews of some products, or of all, in a fixed order."""
    for product_id in [None] if product_ids is None else sorted(set(product_ids)):
        yield from library.every_review(product_id)


def native_line(review: Review, own_post: str = "") -> str:
    """A review as one line of JSON."""
    fields = ("product", "product_name", "category", "title", "text", "rating", "helpful")
    return json_line({field: getattr(review, field) for field in fields} | {OWN_POST: own_post})


def json_line(fields: Mapping[str, object]) -> str:
    """The fields that are not empty, with a line break after them."""
    given = {key: value for key, value in fields.items() if value not in ("", None, [])}
    line = json.dumps(given, ensure_ascii=False)
    return (line if line.isascii() else _UNSAFE.sub(lambda m: f"\\u{ord(m[0]):04x}", line)) + "\n"
