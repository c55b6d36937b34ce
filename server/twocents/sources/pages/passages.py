"""Picks the reviewer's words out of a list of like blocks.

The blocks of one list come from one template, so they are read as a table. A slot is a place in the
template: the tags that lead to an element, and its class. In

    <li><b class="n">Ada</b> <i class="d">2 May 2024</i> <p class="t">It boils fast.</p></li>
    <li><b class="n">Bo</b>  <i class="d">3 May 2024</i> <p class="t">The lid sticks.</p></li>

the slots are b.n, i.d and p.t. The text is the slot with the most prose that differs from block to
block, narrowed to the slot within it that holds most of that. Nothing else is kept, so a name needs
no recognising to be left out.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from twocents.sources.columns.contents import REPLY
from twocents.sources.pages.boilerplate import FREE, first_line, without_button
from twocents.sources.pages.marks import MARKS
from twocents.sources.pages.markup import Element
from twocents.sources.pages.wording import NAME_WORDS, is_ended, is_name, is_sentence

_NOT_PROSE = MARKS | {"author", "title", "reply"}
_LEFT_OUT = ("author", "reply", "control", "summary")
_DIGITS = re.compile(r"\d+")
# With no class, these are parts of a text and not places in a template.
_FLOW = frozenset(
    ("p", "span", "b", "i", "u", "em", "strong", "a", "ul", "ol", "li", "br", "font", "q")
)
# One long review must not choose the slot for all.
_COUNTED = 300
_NARROWED = 0.4
_LONG = 60
_MOST_EDGE_LINES = 5


@dataclass(slots=True, eq=False)
class _Slot:
    """The elements at one place in the template, and their text, by block."""

    elements: dict[Element, list[Element]] = field(default_factory=dict)
    texts: dict[Element, str] = field(default_factory=dict)
    within: "set[_Slot]" = field(default_factory=set)
    score: float = 0

    def first(self) -> Element:
        return next(iter(self.elements.values()))[0]


def passages(blocks: Sequence[Element]) -> dict[Element, tuple[Element, str]]:
    """For each block that has a review's text, the element where that starts, and the text."""
    slots = _slots(blocks)
    fewest = min(2, len(blocks))
    common = [slot for slot in slots if slot.score and len(slot.texts) >= fewest]
    if not common:
        return {}
    main = _narrowed(max(common, key=lambda slot: slot.score), common)
    halves = {slot for slot in slots if "half" in slot.first().hints and slot.score}
    wanted = {main} | (halves - main.within)
    chosen = {slot for slot in wanted if wanted.isdisjoint(slot.within)}
    found: dict[Element, tuple[Element, str]] = {}
    kinds = {block.attributes.get("class") for block in main.texts}
    # A template may have another branch for a long review, or a translated one.
    others = {s for s in slots if s.score and s.texts.keys().isdisjoint(main.texts)}
    filled: dict[Element, list[_Slot]] = defaultdict(list)
    for slot in slots:
        for block in slot.texts:
            filled[block].append(slot)
    for block in blocks:
        held = [slot for slot in filled[block] if slot in chosen]
        if not held and block.attributes.get("class") in kinds:
            own = [s for s in filled[block] if s in others and _is_text(s, block)]
            held = [_narrowed(max(own, key=lambda slot: slot.score), own)] if own else []
        if held:
            found[block] = held[0].elements[block][0], "\n".join(s.texts[block] for s in held)
    return _trimmed(found, exact="text" in main.first().hints)


def _is_text(slot: _Slot, block: Element) -> bool:
    return "text" in slot.first().hints or len(slot.texts[block]) >= _LONG


def _slots(blocks: Sequence[Element]) -> list[_Slot]:
    slots: dict[tuple[str, str], _Slot] = defaultdict(_Slot)
    for block in blocks:
        stack: list[tuple[Element, str, str, tuple[_Slot, ...]]] = [
            (child, "", "", ()) for child in reversed(_parts(block))
        ]
        while stack:
            element, path, style, outer = stack.pop()
            if not element.prose:
                continue
            path, own = f"{path}/{element.tag}", _style(element)
            if own or element.tag not in _FLOW or _is_mixed(element.parent):
                slot = slots[path, own or f"in {style}"]
                slot.elements.setdefault(block, []).append(element)
                slot.within.update(outer)
                outer = (*outer, slot)
            stack += [(child, path, own or style, outer) for child in reversed(_parts(element))]
    for slot in slots.values():
        _measure(slot)
    return list(slots.values())


