"""Finds what stands round a review's words in a page: stars, dates, names, buttons and replies."""

import re

from twocents.sources.columns.contents import REPLY
from twocents.sources.columns.values import STARS
from twocents.sources.pages.boilerplate import Line, first_line
from twocents.sources.pages.markup import Element, pattern

MARKS = frozenset(("rating", "date"))
# Text of this many characters is more than a name, a label or a date.
PROSE = 40
# The stars and dates within these are not a review's.
_OPAQUE = ("reply", "summary")
_LONGEST_MARK = 90
_LONGEST_TITLE = 200
_LABELS = ("aria-label", "title", "alt")
_LONGEST_LABEL = 50
_CONTROLS = ("button", "label", "nav", "summary")
_RATING_ATTRIBUTE = re.compile(r"(?:data-)?(?:[\w-]*-)?(?:rating|score|stars)")
_NUMBER = re.compile(r"\d{1,2}(?:[.,]\d\d?)?")
_WIDTH = re.compile(r"(?<![\w-])width: ?(\d{2,3})%")
_STAR_ICON = re.compile(r"\bstar\b")
_EMPTY_STAR = re.compile(r"\b(?:empty|o|off|inactive|outline|far|gr[ae]y|blank|border)\b")
_SENTENCE = re.compile(r"[a-z]{3}[.!?](?: [A-Z]|$)|!")


def annotate(root: Element) -> None:
    """Gives each element its role, and counts what it holds."""
    inside_out = list(root.walk())[::-1]
    for element in inside_out:
        _count(element)
        _assign(element)
        _count(element)
    for element in inside_out:
        if element.role == "reply heading":
            _mark_reply(element)
    for element in inside_out:
        _count(element)


def _count(element: Element) -> None:
    length, prose, height, holds = 0, 0, 0, {element.role}
    for child in element.children:
        if isinstance(child, str):
            length += (size := len(child.strip()))
            prose += size
        else:
            length, prose = length + child.length, prose + child.prose
            height = max(height, child.height + 1)
            holds |= child.holds
    # A link round stars or a date is a whole review that can be clicked.
    is_link = element.tag == "a" and not holds & MARKS
    element.length, element.height = length, height
    element.prose = 0 if element.role or is_link else prose
    element.holds = frozenset({element.role} if element.role in _OPAQUE else holds - {""})


def _assign(element: Element) -> None:
    hints = element.hints
    short = element.length <= _LONGEST_MARK
    own = short and any(isinstance(child, str) and child.strip() for child in element.children)
    text = element.text() if own or (short and hints & MARKS) else ""
    line = first_line(text) if own and "\n" not in text else None
    if ("reply" in hints and "rating" not in element.holds) or _opens_as_reply(element):
        element.role = "reply"
    elif "summary" in hints and "date" not in element.holds:
        element.role = "summary"
    elif line and line.kind == "reply":
        element.role = "reply heading"
    elif (rating := _rating(element, text, line)) is not None:
        element.rating = rating or None
        # A whole review may carry its rating in an attribute.
        element.role = "rating" if short and "date" not in element.holds else ""
    elif short and _is_date(element, text, line):
        element.role = "date"
    elif short and "rating" in hints and not element.holds & MARKS and not element.prose:
        element.role = "rating"
    elif not element.holds & MARKS:
        element.role = _other_role(element, line)


def _opens_as_reply(element: Element) -> bool:
    """A plain paragraph is left alone, as it may be in the middle of a review."""
    first = next(iter(element.children), None)
    placed = element.names and not element.holds & MARKS
    return bool(placed and isinstance(first, str) and REPLY.match(first[:_LONGEST_TITLE].strip()))


