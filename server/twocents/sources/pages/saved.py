"""Saved web pages: their schema.org reviews, as JSON-LD or microdata, or else their text."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from twocents.sources import limits
from twocents.sources.cleaning import BLOCK_TAGS
from twocents.sources.pages.schema_org import PROPERTIES, schema_rows
from twocents.sources.records import Reading, Row

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)([^<>]*+)")
# Elements that have no end tag, or whose end tag may be left out.
_UNCLOSED = re.compile(
    "area|base|[bhtw]b?r|col|embed|img|input|link|meta|source|p|li|[dt][dht]|option"
)
_SCRIPT = re.compile(r"<script\b(?:[^<]++|<(?!/script))*+", re.IGNORECASE)
_DRAWING = re.compile(r"<svg\b(?:[^<]++|<(?!/?svg))*+</svg>", re.IGNORECASE)
_QUOTED = re.compile(r"""="[^"]*+"|='[^']*+'""")
_BLOCK = re.compile(f"{BLOCK_TAGS}|button|header|footer|d[dt]")
_UNSEEN = ["script", "style", "noscript", "template", "svg", "select"]


def page_contents(html: str, reading: Reading) -> tuple[list[Row], str]:
    """The page's schema.org reviews or, if it has none, its text as a browser would copy it."""
    html = _DRAWING.sub("", html)
    _check_size(_SCRIPT.sub("<br>", html), reading)
    page = LexborHTMLParser(html.encode(errors="surrogateescape").decode(errors="replace"))
    data = list(_json_ld(page, reading))
    page.strip_tags(_UNSEEN, recursive=True)
    rows = schema_rows(data, reading)
    if page.root:
        micro = schema_rows(_item(page.root, 0), reading)
        # A page that has both says the same twice, often with fewer reviews in its JSON-LD.
        rows = max(rows, micro, key=len)
    return rows, "" if rows or not page.body else _text(page.body)


def _check_size(html: str, reading: Reading) -> None:
    """The parser's time grows with the square of the depth, and of an element's attributes."""
    depth, elements, open_tags = 0, 0, Counter[str]()
    for match in _TAG.finditer(html):
        closing, name, attributes = match[1], match[2].lower(), match[3]
        elements += not closing
        if not _UNCLOSED.fullmatch(name):
            step = -min(1, open_tags[name]) if closing else 1
            open_tags[name] += step
            depth += step
        if depth > limits.HTML_DEPTH:
            raise reading.refuse(f"its elements nest over {limits.HTML_DEPTH:,} deep, the limit")
        if elements > limits.HTML_ELEMENTS:
            raise reading.refuse(f"it has over {limits.HTML_ELEMENTS:,} elements, the limit")
        # Up to any quote that is left open, which holds a value with a ">" in it.
        names = _QUOTED.sub(" ", attributes).partition('"')[0] if attributes[2000:] else ""
        if len(names.split()) > limits.HTML_ATTRIBUTES:
            raise reading.refuse(f"a tag has over {limits.HTML_ATTRIBUTES:,} attributes, the limit")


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
            item[name] = [attributes.get("content") or attributes.get("value") or _text(node)]
    return item


def _text(root: LexborNode) -> str:
    """An element's text, with a line for each block."""
    pieces: list[str] = []
    stack: list[LexborNode | str] = [root]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.is_text_node:
            pieces.append(re.sub(r"\s+", " ", node.text_content or ""))
        elif node.is_element_node:
            edge = "\n" if _BLOCK.fullmatch(node.tag or "") else ""
            stack += [edge, *list(node.iter(include_text=True))[::-1], edge]
    return re.sub(r" ?\n\s*", "\n", "".join(pieces)).strip()
