"""HTML, Obsidian's marks and site generators' templates, and what they hide from a reader."""

import re
from collections.abc import Iterable, Sequence

from twocents.text.span import Span

_TEMPLATE = re.compile(
    r"""\{(?:
      (?P<comment>/\*(?:[^{*]|\*(?!/))*+\*/\s*+\} | \#\s[^{}]*+(?<=\#)\})
    | (?:\{[<%]|%-?)\s*+(?P<close>/|end)?(?P<name>[\w.-]++)[^{}]*+\}\}?
    | \{[^{}]*+\}\}
    | :[^{}\n]*+\}
    )""",
    re.VERBOSE,
)
_MODULE_LINE = re.compile(
    r"""^(?:import\ (?:[\w\ ,*$]|\{[^{}]*+\})*+["']
    | export\ (?:(?:const|let)\ [\w$]++\ ?[=:] | (?:default\ )?function\ ?[\w$]*+\(
        | default\ (?:[({]|[\w$]++;?\r?$))).*""",
    re.VERBOSE | re.MULTILINE,
)
_HTML = re.compile(
    r"""(?P<comment><!--.*?(?:-->|\Z) | %%(?<!\d%%).*?%% | %%(?<!\S%%).*)
    | <(?P<close>/)?(?P<name>[A-Za-z][\w.:-]*+)(?:"[^"<]*+"|'[^'<]*+'|\{[^{}<]*+\}|[^<>])*+>
    | (?P<entity>&\#?\w{1,32};)
    # Obsidian's embeds, the brackets and target of its links, its callouts and highlights.
    | !\[\[[^\[\]\n]*+\]\] | \[\[(?=[^\[\]\n]++\]\])(?:[^\[\]|]*+\|)? | \]\]
    | \[![\w-]++\][+-]? | ==(?:(?<![\w=]==)(?=\w)|(?<=[\w.!?]==)(?![\w=]))""",
    re.VERBOSE | re.DOTALL,
)
_HTML_SIGNS = ("<", "&", "%%", "[[", "[!", "==")
_ATTRIBUTE = re.compile(r"""\w\s?=\s?["'{]|\w=[\w#/]|/>$""")
_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]")
_INVISIBLE = re.compile(
    r"""\shidden(?=[\s=/>]) | display\s*+:\s*+none | visibility\s*+:\s*+hidden
    | (?:font-size|opacity)\s*+:\s*+0(?![.\d]) | ["'\s](?:sr-only|visually-hidden|d-none)["'\s]
    | class\s*+=\s*+["']hidden["'\s]""",
    re.VERBOSE | re.IGNORECASE,
)
_NOT_SHOWN = re.compile("comment|del|noscript|s|script|strike|style|svg|template|textarea")
_NOT_PROSE = re.compile(f"{_NOT_SHOWN.pattern}|blockquote|code|highlight|kbd|pre|q|quote|samp")
_VOID = re.compile("area|br|col|embed|hr|img|input|link|meta|source|track|wbr")
_BLOCK = re.compile("br|d[dlt]|details|div|figcaption|h[1-6r]|li|[ou]l|p|section|summary|table|tr")


def template_spans(text: str, *, quoted: bool = False) -> tuple[list[Span], list[Span]]:
    """What Hugo's shortcodes, Liquid and MDX take up or hide, and the comments among that.

    Quotations and code are hidden too, unless they are wanted as `quoted`.
    """
    tags = list(_TEMPLATE.finditer(text)) if "{" in text else []
    spans = _with_contents(tags, quoted)
    if "import " in text or "export " in text:
        spans = sorted(spans + [Span(*line.span()) for line in _MODULE_LINE.finditer(text)])
    return spans, [Span(*tag.span()) for tag in tags if tag["comment"]]


def html_spans(text: str, *, quoted: bool = False) -> tuple[list[Span], list[Span], list[Span]]:
    """What HTML and addresses take up or hide, the tags that end a line, and the comments.

    With `quoted`, all that a reader sees is spared: quotations, code, addresses and entities.
    """
    found = list(_HTML.finditer(text)) if any(sign in text for sign in _HTML_SIGNS) else []
    closed = {tag["name"].lower() for tag in found if tag["close"]}
    tags = [tag for tag in found if _is_markup(tag, closed) and not (quoted and tag["entity"])]
    spans = sorted(_with_contents(tags, quoted) + ([] if quoted else addresses(text)))
    breaks = [tag.start() for tag in tags if _BLOCK.fullmatch((tag["name"] or "").lower())]
    comments = [Span(*tag.span()) for tag in tags if tag["comment"]]
    return spans, [Span(at, at + 1) for at in breaks], comments


def addresses(text: str) -> list[Span]:
    """The web addresses in a text."""
    likely = "://" in text or "www." in text
    return [Span(*address.span()) for address in _ADDRESS.finditer(text)] if likely else []


def blanked(text: str, spans: Iterable[tuple[int, int]], filler: str = " ") -> str:
    """The text with a filler in each span. The spans are in order, and may overlap."""
    pieces: list[str] = []
    done = 0
    for start, end in spans:
        start = max(start, done)
        if start < end:
            pieces += text[done:start], filler * (end - start)
            done = end
    return "".join(pieces) + text[done:]


def _is_markup(tag: re.Match[str], closed: set[str]) -> bool:
    """False for what only looks like a tag: "size <S>", "weighs <a pound, and zooms >10x"."""
    name, typed = (tag["name"] or "").lower(), tag.group()
    if not name or _ATTRIBUTE.search(typed) or _INVISIBLE.search(typed):
        return True
    # A site's real links must not make a tag of "<a pound".
    if name == "a" and " " in typed:
        return False
    return name in closed or bool(_VOID.fullmatch(name) or _BLOCK.fullmatch(name))


def _with_contents(tags: Sequence[re.Match[str]], quoted: bool) -> list[Span]:
    """Each tag, and all that lies between a pair whose contents are not the writer's prose."""
    spans: list[Span] = []
    opened: dict[str, list[int]] = {}
    hiding = _NOT_SHOWN if quoted else _NOT_PROSE
    for index, tag in enumerate(tags):
        spans.append(Span(*tag.span()))
        name = (tag["name"] or "").lower()
        if not tag["close"]:
            if name and not tag.group().endswith("/>"):
                opened.setdefault(name, []).append(index)
        elif opened.get(name):
            first = opened[name].pop()
            if hiding.fullmatch(name) or _INVISIBLE.search(tags[first].group()):
                spans[first] = Span(spans[first].start, tag.end())
    # A hidden element that is never closed hides the rest of the page.
    for name, indexes in opened.items():
        for index in indexes if not _VOID.fullmatch(name) else ():
            if _INVISIBLE.search(tags[index].group()) and tags[index].group()[0] == "<":
                spans[index] = Span(spans[index].start, len(tags[index].string))
    return spans
