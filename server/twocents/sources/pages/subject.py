"""What a page says of the product that it is about."""

from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from twocents.sources import limits
from twocents.sources.categories import guide_among
from twocents.sources.cleaning import clean_id, clean_name
from twocents.sources.pages.markup import Element, pattern, selector
from twocents.sources.pages.schema_org import main_product, trail
from twocents.sources.records import Reading

_MOST_STEPS = 12


class PageProduct(NamedTuple):
    """Each is empty if the page does not say. `id` is the shop's own id, or else the name."""

    id: str
    name: str
    # A guide's name.
    category: str
    # From the general to the particular, without the product itself.
    breadcrumbs: tuple[str, ...]
    description: str


def page_product(
    page: LexborHTMLParser, body: Element, data: object, reading: Reading
) -> PageProduct:
    """From the page's schema.org `data`, or else from its heading, trail and meta tags."""
    stated = main_product(data, reading)
    name = _label(stated["product_name"]) or _heading(page, body)
    steps = [_label(step) for step in (trail(data, reading) or _shown_trail(body))[:_MOST_STEPS]]
    steps = [step for step in steps if any(map(str.isalpha, step))]
    if steps and name and (name.startswith(steps[-1].rstrip(".…")) or name in steps[-1]):
        steps.pop()
    # Only the last step counts: "Cameras > Bags" holds no camera.
    kinds = (stated["category"], *stated["shelf"].split(">")[-1:], *steps[-1:])
    description = stated["description"] or _meta(page, "og:description", "description")
    return PageProduct(
        clean_id(stated["product"][: limits.LABEL_CHARACTERS]) or name,
        name,
        next(filter(None, (guide_among(_label(kind)) for kind in kinds)), ""),
        tuple(steps),
        _label(description),
    )


def _heading(page: LexborHTMLParser, body: Element) -> str:
    """A main heading that the page's title repeats. Any other may be the shop's or a section's."""
    if ruled := page.css_first(selector("name")):
        return _label(ruled.text())
    title = page.css_first("title")
    titles = _label(f"{_meta(page, 'og:title')} {title.text() if title else ''}").casefold()
    headings = (each for each in body.walk(lambda each: each.tag != "h1") if each.tag == "h1")
    names = [
        pattern("around_name").sub("", _label(each.text().partition("\n")[0])) for each in headings
    ]
    named = (n for n in names if n.casefold() in titles and not pattern("heading").search(n))
    return max(named, key=len, default="")


def _shown_trail(body: Element) -> list[str]:
    for element in body.walk():
        label = (element.attributes.get("aria-label") or "").lower()
        if "breadcrumbs" in element.hints or "breadcrumb" in label:
            links = [
                each.text() for each in element.walk(lambda e: e.tag != "a") if each.tag == "a"
            ]
            return links if len(links) <= _MOST_STEPS else []
    return []


def _meta(page: LexborHTMLParser, *names: str) -> str:
    tags = (page.css_first(f'meta[property="{name}"], meta[name="{name}" i]') for name in names)
    return next(filter(None, (tag.attributes.get("content") for tag in tags if tag)), "")


def _label(text: str) -> str:
    return clean_name(" ".join(text[: 2 * limits.LABEL_CHARACTERS].split()))[
        : limits.LABEL_CHARACTERS
    ]
