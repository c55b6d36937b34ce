"""Turns any word that a user asks for into a topic."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, reduce
from itertools import pairwise

from twocents.guides.catalog import GENERAL, Catalog, shared_topics
from twocents.guides.inherit import extended
from twocents.paths import PACKAGE, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import key, keys
from twocents.topics.kin import kin
from twocents.topics.patterns import is_plain, literal
from twocents.topics.topic import Topic

_EITHER = re.compile(r"\s(?:and|or|&)\s|(?<=\w{3})/(?=\w{3})", re.I)
# Guides are searched for this many letters of a word, which its other forms will share.
_STEM = 4
_MOST_WORDS = 6


def asked_topic(word: str, known: Sequence[Topic], catalog: Catalog, *, every_guide: bool) -> Topic:
    """The topic that a `must-cover` or `--topic` word means.

    If the word means one of the `known` topics, the result keeps that topic's name, and may add
    patterns. Otherwise it is named `word`. `every_guide` is set when no category is certain.
    """
    phrase = literal(word)
    own = next(iter(_meant(phrase, known)), None)
    if own and not every_guide:
        return own
    others = _from_guides(phrase, catalog)
    if own:
        return _widened(own, others, catalog)
    topic = Topic(word, (phrase,) if phrase else ())
    if others:
        return _joined(topic, others)
    if 1 < len(parts := _EITHER.split(word)) <= _MOST_WORDS:
        return _joined(topic, (asked_topic(p, known, catalog, every_guide=every_guide) for p in parts))
    words = [w for w in phrase.split() if w not in STOPWORDS]
    pointed = [w for w in words if w[0] == "=" or key(w) not in _vague()]
    if pointed and len(pointed) < len(phrase.split()):
        return _joined(topic, [asked_topic(" ".join(pointed), known, catalog, every_guide=every_guide)])
    return extended(topic, _unknown(phrase, known, catalog))


def _meant(phrase: str, topics: Iterable[Topic]) -> list[Topic]:
    """The topics of this name, or else those that have it among their terms."""
    wanted = _squeezed(phrase)
    topics = list(topics)
    named = [topic for topic in topics if _squeezed(topic.name) == wanted]
    return named or [topic for topic in topics if wanted in map(_squeezed, topic.terms)]


@lru_cache(256)
def _from_guides(phrase: str, catalog: Catalog) -> tuple[Topic, ...]:
    """What the phrase means in any guide."""
    if not (words := keys(phrase)):
        return ()
    meant = _meant(phrase, catalog.topics_like(max(words, key=len)[:_STEM]))
    return (*_meant(phrase, shared_topics().values()), *meant)


def _widened(own: Topic, others: Sequence[Topic], catalog: Catalog) -> Topic:
    """A topic of a guessed category, with what other guides know of it."""
    joined = _joined(own, others)
    return joined


def _joined(topic: Topic, others: Iterable[Topic]) -> Topic:
    """The topic, also covered by whatever covers the others. The first wording is kept."""
    others = list(others)
    joined = reduce(extended, others, topic)
    worded = next((other for other in (topic, *others) if other.question), topic)
    return replace(joined, question=worded.question, pointer=worded.pointer, related=topic.related)


def _unknown(phrase: str, known: Sequence[Topic], catalog: Catalog) -> Topic:
    """Patterns for words that no guide names."""
    words = phrase.split()
    # Without these, "shower pressure" would count only for its own topic, and not for "shower".
    longer = [
        term
        for topic in known
        for term in topic.terms
        if is_plain(term) and f" {' '.join(keys(phrase))} " in f" {' '.join(keys(term))} "
    ]
    if len(words) == 1:
        same, near = kin(key(phrase))
        return Topic(phrase, tuple(longer), tuple(same), hints=tuple(near))
    if not 0 < len(words) <= _MOST_WORDS:
        return Topic(phrase)
    choices = [_alternatives(word, catalog) for word in words]
    orders = (choices, [choices[-1], *choices[:-1]])
    joined = ["".join(words)] if all(map(str.isalpha, words)) else []
    return Topic(phrase, (*longer, *joined), tuple(" ... ".join(order) for order in orders))


def _alternatives(word: str, catalog: Catalog) -> str:
    """A choice between the word and the single words that stand for it."""
    if not word.isalpha():
        return word
    shared = _meant(word, shared_topics().values())
    patterns = [pattern for topic in shared for pattern in (*topic.terms, *topic.cues)]
    return "|".join([word, *(filter(str.isalpha, patterns) if shared else kin(key(word))[0])])


@lru_cache(4096)
def _squeezed(phrase: str) -> str:
    """The same for "Wi-Fi" and "wifi", and for "ease_of_use" and "ease of use"."""
    if "|" in phrase or "<" in phrase or ".." in phrase:
        return phrase
    return "".join(word if word[0] == "=" else key(word) for word in literal(phrase).split())


@cache
def _vague() -> frozenset[str]:
    return frozenset(keys(" ".join(read_lines(PACKAGE / "topics" / "vague.txt"))))
