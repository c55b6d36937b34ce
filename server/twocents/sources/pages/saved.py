"""Web pages: their schema.org reviews, as JSON-LD or microdata, and those in their structure."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from twocents.sources import limits
from twocents.sources.cleaning import clean
from twocents.sources.pages.blocks import block_rows
from twocents.sources.pages.markup import Element, parsed, visible
from twocents.sources.pages.pasted import pasted_rows
from twocents.sources.pages.schema_org import PROPERTIES, schema_rows
from twocents.sources.pages.subject import PageProduct, page_product
from twocents.sources.pages.wording import is_name
from twocents.sources.records import Reading, Row

_Fields = dict[str, object]

# Two copies of a review agree on this many letters, though either may be cut short.
_COMPARED = 50
_LABEL = 35


class Page(NamedTuple):
    """A page's product, and its reviews with the native fields."""

    product: PageProduct
    rows: list[Row]


def page_contents(html: str, reading: Reading) -> Page:
    """All that a page holds. Its schema.org data often has only a few of the reviews shown."""
    page = parsed(html, reading)
    linked = list(_json_ld(page, reading))
    micro = _item(page.root, 0) if page.root else {}
    body = visible(page.body) if page.body else Element("body", {})
    product = page_product(page, body, [linked, micro], reading)
    stated = _merged(schema_rows(linked, reading), schema_rows(micro, reading))
    shown = block_rows(body)
    if not stated and not shown:
        # An old page may have no element round each review.
        text = body.text(lambda element: element.role != "reply")
        shown = [dict(row) for _, row in pasted_rows(text, reading, strict=True)]
    rows = _merged(stated, shown)
    owners = {(row["product"], row["product_name"]) for row in stated if row["product"]}
    key, name = owners.pop() if len(owners) == 1 else (product.id, product.name)
    for row in rows:
        row["text"] = _unsigned(str(row["text"]), str(row.pop("author", "")))
        if not row.get("product"):
            row |= {"product": key, "product_name": name}
        if row["product"] == key and not row.get("category"):
            row["category"] = product.category
    return Page(product, [(f"review {number}", row) for number, row in enumerate(rows, 1)])


def _merged(first: list[_Fields], second: list[_Fields]) -> list[_Fields]:
    """Each review once. Its first copy gives the fields, and the text unless that is cut."""
    rows: dict[str, _Fields] = {}
    starts: dict[str, str] = {}
    for row in first:
        if letters := _letters(row):
            rows.setdefault(letters, row)
            starts.setdefault(letters[:_COMPARED], letters)
    for row in second:
        letters = _letters(row)
        known = letters if letters in rows else starts.get(letters[:_COMPARED], letters)
        held = rows.setdefault(known, row)
        held |= {name: value for name, value in row.items() if not held.get(name)}
        if len(letters) > len(known) and letters.startswith(known[:-_COMPARED]):
            held["text"] = row["text"] if _is_cut(held) else held["text"]
        # Some mark their "Yes, I recommend this" as a part of the text.
        elif known[len(letters) :] and str(held["text"]).startswith(f"{row['text']}\n"):
            held["text"] = row["text"] if len(known) - len(letters) < _LABEL else held["text"]
    return [row for letters, row in rows.items() if letters]


def _unsigned(text: str, author: str) -> str:
    """Without a last line that is the reviewer's name."""
    rest, _, last = text.rstrip().rpartition("\n")
    name = last.strip("-–—~ \r")
    return rest if rest and is_name(name) and name.split()[0] in author.split() else text


def _is_cut(row: _Fields) -> bool:
    text = str(row["text"]).rstrip()
    return text.endswith(("...", "…")) or text[-1:].isalnum()


def _letters(row: _Fields) -> str:
    return (
        re.sub(r"\W", "", clean(str(row["text"])[: limits.REVIEW_CHARACTERS])).lower()
        or str(row["text"]).strip()
    )


def _is_read(element: Element) -> bool:
    return element.tag != "button" and not element.hints & {"unseen", "reply", "control"}


def _json_ld(page: LexborHTMLParser, reading: Reading) -> Iterator[object]:
    for number, script in enumerate(page.css('script[type*="ld+json" i]'), 1):
        text = script.text()
        start = re.search(r"\{|\[(?!CDATA)(?<!<!\[)(?<!CDATA\[)", text)
        try:
            yield json.JSONDecoder(strict=False).raw_decode(text, start.start() if start else 0)[0]
        except (ValueError, RecursionError) as error:
            reading.skip(f"JSON-LD block {number}", "broken JSON", getattr(error, "msg", ""))


def _item(root: LexborNode, depth: int) -> dict[str, Any]:
    """The microdata within an element, in the shape of JSON-LD."""
    item: dict[str, Any] = {"@type": (root.attributes.get("itemtype") or "").split()}
    stack = list(root.iter())[::-1] if depth < limits.JSON_DEPTH // 2 else []
    while stack:
        node = stack.pop()
        if not node.is_element_node:
            continue
        attributes = node.attributes
        names = (attributes.get("itemprop") or "").split()
        if "itemscope" in attributes or "itemtype" in attributes:
            # Reviews often stand within their product's element, with no property to say so.
            item.setdefault(names[0] if names else "hasPart", []).append(_item(node, depth + 1))
            continue
        stack += list(node.iter())[::-1]
        for name in PROPERTIES.intersection(names) - item.keys():
            item[name] = [
                attributes.get("content") or attributes.get("value") or visible(node).text(_is_read)
            ]
    return item
