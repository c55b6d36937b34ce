"""Saved web pages: their schema.org reviews, as JSON-LD or microdata, or else their text."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from twocents.sources import limits
from twocents.sources.cleaning import BLOCK_TAGS
from twocents.sources.records import Reading, Row
from twocents.sources.schema_org import schema_rows

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)")
# Elements that have no end tag, or whose end tag may be left out.
_UNCLOSED = re.compile(
    "area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr|path|use|circle|rect|line"
    "|poly(?:gon|line)|ellipse|stop|p|li|d[dt]|t[dhr]|tbody|option"
)
_SCRIPT = re.compile(r"<script\b(?:[^<]++|<(?!/script))*+", re.IGNORECASE)
_BLOCK = re.compile(f"{BLOCK_TAGS}|button|header|footer|d[dt]")
_UNSEEN = ["script", "style", "noscript", "template", "svg", "select"]


def page_contents(html: str, reading: Reading) -> tuple[list[Row], str]:
    """The page's schema.org reviews or, if it has none, its text as a browser would copy it."""
    _check_depth(html, reading)
    page = LexborHTMLParser(html.encode(errors="surrogateescape").decode(errors="replace"))
    data = list(_json_ld(page, reading))
    page.strip_tags(_UNSEEN, recursive=True)
    rows = schema_rows(data, reading)
    if page.root:
        micro = schema_rows(list(_items(page.root, None, 0)), reading)
        # A page that has both says the same twice, often with fewer reviews in its JSON-LD.
        rows = max(rows, micro, key=len)
    return rows, "" if rows or not page.body else _text(page.body)


def _check_depth(html: str, reading: Reading) -> None:
    """The parser's time grows with the square of the depth."""
    depth, open_tags = 0, Counter[str]()
    for match in _TAG.finditer(_SCRIPT.sub("<br", html)):
        name = match[2].lower()
        if not _UNCLOSED.fullmatch(name) and name != "script":
            step = -min(1, open_tags[name]) if match[1] else 1
            open_tags[name] += step
            depth += step
        if depth > limits.HTML_DEPTH:
            raise reading.refuse(f"its elements nest over {limits.HTML_DEPTH:,} deep, the limit")


def _json_ld(page: LexborHTMLParser, reading: Reading) -> Iterator[object]:
    for number, script in enumerate(page.css('script[type*="ld+json" i]'), 1):
        text = script.text()
        start = re.search(r"\{|\[(?!CDATA)(?<!<!\[)(?<!CDATA\[)", text)
        try:
            yield json.JSONDecoder(strict=False).raw_decode(text, start.start() if start else 0)[0]
        except (ValueError, RecursionError) as error:
            reading.skip(f"JSON-LD block {number}", "broken JSON", getattr(error, "msg", ""))


def _items(root: LexborNode, owner: dict[str, Any] | None, depth: int) -> Iterator[dict[str, Any]]:
    """Microdata's outermost items, in the shape of JSON-LD. Others are filled into their owners."""
    stack = list(root.iter())[::-1]
    while stack:
        node = stack.pop()
        if not node.is_element_node:
            continue
        attributes = node.attributes
        names = (attributes.get("itemprop") or "").split() if owner is not None else []
        if "itemscope" in attributes or "itemtype" in attributes:
            value: Any = {"@type": (attributes.get("itemtype") or "").split()}
            if depth < limits.JSON_DEPTH:
                yield from _items(node, value, depth + 1)
            if not names:
                # Reviews often stand within their product's element, with no property to say so.
                if owner is None:
                    yield value
                names = ["hasPart"]
        else:
            stack += list(node.iter())[::-1]
            if not names:
                continue
            value = attributes.get("content") or attributes.get("value") or node
        for name in names if owner is not None else ():
            if isinstance(value, LexborNode) and name not in (owner or ()):
                value = _text(value)
            if owner is not None and not isinstance(value, LexborNode):
                owner.setdefault(name, []).append(value)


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
