"""Markdown to the plain text that its reader would see, for a form that knows no markup."""

import html
import re
from typing import NamedTuple

from twocents.text.markdown import BLOCK_END, INLINE, Event, events, is_aside, line_break, unwrapped
from twocents.text.markup import blanked, html_spans, template_spans
from twocents.text.stray import with_apostrophes

# Stands for what is left out, and for the breaks that are the writer's own, until the end.
_GONE, _LINE_END = "\0", "\v"
_AFTER = {"Item": _LINE_END, "TableRow": _LINE_END, "TableHead": _LINE_END}
_GAP = re.compile(r"[ \0]*\0[ \0]*")
_BREAKS = re.compile(r" ?[\v\f][\v\f ]*")
_ENTITY = re.compile(r"&#?\w{1,32};")


class Rendered(NamedTuple):
    """`heading` is the top-level heading that the text starts with, and is not in `text`."""

    heading: str
    text: str


def render(markdown: str) -> Rendered:
    """A paragraph to a line. Quotations and code stay; comments, images and link targets go."""
    text = with_apostrophes(markdown.replace("\r\n", "\n").replace(_GONE, ""))
    templates, _ = template_spans(text, quoted=True)
    page = _Page(blanked(text, templates, _GONE))
    for event in events(blanked(text, templates, "?")):
        page.take(event)
    shown = "".join(page.shown)
    tags, breaks, _ = html_spans("".join(page.searched), quoted=True)
    ends = [(start, shown[start : start + 3].lower()) for start, _ in breaks]
    shown = blanked(shown, tags, _GONE)
    for mark, is_line in ((_LINE_END, True), (BLOCK_END, False)):
        places = [(at, at + 1) for at, tag in ends if (tag in ("<br", "<li", "</l")) == is_line]
        shown = blanked(shown, places, mark)
    start, end = page.heading
    if _tidied(shown[:start]):
        return Rendered("", _tidied(shown))
    return Rendered(_tidied(shown[start:end]), _tidied(shown[end:]))


class _Page:
    """Gathers what the parser's events show. `searched` is the same, with code masked."""

    def __init__(self, text: str) -> None:
        self.shown: list[str] = []
        self.searched: list[str] = []
        self.heading = (0, 0)
        self._text = text
        self._size = self._hidden = 0
        self._open: list[tuple[Event, int]] = []
        # The next number of each open list; None for one with bullets.
        self._numbers: list[int | None] = []

    def take(self, event: Event) -> None:
        typed = self._text[slice(*event.span)] if event.kind not in ("Start", "End") else ""
        match event.kind:
            case "Start":
                self._start(event)
            case "End":
                self._end(*self._open.pop())
            case "Text" if self._open and self._open[-1][0].tag == "CodeBlock":
                self._write(typed.replace("\n", _LINE_END), code=True)
            case "Text" | "Html" | "InlineHtml":
                self._write(typed)
            case "Code":
                self._write(typed.strip("`"), code=True)
            case "FootnoteReference":
                self._write(typed.replace("^", "", 1))
            case "SoftBreak":
                self._write("\n")
            case "HardBreak":
                self._write(_LINE_END)

    def _start(self, event: Event) -> None:
        self._open.append((event, self._size))
        match event.tag:
            case "Image" | "Strikethrough":
                self._write(_GONE)
                self._hidden += 1
            case "List":
                self._numbers.append(event.about)
                self._write(_LINE_END)
            case "Item":
                number = self._numbers[-1]
                self._numbers[-1] = None if number is None else number + 1
                self._write("• " if number is None else f"{number}. ")
            case "FootnoteDefinition":
                self._write(f"[{event.about}] ")
            case "BlockQuote" if not is_aside(event, self._text):
                self._write("“")
            case "TableCell" if self.shown and self.shown[-1] not in (_LINE_END, BLOCK_END):
                self._write(" – ")

    def _end(self, opened: Event, start: int) -> None:
        tag = opened.tag
        if tag in ("Image", "Strikethrough"):
            self._hidden -= 1
        elif tag == "List":
            self._numbers.pop()
        elif tag == "BlockQuote" and not is_aside(opened, self._text):
            while self.shown[-1] in (_LINE_END, BLOCK_END):
                self._size -= len(self.shown.pop())
                self.searched.pop()
            self._write("”")
        elif tag == "Heading" and opened.about["level"] == "H1" and not self.heading[1]:
            self.heading = start, self._size
        if tag not in INLINE and tag != "TableCell":
            in_list = bool(self._numbers)
            self._write(_LINE_END if in_list else _AFTER.get(tag, BLOCK_END))

    def _write(self, text: str, *, code: bool = False) -> None:
        if not self._hidden:
            self.shown.append(text)
            self.searched.append("?" * len(text) if code else text)
            self._size += len(text)


def _tidied(shown: str) -> str:
    text = _GAP.sub(_gap, re.sub(r"[ \t]+", " ", shown))
    text = re.sub(r" ?\n[ \n]*", "\n", re.sub(r"\n ?\n", BLOCK_END, text))
    text = unwrapped(text, _line_break).replace("\n", _LINE_END)
    text = _BREAKS.sub(lambda found: "\n\n" if BLOCK_END in found[0] else "\n", text)
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text).strip()


def _gap(found: re.Match[str]) -> str:
    """One space where something was left out between words, and none before punctuation."""
    following = found.string[found.end() : found.end() + 1]
    return " " if " " in found[0] and following not in ".,;:!?)" else ""


def _line_break(found: re.Match[str]) -> str:
    """A line that ends in punctuation is joined too, as nothing is lost by that."""
    following = found[1] or "•"
    punctuated = found.string[found.start() - 1] in ".,;!?"
    listed = following[0] in "•·" or following.endswith(":")
    return " " if punctuated and not listed else line_break(found)
