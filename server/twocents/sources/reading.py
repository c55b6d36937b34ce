"""Reads reviews from any source, with no library."""

import gzip
import html
import json
from collections.abc import Iterator
from pathlib import Path

from twocents.review import Review
from twocents.settings.model import CorpusEntry
from twocents.sources.listing import Listing
from twocents.sources.locations import files_at
from twocents.sources.report import Report


def read_reviews(
    path: str | Path, product: str | None = None, category: str | None = None
) -> Iterator[Review]:
    """The cleaned reviews of a file, a folder or a glob, in order and with any repeats."""
    entry = CorpusEntry(str(path), product=product, category=category)
    for location in files_at(str(path)):
        yield from (r for r in read_source(location, entry, Report()) if isinstance(r, Review))


def read_source(location: str, entry: CorpusEntry, report: Report) -> Iterator[Review | Listing]:
    """All that one file holds."""
    with (gzip.open if location.endswith(".gz") else open)(location, "rb") as file:
        for number, line in enumerate(file, 1):
            try:
                row = json.loads(line)
                yield Review(
                    entry.product or str(row["product"]),
                    html.unescape(row["text"]),
                    html.unescape(row.get("title") or ""),
                    row.get("product_name") or "",
                    entry.category or row.get("category") or "",
                    row.get("rating"),
                    row.get("helpful"),
                    location,
                )
            except (ValueError, KeyError) as error:
                report.skip(f"{location}:{number}", "broken JSON", str(error))
