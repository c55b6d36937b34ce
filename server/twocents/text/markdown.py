"""Markdown to prose: the writer's own words at their offsets, with spaces for all the rest."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pyromark import Markdown, Options

from twocents.text.markup import addresses, blanked, html_spans, template_spans
from twocents.text.span import Span
from twocents.text.stray import with_apostrophes, without_signs

# Stands after a heading, a label or a question, in place of the space or the mark that ended it.
LABEL_END = "•"

_PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_GFM
)
_KEPT = frozenset({"Text", "Html", "InlineHtml", "SoftBreak"})
INLINE = frozenset({"Emphasis", "Strong", "Strikethrough", "Link", "Image"})
_HIDDEN = frozenset({"CodeBlock", "Image", "Strikethrough"})
_ASIDE = re.compile(r">[ \t]*+\[!(?!quote|cite)[\w-]++\]", re.IGNORECASE)
# Stands for the end of a block until line breaks have been sorted into hard and soft.
BLOCK_END = "\f"
_LINE_BREAK = re.compile(r"\n(?=[^\S\n\f]*+(\S[^\n:]{0,24}+:?)?)")
# A line shorter than this was ended by its writer, not by wrapping.
_WRAPPED = 50
# Fewer words than this between quotation marks are a name or a turn of phrase, not a quotation.
_QUOTED_WORDS = 6
_QUOTATION = re.compile(r'["“„«](?<![\w"].)[^"“”„«»\f]++["”“»]')


class Event(NamedTuple):
    """`tag` is what a "Start" or an "End" is of, and `about` is the parser's data on that."""

    kind: str
    tag: str
    about: Any
    span: tuple[int, int]


class Heading(NamedTuple):
    """Where a heading stands, and its level from 1 to 6."""

    span: Span
    level: int


class Prose(NamedTuple):
    """`text` has a line break only where a sentence must end."""

    text: str
    headings: list[Heading]
    # HTML and template comments, but not ones that are shown as code.
    comments: list[Span]


def to_prose(text: str, start: int = 0, *, indented_code: bool = True) -> Prose:
    """The prose of a text from `start` on. Plain text has no `indented_code`."""
    text = " " * (start - 1) + "\n" + text[start:] if start else text
    templates, comments = template_spans(text)
    # A template becomes a word, as spaces in its place could turn the rest of its line into code.
    shown, headings = _shown(with_apostrophes(blanked(text, templates, "?")), indented_code)
    comments = [comment for comment in comments if shown[comment.start] == "?"]
    shown = blanked(shown, templates)
    tags, breaks, html_comments = html_spans(shown)
    shown = blanked(blanked(shown, tags), breaks, BLOCK_END)
    shown = unwrapped(_unquoted(shown).replace("\r", " "), line_break)
    return Prose(shown.replace(BLOCK_END, "\n"), headings, sorted(comments + html_comments))


def plain_prose(text: str) -> Prose:
    """The prose of a form's text: all but addresses and quotations. Each line ends a sentence."""
    lines = (
        blanked(with_apostrophes(text), addresses(text)).replace("\ufeff", " ").replace("\r", " ")
    )
    return Prose(_unquoted(lines.replace("\n", BLOCK_END)).replace(BLOCK_END, "\n"), [], [])


def events(text: str) -> Iterator[Event]:
    """What the parser finds in a text, in order."""
    # One byte to a code point, so that the parser's offsets are ours.
    source = without_signs(text).encode("ascii", "replace").decode()
    parsed: Any = _PARSER.events_with_range(source)
    for event, place in parsed:
        kind, detail = _variant(event)
        tag, about = _variant(detail) if kind in ("Start", "End") else ("", None)
        yield Event(kind, tag, about, (place["start"], place["end"]))


def is_aside(quote: Event, text: str) -> bool:
    """Whether a block quote is a callout, such as `> [!TIP]`, and so the writer's own."""
    return bool(_ASIDE.match(text, quote.span[0]))


def unwrapped(text: str, decide: Callable[[re.Match[str]], str]) -> str:
    """The text with each line break as decided. A match's group is how the next line starts."""
    return _LINE_BREAK.sub(decide, text)


def _shown(text: str, indented_code: bool) -> tuple[str, list[Heading]]:
    """The text and the HTML that a reader is shown, without Markdown's own marks."""
    pieces: list[str] = []
    headings = []
    hiding: list[bool] = []
    done = hidden = 0
    gap = ""
    for event in events(text):
        kind, tag, about, (start, end) = event
        if kind in _KEPT:
            start = max(start, done)
            if not hidden and start < end:
                pieces += gap[: start - done].ljust(start - done), text[start:end]
                done, gap = end, ""
        elif tag:
            if kind == "End":
                hidden -= hiding.pop()
            else:
                hiding.append(_hides(event, text, indented_code))
                hidden += hiding[-1]
                if tag == "Heading":
                    headings.append(Heading(Span(start, end), int(about["level"][1])))
            if tag not in INLINE:
                gap = (gap or "|") if tag == "TableCell" else BLOCK_END
        elif kind == "HardBreak":
            gap = BLOCK_END
    pieces.append(gap[: len(text) - done].ljust(len(text) - done))
    return "".join(pieces), headings


def _variant(value: Any) -> tuple[str, Any]:
    """The name and the data of one of the parser's Rust enums."""
    return (value, None) if type(value) is str else next(iter(value.items()))


def _hides(start: Event, text: str, indented_code: bool) -> bool:
    if start.tag == "BlockQuote":
        return not is_aside(start, text)
    return start.tag in _HIDDEN and (indented_code or start.about != "Indented")


def _unquoted(text: str) -> str:
    return blanked(text, [m.span() for m in _QUOTATION.finditer(text) if _is_quotation(m.group())])


def _is_quotation(quoted: str) -> bool:
    return not quoted[1].isspace() and len(quoted.split(None, _QUOTED_WORDS)) >= _QUOTED_WORDS


def line_break(match: re.Match[str]) -> str:
    """A space where a sentence was wrapped, and a line break where a new one starts."""
    following = match.group(1)
    if not following or following[0] in "•·":
        return "\n"
    if not following[0].isupper():
        return " "
    before = match.string[max(0, match.start() - _WRAPPED) : match.start()]
    short = len(before) < _WRAPPED or "\n" in before or BLOCK_END in before
    return "\n" if short or following.endswith(":") else " "
