"""Which words of a draft cover which topics."""

from collections.abc import Sequence
from typing import NamedTuple

from twocents.text.span import Span
from twocents.text.words import keys_of, token_spans, tokens
from twocents.topics.matcher import Matcher
from twocents.topics.substance import substantial


class Mention(NamedTuple):
    """Words that touch the topic at this index. A bare mention says nothing, and covers nothing."""

    topic: int
    span: Span
    bare: bool


def mentions(prose: str, sentences: Sequence[Span], matcher: Matcher) -> list[Mention]:
    """Every mention in the given sentences of some prose, in order."""
    found = []
    for start, end in sentences:
        sentence = prose[start:end]
        written = tokens(sentence)
        words = keys_of(written)
        if hits := matcher.find(written, words):
            spans = token_spans(sentence)
            for hit, said in zip(hits, substantial(words, hits), strict=True):
                span = Span(start + spans[hit.start].start, start + spans[hit.end - 1].end)
                found.append(Mention(hit.topic, span, not said))
    return found
