"""Adds the reviews of a page that is open in a browser, to the product that they are of."""

import re
from collections import Counter
from contextlib import closing
from urllib.parse import urlsplit

from twocents.errors import TwocentsError
from twocents.library.importing import Import
from twocents.library.matching import named_wholly
from twocents.library.store import Library, library_path
from twocents.review import Product, Review
from twocents.session.shapes import PageReport, ProductJson, product_json
from twocents.sources.cleaning import clean_name
from twocents.sources.limits import DOCUMENT_CHARACTERS, LABEL_CHARACTERS
from twocents.sources.reading import describe_page, read_page
from twocents.sources.records import Reading
from twocents.sources.report import NoReviewsError, Report
from twocents.sources.request import Request
from twocents.sources.transport.locations import is_url, public

_NAME = "This page"
# An ASIN, an ISBN or a barcode means one thing anywhere. Any other id is only a shop's own.
_UNIVERSAL = re.compile(r"B0[0-9A-Z]{8}|\d{9}[\dX]|\d{12,14}")
# The parts of an address that only choose which of a product's reviews are listed.
_PAGING = re.compile(
    r"(?<=[?&])(?:\w*page\w*|pg|start|offset|sort\w*|filter\w*|stars?|ref_?|utm_\w+)=[^&]*"
    r"|/page[/-]\d+|-or\d+(?=-)|/reviews(?=/?(?:\?|$|page))",
    re.IGNORECASE,
)


def add_page(url: str, html: str, heading: str, product: str) -> PageReport:
    """Adds to `product` if one is given. `heading` names one that the page itself does not."""
    if not is_url(url):
        raise TwocentsError("Only a page on the web can be read here.")
    if len(html) > DOCUMENT_CHARACTERS:
        raise TwocentsError(f"This page has over {DOCUMENT_CHARACTERS:,} characters, the limit.")
    source, report = public(url), Report()
    reviews = _reviews(source, html, clean_name(heading[:LABEL_CHARACTERS]), report)
    if not reviews:
        return _unreviewed(source, html)
    with closing(Library()) as library:
        held = library.product(product) if product else _held(reviews[0], source, library)
    key = held.id if held else product or _new_id(reviews[0], source)
    if held or product:
        # A further page often has a name such as "Reviews, page 2", which must not win by number.
        name = held.name if held else ""
        reviews = [review._replace(product_name=name) for review in reviews]
    with closing(Import(library_path(), report)) as job:
        job.store(source, (review._replace(product=key) for review in reviews))
    with closing(Library()) as library:
        stored = library.product(key)
    return {
        "product": product_json(stored) if stored else None,
        "description": "",
        "found": len(reviews),
        "added": job.counts.added,
        "samples": job.samples,
        "change": job.change,
    }


def _unreviewed(source: str, html: str) -> PageReport:
    """A heading alone makes no product, since a review form or a basket has one too."""
    about = describe_page(html, Reading(_NAME, source, Request(), Report()))
    product: ProductJson | None = None
    if about.name and (about.id != about.name or about.category or about.breadcrumbs):
        with closing(Library()) as library:
            held = _held(Review(about.id, "", product_name=about.name), source, library)
        product = product_json(held or Product(about.name, about.name, about.category, 0, ""))
    return {
        "product": product,
        "description": ". ".join((*about.breadcrumbs[-1:], about.description)),
        "found": 0,
        "added": 0,
        "samples": [],
        "change": None,
    }


def _reviews(source: str, html: str, heading: str, report: Report) -> list[Review]:
    """Those of the page's main product, without the ones of products that it only advertises."""

    def read(product: str | None) -> list[Review]:
        items = read_page(html, Reading(_NAME, source, Request(product=product), report))
        return [item for item in items if isinstance(item, Review)]

    try:
        reviews = read(None)
    except NoReviewsError:
        return []
    except TwocentsError:
        reviews = read(heading or source)
    counts = Counter(review.product for review in reviews)
    main = max(counts, key=counts.__getitem__, default=None)
    return [review for review in reviews if review.product == main]


def _held(review: Review, source: str, library: Library) -> Product | None:
    """The library's product with this id or this whole name, or that an earlier page was of."""
    if found := library.product(_new_id(review, source)):
        return found
    if named := named_wholly(review.product_name or review.product, library):
        return max(named, key=lambda product: product.reviews)
    if review.product_name not in ("", review.product):
        # It has an id of its own, and in a single-page site another product may share its address.
        return None
    listing = _unpaged(source)
    pages = (other for other in library.sources() if is_url(other) and _unpaged(other) == listing)
    ids = {each for page in pages if page != source for each in library.products_from(page)}
    return library.product(ids.pop()) if len(ids) == 1 else None


def _new_id(review: Review, source: str) -> str:
    if review.product_name in ("", review.product) or _UNIVERSAL.fullmatch(review.product):
        return review.product
    return f"{urlsplit(source).hostname}/{review.product}"


def _unpaged(url: str) -> tuple[str, frozenset[str]]:
    path, _, query = _PAGING.sub("", url).partition("?")
    return path.rstrip("/"), frozenset(filter(None, query.split("&")))