def _other_role(element: Element, line: Line | None) -> str:
    hints = element.hints
    is_control = element.tag in _CONTROLS or "control" in hints
    if "unseen" in hints or element.tag == "nav" or (is_control and element.prose < PROSE):
        return "control"
    if line and line.kind == "end" and element.tag == "a":
        return "control"
    named = "author" in hints and "text" not in hints and element.names != "name,"
    is_name = element.attributes.get("class") == "name" or element.tag in ("cite", "address")
    if (named or is_name or (line and line.kind == "profile")) and element.prose <= _LONGEST_MARK:
        return "author"
    titled = element.is_heading or element.attributes.get("itemprop") == "name"
    return "title" if titled and 0 < element.length <= _LONGEST_TITLE else ""


def _is_date(element: Element, text: str, line: Line | None) -> bool:
    if "rating" in element.holds:
        return False
    if element.tag == "time" or (line and line.kind == "date"):
        return True
    if "date" in element.hints and any(map(str.isdigit, text)):
        return True
    return bool(line and pattern("date").search(text) and not _SENTENCE.search(text))


def _rating(element: Element, text: str, line: Line | None) -> float | None:
    """Its stars out of five; 0 for a verdict with no number, or None if it is no rating."""
    attributes, hinted = element.attributes, "rating" in element.hints
    labels = [(attributes.get(name) or "").strip() for name in _LABELS if name in attributes]
    if hinted or (text[:1].isdigit() and len(text) < PROSE // 2 and element.tag != "p"):
        labels.append(text)
    for label in labels:
        if len(label) <= _LONGEST_LABEL and (match := pattern("rating").search(label)):
            if label == text and not hinted and not match["best"]:
                continue
            given, best = float(match["given"].replace(",", ".")), int(match["best"] or STARS)
            if given <= best:
                return given * STARS / best
    for name, value in attributes.items():
        if value and _NUMBER.fullmatch(value) and _RATING_ATTRIBUTE.fullmatch(name):
            return _out_of_five(value)
    drawn = _drawn_rating(element, text) if hinted else None
    if drawn is None and line and line.kind == "rating" and not _is_title(element):
        # Each star may have an element to itself.
        return (len(text) > 1 and line.rating) or 0
    return 0 if line and pattern("verdict").fullmatch(text) else drawn


def _is_title(element: Element) -> bool:
    """A reviewer may call a review "5 stars"."""
    around = (element, element.parent or element)
    return "of" not in element.text() and any("title" in each.hints for each in around)


def _drawn_rating(element: Element, text: str) -> float | None:
    if match := pattern("class_rating").search(element.attributes.get("class") or ""):
        return float(f"{match['whole']}.{match['tenths'] or 0}")
    if "rating" not in element.holds and _NUMBER.fullmatch(text):
        return _out_of_five(text)
    width = _WIDTH.search(element.attributes.get("style") or "")
    is_bar = element.tag not in ("img", "input") and not any(map(str.isalnum, text))
    if width and is_bar and element.length <= STARS:
        return min(int(width[1]), 100) * STARS / 100
    icons = [icon.names for icon in element.elements() if _STAR_ICON.search(icon.names)]
    # Five icons that look alike may be coloured by a style sheet, so they say nothing.
    if len(icons) == STARS and any(map(_EMPTY_STAR.search, icons)):
        return sum(0.5 if "half" in icon else not _EMPTY_STAR.search(icon) for icon in icons)
    return None


def _out_of_five(number: str) -> float:
    value = float(number.replace(",", "."))
    return value if value <= STARS else 0


def _mark_reply(heading: Element) -> None:
    """A reply is the smallest block that holds its heading and its words, or else what follows."""
    top = heading
    while top.parent and top.prose < PROSE:
        siblings, at = top.parent.children, top.place
        before = [each for each in siblings[max(0, at - 20) : at] if isinstance(each, Element)]
        if any(each.holds & MARKS or each.prose >= PROSE for each in before):
            for later in siblings[at + 1 : at + 20]:
                if isinstance(later, Element):
                    if "rating" in later.holds:
                        break
                    later.role = "reply"
                    if later.prose >= PROSE:
                        break
            break
        if "rating" in top.parent.holds or top.depth < heading.depth - 8:
            break
        top = top.parent
    top.role = "reply"
