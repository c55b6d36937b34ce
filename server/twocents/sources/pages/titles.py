"""The titles of a list of reviews. In doubt, a title is lost and no name kept."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from twocents.sources.pages.boilerplate import first_line
from twocents.sources.pages.markup import Element
from twocents.sources.pages.wording import is_worded, judges

# Some reviewers' names read as phrases, but not this share of them.
_WORDED = 0.4


def titles(texts: Mapping[Element, tuple[Element, str]]) -> dict[Element, str]:
    """By block. Many sites put the reviewer's name in a heading, so the list is judged as one."""
    found = {block: _heading(block, start) for block, (start, _) in texts.items()}
    headings = {block: heading for block, heading in found.items() if heading[0]}
    times = Counter(title for title, _ in headings.values())
    worded = sum(
        is_worded(title) and (count == 1 or judges(title)) for title, count in times.items()
    )
    likely = worded >= _WORDED * len(times)
    return {block: title for block, (title, sure) in headings.items() if sure or likely}


def _heading(block: Element, start: Element) -> tuple[str, bool]:
    """The last heading before a review's text, and whether it is surely a title."""
    parts = block.walk(lambda element: element.role in ("", "title"))
    before = list(takewhile(lambda element: element is not start, parts))
    names = [each.text() for each in before if each.role == "author" and each.length > 2]
    found = ("", False)
    for element in before:
        if element.role == "rating":
            beside = first_line(element.text())
            if beside and beside.kind == "rating" and beside.text:
                return beside.text, True
        titled = element.role == "title" or (element.is_heading and element.height < 4)
        if titled and "author" not in element.holds and not _is_byline(element):
            title = element.text(lambda inner: inner.role in ("", "title")).replace("\n", " ")
            if title and not any(name in title for name in names):
                if "review title" in element.names:
                    return title, True
                found = title, False
    return found


def _is_byline(heading: Element) -> bool:
    """A title may be a link, but a link among other words is to a person or a shop."""
    links = [each for each in heading.walk() if each.tag == "a" and each.length]
    outside = heading.text(lambda inner: inner.tag != "a" and inner.role in ("", "title"))
    return bool(links and any(map(str.isalpha, outside)))
