"""A page's HTML as a small tree of what a reader would see, with what its markup hints at."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from twocents.paths import PACKAGE
from twocents.sources import limits
from twocents.sources.cleaning import BLOCK_TAGS
from twocents.sources.records import Reading

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)([^<>]*+)")
# Elements that have no end tag, or whose end tag may be left out.
_UNCLOSED = re.compile(
    "area|base|[bhtw]b?r|col|embed|img|input|link|meta|source|p|li|[dt][dht]|option"
)
_SCRIPT = re.compile(r"<script\b(?:[^<]++|<(?!/script))*+", re.IGNORECASE)
_DRAWING = re.compile(r"(<svg\b[^<>]*+>)(?:[^<]++|<(?!/?svg))*+</svg>", re.IGNORECASE)
_QUOTED = re.compile(r"""="[^"]*+"|='[^']*+'""")
_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_BLOCKS = _HEADINGS.union(f"{BLOCK_TAGS}|button|header|footer|dd|dt|td|figcaption|label".split("|"))
_UNRENDERED = frozenset(
    ("head", "script", "style", "noscript", "template", "select", "textarea", "iframe", "video")
)
_INVISIBLE = re.compile(r"(?<![\w-])(?:display: ?none|visibility: ?hidden)", re.IGNORECASE)
_NAMING = ("class", "id", "role", "itemprop", "data-hook", "data-testid", "data-test")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_LONGEST_NAMES = 500
_CACHE_SIZE = 8192


@dataclass(slots=True, eq=False)
class Element:
    """`names` are the words of its class and the like, and `hints` what markup.toml makes of them.

    The fields from `role` on are filled in by `marks.annotate`.
    """

    tag: str
    attributes: dict[str, str | None]
    parent: "Element | None" = None
    names: str = ""
    hints: frozenset[str] = frozenset()
    depth: int = 0
    # Its index among its parent's children.
    place: int = 0
    children: "list[Element | str]" = field(default_factory=list)
    # "rating", "date", "author", "title", "control", "summary" or "reply", if it is not prose.
    role: str = ""
    rating: float | None = None
    # The roles of it and of all within it.
    holds: frozenset[str] = frozenset()
    # Characters within it: all of them, and those that are in no link and have no role.
    length: int = 0
    prose: int = 0
    height: int = 0
    # Its text without names, buttons and replies, once that has been asked for.
    words: str | None = None

    @property
    def is_block(self) -> bool:
        """Whether it starts a line."""
        return self.tag in _BLOCKS

    @property
    def is_heading(self) -> bool:
        """Whether its tag or its class says that it is a title."""
        return self.tag in _HEADINGS or "title" in self.hints

    def elements(self) -> "list[Element]":
        """Its children, without the text between them."""
        return [child for child in self.children if isinstance(child, Element)]

    def walk(self, enters: "Callable[[Element], object]" = bool) -> "Iterator[Element]":
        """It and all within it, in the page's order, without the insides of those not entered."""
        stack = [self]
        while stack:
            yield (element := stack.pop())
            if enters(element):
                stack += reversed(element.elements())

    def ancestors(self) -> "Iterator[Element]":
        """From its parent outwards."""
        element = self.parent
        while element:
            yield element
            element = element.parent

    def text(self, keeps: "Callable[[Element], object]" = bool) -> str:
        """Its text, with a line for each block."""
        pieces: list[str] = []
        stack = self.children[::-1]
        while stack:
            node = stack.pop()
            if isinstance(node, str):
                pieces.append(node)
            else:
                edge = "\n" if node.is_block else ""
                stack += [edge, *node.children[::-1], edge] if keeps(node) else [edge or " "]
        lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
        return "\n".join(filter(None, lines))


def parsed(html: str, reading: Reading) -> LexborHTMLParser:
    """The page's document, if it is within the limits."""
    html = _DRAWING.sub(r"\1</svg>", html)
    _check_size(_SCRIPT.sub("<br>", html), reading)
    return LexborHTMLParser(html.encode(errors="surrogateescape").decode(errors="replace"))


def visible(node: LexborNode) -> Element:
    """An element without whatever is hidden within it."""
    root = _element(node, None)
    stack = [(node, root)]
    while stack:
        source, element = stack.pop()
        for child in source.iter(include_text=True):
            if child.is_text_node:
                element.children.append(re.sub(r"\s+", " ", child.text_content or ""))
            elif child.is_element_node and not _is_hidden(inner := _element(child, element)):
                inner.place = len(element.children)
                element.children.append(inner)
                stack.append((child, inner))
    return root


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One of markup.toml's patterns for text."""
    return re.compile(_data()["text"][name], re.IGNORECASE)


def selector(name: str) -> str:
    """One of markup.toml's rules for single sites."""
    return str(_data()["selectors"][name])


def _element(node: LexborNode, parent: Element | None) -> Element:
    attributes = node.attributes
    names, hints = _hinted(" ".join(filter(None, map(attributes.get, _NAMING)))[:_LONGEST_NAMES])
    return Element(
        node.tag or "", attributes, parent, names, hints, parent.depth + 1 if parent else 0
    )


def _is_hidden(element: Element) -> bool:
    attributes = element.attributes
    if element.tag in _UNRENDERED or (element.tag == "dialog" and "open" not in attributes):
        return True
    styled = _INVISIBLE.search(attributes.get("style") or "")
    hidden = styled or "hidden" in attributes or "hidden" in element.hints
    # Some sites hide all of a page until its scripts have run.
    return bool(hidden) and "shown" not in element.hints and element.tag != "body"


@lru_cache(_CACHE_SIZE)
def _hinted(written: str) -> tuple[str, frozenset[str]]:
    names = "".join(" ".join(_WORD.findall(name)).lower() + "," for name in written.split())
    return names, frozenset(hint for hint, words in _hints().items() if words.search(names))


@cache
def _hints() -> dict[str, re.Pattern[str]]:
    return {
        hint: re.compile(rf"\b(?:{'|'.join(patterns)})(?![a-z])")
        for hint, patterns in _data()["hints"].items()
    }


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((PACKAGE / "sources/pages/markup.toml").read_text(encoding="utf-8"))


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
