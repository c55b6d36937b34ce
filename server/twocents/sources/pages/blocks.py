"""Reviews found by a page's structure: repeated blocks that hold stars or a date, and prose.

Every set of like elements at one depth is a candidate list. Shelves of products, questions and news
are such lists too, so each must show that it is of reviews. Of lists that overlap, the one with the
most text is taken.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from twocents.sources.columns.contents import REPLY
from twocents.sources.pages.boilerplate import helpful_votes
from twocents.sources.pages.marks import MARKS, PROSE, annotate
from twocents.sources.pages.markup import Element, pattern
from twocents.sources.pages.passages import passages
from twocents.sources.pages.titles import titles
from twocents.sources.pages.wording import is_sentence

# No review's block nests deeper, and the bound keeps the work linear in the page's size.
_TALLEST = 24
# How far out from a list its section's class or heading may be.
_NEAR = 4
_LONGEST_HEADING = 60
# A block that is mostly other words is a part of the page, not a review.
_TEXT_SHARE = 0.15
_COUNT = re.compile(r"\(\d[\d,.]*\)|\d\d ?(?:reviews|ratings)", re.IGNORECASE)


class _List(NamedTuple):
    """Blocks with the element where each one's text starts, and that text."""

    texts: dict[Element, tuple[Element, str]]
    rated: bool


def block_rows(root: Element) -> list[dict[str, object]]:
    """The reviews in a page's body, in its order, with the native fields."""
    annotate(root)
    lists = [found for blocks in _candidates(root) if (found := _reviews(blocks))]
    rows: dict[Element, dict[str, object]] = {}
    around: set[Element] = set()
    for found in sorted(_innermost(lists), key=_merit, reverse=True):
        free = [
            block
            for block in found.texts
            if block not in around and not any(outer in rows for outer in _outer(block))
        ]
        # The rest of a list that was mostly read already are other parts of the same reviews.
        if 2 * len(free) > len(found.texts):
            titled = titles(found.texts)
            for block in free:
                rows[block] = _row(block, found.texts[block][1], titled.get(block, ""))
                around.update((block, *_outer(block)))
    return [rows[element] for element in root.walk() if element in rows]


def _outer(block: Element) -> Iterator[Element]:
    return islice(block.ancestors(), _TALLEST)


def _candidates(root: Element) -> Iterator[list[Element]]:
    alike: dict[object, list[Element]] = defaultdict(list)
    for element in root.walk(lambda element: element.prose):
        if element.prose and element.height <= _TALLEST and element.parent:
            alike[element.depth, element.tag, element.parent.attributes.get("class")] += [element]
    for elements in alike.values():
        marked = {e for e in elements if e.holds & MARKS or e.rating or "card" in e.hints}
        # Where stars are optional, a review may have nothing but its class in common with the rest.
        kinds = Counter(element.attributes.get("class") for element in marked)
        blocks = [
            element
            for element in elements
            if element in marked or ((kind := element.attributes.get("class")) and kinds[kind] > 1)
        ]
        if len(blocks) > 1:
            yield blocks
        yield from ([block] for block in blocks if "card" in block.hints and block.holds & MARKS)


def _reviews(blocks: Sequence[Element]) -> _List | None:
    """The blocks' texts, if they are reviews."""
    texts = {b: found for b, found in passages(blocks).items() if not REPLY.match(found[1])}
    if not texts or (len(blocks) > 1 and len({text for _, text in texts.values()}) < 2):
        return None

    def most(count: int) -> bool:
        return 2 * count > len(texts)

    rated = sum("rating" in b.holds or bool(b.rating) for b in texts) >= min(2, len(texts))
    dated = most(sum("date" in block.holds for block in texts))
    named = most(sum("author" in block.holds for block in texts))
    hinted = most(sum(_is_hinted(start, block) for block, (start, _) in texts.items()))
    worded = 3 * sum(is_sentence(text) for _, text in texts.values()) >= len(texts)
    if not hinted and most(sum(_is_product(block, text) for block, (_, text) in texts.items())):
        return None
    size = sum(len(text) for _, text in texts.values())
    if not hinted and size < _TEXT_SHARE * sum(block.prose for block in texts):
        return None
    first = next(iter(texts))
    if len(blocks) == 1:
        accepted = (rated and dated and (worded or hinted)) or (hinted and (dated or named))
    elif rated and dated:
        accepted = worded or hinted or named
    elif any("other" in each.hints for each in (first, *islice(first.ancestors(), 2))):
        accepted = False
    elif rated or dated:
        accepted = (worded and (_is_among_reviews(first) or (rated and named))) or (
            hinted and (named or worded)
        )
    else:
        accepted = hinted and named and worded
    return _List(texts, rated) if accepted else None


def _is_hinted(start: Element, block: Element) -> bool:
    """Whether the markup calls this a review's text."""
    outer = takewhile(lambda each: each is not block, start.ancestors())
    return any("text" in each.hints for each in (start, *outer))


def _is_product(block: Element, text: str) -> bool:
    """A product has a price or a count of ratings beside its stars, and no one's date."""
    own = set(text.split("\n"))
    rest = "\n".join(x for x in block.text().split("\n") if len(x) < PROSE and x not in own)
    if "date" in block.holds:
        return "author" not in block.holds and bool(pattern("price").search(rest))
    averaged = (_stars(block) or 0) % 0.5 > 0
    priced = pattern("price").search(rest) or any("price" in each.hints for each in block.walk())
    return bool(averaged or priced or _COUNT.search(rest))


def _is_among_reviews(block: Element) -> bool:
    """Whether its class, that of a section round it, or the heading above it, says so."""
    for element in (block, *islice(block.ancestors(), _NEAR)):
        if element.tag == "body" or not element.parent:
            break
        if "review" in element.hints:
            return True
        earlier = takewhile(lambda each: each is not element, element.parent.elements())  # noqa: B023
        above = [each for each in earlier if "title" in each.holds and each.prose < 5 * PROSE]
        if above and (element is not block or not above[-1].holds & MARKS):
            return bool(pattern("heading").search(above[-1].text()[:_LONGEST_HEADING]))
    return False


def _innermost(lists: Sequence[_List]) -> Iterator[_List]:
    """Without blocks that hold several reviews. Comments under a rated review are not reviews."""
    holding: dict[bool, set[Element]] = {False: set(), True: set()}
    for found in lists:
        times = Counter(outer for block in found.texts for outer in _outer(block))
        holding[found.rated].update(outer for outer, count in times.items() if count > 1)
    for found in lists:
        texts = {
            block: text
            for block, text in found.texts.items()
            if block not in holding[True] and (found.rated or block not in holding[False])
        }
        if texts:
            yield _List(texts, found.rated)


def _merit(found: _List) -> tuple[bool, int, int]:
    size = sum(min(len(text), 5 * PROSE) for _, text in found.texts.values())
    return found.rated, size, -next(iter(found.texts)).depth


def _row(block: Element, text: str, title: str) -> dict[str, object]:
    lines = block.text(lambda element: element.role != "reply").split("\n")
    return {
        "text": text,
        "title": title,
        "author": " ".join(each.text() for each in block.walk() if each.role == "author"),
        "rating": _stars(block),
        "helpful": helpful_votes(line for line in lines if line not in text),
    }


def _stars(block: Element) -> float | None:
    rated = [each for each in block.walk(lambda each: each.role != "reply") if each.rating]
    # Five plain stars may be only the ground that the rating is drawn over.
    sure = (each for each in rated if each.text() != "★★★★★" or len(each.attributes) > 1)
    return next((each.rating for each in chain(sure, rated)), None)
