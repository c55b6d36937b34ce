"""Which words of a draft cover which topics."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from twocents.coverage.matcher import Matcher
from twocents.coverage.substance import substantial
from twocents.text.span import Span
from twocents.text.words import lemmas_of, tokens

# A keystroke changes one sentence, so the others are cached: this many, of at most this length.
_CACHE_SIZE = 4096
_LONGEST_CACHED = 1000


class Mention(NamedTuple):
    """Words that touch the topic at this index. A bare mention says nothing, and covers nothing."""

    topic: int
    span: Span
    bare: bool


def mentions(prose: str, sentences: Sequence[Span], matcher: Matcher) -> list[Mention]:
    """Every mention in the given sentences of some prose, in order."""
    found = []
    for start, end in sentences:
        read = cached_mentions if end - start <= _LONGEST_CACHED else _in_sentence
        for topic, first, last, bare in read(prose[start:end], matcher):
            found.append(Mention(topic, Span(start + first, start + last), bare))
    return found


def _in_sentence(sentence: str, matcher: Matcher) -> list[tuple[int, int, int, bool]]:
    written = tokens(sentence)
    words = lemmas_of(written)
    hits = matcher.find(written, words)
    if not hits:
        return []
    # Searching for each token in turn is twice as quick as splitting the sentence again.
    at, needed = 0, written[: max([hit.end for hit in hits])]
    ends = [at := sentence.find(token, at) + len(token) for token in needed]
    return [
        (topic, ends[start] - len(written[start]), ends[end - 1], not said)
        for (topic, start, end, _), said in zip(hits, substantial(words, hits), strict=True)
    ]


cached_mentions = lru_cache(_CACHE_SIZE)(_in_sentence)
