"""Markdown to prose: the writer's own words at their offsets, with spaces for all the rest."""

import re
from typing import Any, NamedTuple

from pyromark import Markdown, Options

from twocents.text.markup import addresses, blanked, html_spans, template_spans
from twocents.text.span import Span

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
_KEPT = frozenset({"Text", "Html", "InlineHtml"})
_INLINE = frozenset({"Emphasis", "Strong", "Strikethrough", "Link", "Image"})
_HIDDEN = frozenset({"CodeBlock", "Image", "Strikethrough"})
# Stands for the end of a block until line breaks have been sorted into hard and soft.
_BLOCK_END = "\f"
_LINE_BREAK = re.compile(r"\n(?=[^\S\n\f]*+(\S[^\n:]{0,24}+:?)?)")
# A line shorter than this was ended by its writer, not by wrapping.
_WRAPPED = 50
# Fewer words than this between quotation marks are a name or a turn of phrase, not a quotation.
_QUOTED_WORDS = 6
_QUOTATION = re.compile(r'["“„«](?<![\w"].)[^"“”„«»\f]++["”“»]')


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
    # One byte to a code point, so that the parser's offsets are ours. A template becomes a word,
    # since spaces in its place could turn the rest of its line into code.
    text = blanked(text, templates, "?")
    shown, headings = _shown(text, text.encode("ascii", "replace").decode(), indented_code)
    comments = [comment for comment in comments if shown[comment.start] == "?"]
    shown = blanked(shown, templates)
    tags, breaks, html_comments = html_spans(shown)
    shown = blanked(blanked(shown, tags), breaks, _BLOCK_END)
    shown = _LINE_BREAK.sub(_line_break, _unquoted(shown).replace("\r", " "))
    return Prose(shown.replace(_BLOCK_END, "\n"), headings, sorted(comments + html_comments))


def plain_prose(text: str) -> Prose:
    """The prose of a form's text: all but addresses and quotations. Each line ends a sentence."""
    lines = blanked(text, addresses(text)).replace("\ufeff", " ").replace("\r", " ")
    return Prose(_unquoted(lines.replace("\n", _BLOCK_END)).replace(_BLOCK_END, "\n"), [], [])


def _shown(text: str, source: str, indented_code: bool) -> tuple[str, list[Heading]]:
    """The text and the HTML that a reader is shown, without Markdown's own marks."""
    pieces: list[str] = []
    headings = []
    hiding: list[bool] = []
    done = hidden = 0
    gap = ""
    events: Any = _PARSER.events_with_range(source)
    for event, place in events:
        kind, detail = _variant(event)
        if kind in _KEPT or kind == "SoftBreak":
            start, end = max(place["start"], done), place["end"]
            if not hidden and start < end:
                pieces += gap[: start - done].ljust(start - done), text[start:end]
                done, gap = end, ""
        elif kind in ("Start", "End"):
            tag, about = _variant(detail)
            if kind == "End":
                hidden -= hiding.pop()
            else:
                hiding.append(_hides(tag, about, indented_code))
                hidden += hiding[-1]
                if tag == "Heading":
                    headings.append(Heading(Span(**place), int(about["level"][1])))
            if tag not in _INLINE:
                gap = (gap or "|") if tag == "TableCell" else _BLOCK_END
        elif kind == "HardBreak":
            gap = _BLOCK_END
    pieces.append(gap[: len(text) - done].ljust(len(text) - done))
    return "".join(pieces), headings


def _variant(value: Any) -> tuple[str, Any]:
    """The name and the data of one of the parser's Rust enums."""
    return (value, None) if type(value) is str else next(iter(value.items()))


def _hides(tag: str, about: Any, indented_code: bool) -> bool:
    if tag == "BlockQuote":
        # One with a kind, such as `> [!TIP]`, is the writer's own aside.
        return about is None
    return tag in _HIDDEN and (indented_code or about != "Indented")


def _unquoted(text: str) -> str:
    return blanked(text, [m.span() for m in _QUOTATION.finditer(text) if _is_quotation(m.group())])


def _is_quotation(quoted: str) -> bool:
    return not quoted[1].isspace() and len(quoted.split(None, _QUOTED_WORDS)) >= _QUOTED_WORDS


def _line_break(match: re.Match[str]) -> str:
    """A space where a sentence was wrapped, and a line break where a new one starts."""
    following = match.group(1)
    if not following or following[0] in "•·":
        return "\n"
    if not following[0].isupper():
        return " "
    before = match.string[max(0, match.start() - _WRAPPED) : match.start()]
    short = len(before) < _WRAPPED or "\n" in before or _BLOCK_END in before
    return "\n" if short or following.endswith(":") else " "
