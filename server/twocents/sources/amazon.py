"""Amazon Reviews 2023, by Hou, Li, He, Yan, Chen and McAuley, streamed from its publishers."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import chain

from twocents.errors import TwocentsError
from twocents.paths import PACKAGE, read_lines
from twocents.review import Review
from twocents.sources.columns.headers import squashed
from twocents.sources.formats.json_files import line_rows
from twocents.sources.formats.lines import numbered_lines, open_text
from twocents.sources.listing import Listing
from twocents.sources.reading import opened
from twocents.sources.records import Reading, Row, from_table
from twocents.sources.report import Report
from twocents.sources.request import Request
from twocents.sources.transport.containers import members
from twocents.sources.transport.locations import public

BASE_URL = "https://mcauleylab.ucsd.edu/public_datasets/data/amazon_2023/raw/"
TERMS = (
    "Amazon Reviews 2023 is published by the McAuley Lab at UC San Diego:\n"
    "https://amazon-reviews-2023.github.io/\n"
    "They give no licence for it, offer it for research, and ask that their paper be cited.\n"
    "The reviews belong to their writers. Check that your use is allowed, and do not pass them on."
)
_ID = re.compile(r'asin": ?"([^"]*)"')


def category_named(name: str) -> str:
    """The publishers' spelling of one of their categories."""
    known = {_key(c): c for c in " ".join(read_lines(PACKAGE / "sources" / "amazon.txt")).split()}
    if _key(name) in known:
        return known[_key(name)]
    near = [c for key, c in known.items() if _key(name) in key]
    near = near or [known[key] for key in get_close_matches(_key(name), known)]
    listed = ", ".join(near or known.values())
    raise TwocentsError(f"Amazon Reviews 2023 has no category '{name}'. Try: {listed}")


def urls(category: str, base: str) -> tuple[str, str]:
    """Where a category's reviews are, and where its products' titles are."""
    base = base.rstrip("/")
    return (
        f"{base}/review_categories/{category}.jsonl.gz",
        f"{base}/meta_categories/meta_{category}.jsonl.gz",
    )


def reviews_at(
    url: str, products: Collection[str], limit: int | None, report: Report
) -> Iterator[Review]:
    """The reviews of some products, or of all. The download stops at the limit."""
    reading = Reading(public(url), public(url), Request(), report)
    for count, item in enumerate(_items(url, products, limit, reading), 1):
        if isinstance(item, Review):
            yield item
        if count == limit:
            return


def listings_at(url: str, products: Collection[str], report: Report) -> Iterator[Listing]:
    """The titles of some products. The download stops when it has them all."""
    reading = Reading(public(url), public(url), Request(), report)
    for item in _items(url, products, len(products), reading):
        if isinstance(item, Listing):
            yield item


def _items(
    url: str, products: Collection[str], enough: int | None, reading: Reading
) -> Iterator[Review | Listing]:
    rows = _rows(url, products, reading)
    # The columns are chosen from a sample, which must not wait for more rows than are wanted.
    while (first := next(rows, None)) is not None:
        count = 0
        more = (row for _, row in zip(range(enough - 1), rows, strict=False)) if enough else rows
        for item in from_table(chain([first], more), reading):
            count += 1
            yield item
        if enough and not (enough := enough - count):
            return


def _rows(url: str, products: Collection[str], reading: Reading) -> Iterator[Row]:
    with opened(url, reading.report) as (file, meter):
        for member in members(reading.name, file, meter):
            lines = numbered_lines(open_text(member, reading)[1], reading)
            if products:
                # Most lines of a file of gigabytes need not be parsed.
                lines = (x for x in lines if any(key in products for key in _ID.findall(x[1])))
            yield from line_rows(lines, reading)


def _key(name: str) -> str:
    return squashed(name.replace("&", "and"))
