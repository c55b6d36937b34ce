"""Sentence splitting for reviews, which often lack capitals and the space after a full stop."""

import re

from twocents.paths import PACKAGE, read_lines
from twocents.text.span import Span

_ABBREVIATIONS = frozenset(read_lines(PACKAGE / "text" / "abbreviations.txt"))
_LONGEST_ABBREVIATION = max(map(len, _ABBREVIATIONS))
_BREAK = re.compile(r"""[.!?…\n](?:(?<=\n)|[.!?…]*+["'”’)\]]*+)""")
_LAST_WORD = re.compile(r"(?<![\w'’])[A-Za-z][A-Za-z.]*\Z")
_CAPITALISED = re.compile(r"[A-Z][a-z]|I[ '’]|A ")


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence stands, without the space around it. A line break ends a sentence."""
    spans = []
    start = 0
    ends = [match.end() for match in _BREAK.finditer(text) if _ends_sentence(text, match)]
    for end in (*ends, len(text)):
        piece = text[start:end].lstrip()
        if piece:
            first = end - len(piece)
            spans.append(Span(first, first + len(piece.rstrip())))
        start = end
    return spans


def sentences(text: str) -> list[str]:
    """The sentences of a text."""
    return [text[start:end] for start, end in sentence_spans(text)]


def _ends_sentence(text: str, match: re.Match[str]) -> bool:
    start, end = match.span()
    mark = match.group()
    if mark[0] in "\n!?":
        return True
    spaced = text[end : end + 1].isspace()
    if mark.startswith(("..", "…")):
        return bool(_CAPITALISED.match(text, end + spaced))
    if not spaced and not _CAPITALISED.match(text, end):
        return False
    word = _LAST_WORD.search(text, max(0, start - _LONGEST_ABBREVIATION), start)
    return not word or word.group().lower() not in _ABBREVIATIONS