def _style(element: Element) -> str:
    names = map(element.attributes.get, ("class", "itemprop", "data-hook"))
    return " ".join(filter(None, names))


def _is_mixed(element: Element | None) -> bool:
    return element is not None and bool(element.holds & _NOT_PROSE)


def _parts(element: Element) -> list[Element]:
    """Its children. Loose text beside a date or a name is given an element of its own."""
    loose = any(isinstance(child, str) and child.strip() for child in element.children)
    if not (loose and _is_mixed(element)):
        return element.elements()
    parts: list[Element] = []
    run: Element | None = None
    for child in element.children:
        if isinstance(child, Element) and (_is_mixed(child) or child.tag not in _FLOW):
            parts.append(child)
            run = None
            continue
        if run is None:
            parts.append(run := Element("div", {"class": "loose text"}, element))
        run.children.append(child)
        run.prose += len(child.strip()) if isinstance(child, str) else child.prose
    return parts


def _measure(slot: _Slot) -> None:
    every = [element for elements in slot.elements.values() for element in elements]
    hinted = "text" in slot.first().hints
    mixed = sum(map(_is_mixed, every))
    if mixed == len(every) or (not hinted and 2 * mixed > len(slot.elements) == len(every)):
        return
    # Where a few hold a date or a heading, it is the reviewer's own.
    whole = 2 * mixed <= len(slot.elements) and (hinted or len(every) == len(slot.elements))
    for block, elements in slot.elements.items():
        texts = (_words(element) for element in elements if whole or not _is_mixed(element))
        if text := "\n".join(filter(None, texts)):
            slot.texts[block] = text
    times = Counter(line for text in slot.texts.values() for line in set(text.split("\n")))
    # "#1 of 40 things to do" and "#2 of 40 things to do" are one label.
    for text in {_DIGITS.sub("", text[:_COUNTED]): text for text in slot.texts.values()}.values():
        lines = [line for line in text.split("\n") if times[line] == 1 or is_sentence(line)]
        size = sum(len(line) for line in lines if hinted or _is_free(line))
        slot.score += min(size, _COUNTED) * (2 if hinted else 1) * (not REPLY.match(text))


def _words(element: Element) -> str:
    if element.words is None:
        element.words = element.text(lambda inner: inner.role not in _LEFT_OUT)
    return element.words


def _is_free(line: str) -> bool:
    return len(line) > _LONG or bool((first := first_line(line)) and first.kind == FREE)


def _narrowed(slot: _Slot, slots: Sequence[_Slot]) -> _Slot:
    """The innermost slot with much of this one's prose, or the outermost with the same text."""
    chain = [slot]
    while inner := [
        each
        for each in slots
        if chain[-1] in each.within and each.score >= _NARROWED * chain[-1].score
    ]:
        chain.append(max(inner, key=lambda each: (len(each.texts), each.score)))
    innermost = chain[-1]
    same = (
        each
        for each in slots
        if (each is innermost or each in innermost.within)
        and all(each.texts.get(block) == text for block, text in innermost.texts.items())
    )
    return max(same, key=lambda each: ("text" in each.first().hints, len(each.texts)))


def _trimmed(
    found: dict[Element, tuple[Element, str]], exact: bool
) -> dict[Element, tuple[Element, str]]:
    """Without the labels that most texts start or end with and, unless `exact`, the names."""
    texts = {block: text.split("\n") for block, (_, text) in found.items()}
    for edge in (0, -1):
        for _ in range(_MOST_EDGE_LINES):
            edges = {block: lines[edge] for block, lines in texts.items() if len(lines) > 1}
            times = Counter(edges.values())
            extra = {
                block
                for block, line in edges.items()
                if 2 * times[line] > max(2, len(texts))
                or (not exact and (is_name(line) or not _is_free(line)))
            }
            if 2 * len(extra) <= len(texts):
                break
            for block, line in edges.items():
                # Among names, "bo the baker" is one too.
                short = len(line.split()) <= NAME_WORDS and not is_ended(line)
                if block in extra or (short and not exact):
                    del texts[block][edge]
    whole = {block: without_button("\n".join(lines)) for block, lines in texts.items()}
    return {block: (found[block][0], text) for block, text in whole.items() if text}
