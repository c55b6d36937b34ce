"""Turns any word that a user asks for into a topic."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, reduce

from twocents.guides.catalog import Catalog, requested_topics, shared_topics
from twocents.guides.inherit import extended
from twocents.guides.patterns import MOST_STEPS, is_plain, literal
from twocents.guides.synonyms import is_everyday, synonyms_of
from twocents.guides.topic import Topic
from twocents.paths import PACKAGE, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import lemma, lemmas

_EITHER = re.compile(r"\s(?:and|or|&)\s|(?<=\w{3})/(?=\w{3})", re.I)
# Guides are searched for this many letters of a word, which its other forms will share.
_STEM = 4
_MOST_WORDS = 6
_CACHE_SIZE = 4096


def asked_topic(word: str, known: Sequence[Topic], catalog: Catalog, *, every_guide: bool) -> Topic:
    """The topic that a `must-cover` or `--topic` word means.

    If the word means one of the `known` topics, the result keeps that topic's name, and may add
    patterns. Otherwise it is named `word`. `every_guide` is set when no category is certain.
    """
    phrase = " ".join(literal(word).split()[:MOST_STEPS])
    own = [*_named(phrase, known), *_termed(phrase, known)][:1]
    if own:
        topic = (every_guide and _across_guides(phrase, own, catalog)) or own[0]
        return _with_requested(topic)
    if found := _across_guides(phrase, own, catalog):
        topic = _with_requested(found)
        forms = () if is_everyday(lemma(phrase)) else synonyms_of(lemma(phrase)).forms
        return replace(topic, name=word, cues=topic.cues + forms, related=(), borrowed=True)
    topic = Topic(word, (phrase,) if phrase else ())
    if simpler := _simpler(word, phrase, catalog):
        parts = [asked_topic(part, known, catalog, every_guide=every_guide) for part in simpler]
        return replace(_joined(topic, parts), related=(), borrowed=True)
    return extended(topic, _unknown(phrase, known))


def _across_guides(phrase: str, own: list[Topic], catalog: Catalog) -> Topic | None:
    """The phrase's main senses in full, with what is safe to borrow of its other senses."""
    named, termed = _senses(phrase, catalog)
    shared = shared_topics().values()
    general = _named(phrase, shared) or (_termed(phrase, shared)[:1] if own or not named else [])
    # A guessed guide that only lists the phrase as a term may have guessed the wrong sense.
    main = [*own, *(general or (named if not _named(phrase, own) else []))]
    if not main and len({topic.name for topic in termed}) == 1:
        main = termed
    elif not main and termed:
        main = [replace(termed[0], terms=(phrase,), cues=(), hints=())]
    if not main:
        return None
    topic = _joined(replace(main[0], share=main[0].share if own else None), main[1:])
    return _joined(topic, [_borrowed(other) for other in (*named, *termed) if other not in main])


@lru_cache(256)
def _senses(phrase: str, catalog: Catalog) -> tuple[list[Topic], list[Topic]]:
    """The topics of any guide that have this name, and those that have it as a term."""
    stem = max(lemmas(phrase), key=len, default="")[:_STEM]
    topics = list(catalog.topics_like(stem)) if stem else []
    return _named(phrase, topics), _termed(phrase, topics)


def _with_requested(topic: Topic) -> Topic:
    """The topic with what `requested.toml` adds to it. An entry with a question stands alone."""
    addition = requested_topics().get(topic.name)
    return _joined(topic, [addition]) if addition and not addition.question else topic


def _borrowed(topic: Topic) -> Topic:
    """A topic outside its category, where an everyday word ("clear", "fan") is only a hint."""
    patterns = (*topic.terms, *topic.cues)
    weak = tuple(p for p in patterns if " " not in p and is_everyday(lemma(p.lstrip("="))))
    terms, cues = (tuple(p for p in part if p not in weak) for part in (topic.terms, topic.cues))
    return Topic(topic.name, terms, cues, topic.unless, hints=weak)


def _joined(topic: Topic, others: Sequence[Topic]) -> Topic:
    """The topic, also covered by whatever covers the others. The first wording is kept."""
    worded = next((other for other in (topic, *others) if other.question), topic)
    joined = reduce(extended, others, topic)
    return replace(joined, question=worded.question, pointer=worded.pointer, related=topic.related)


def _simpler(word: str, phrase: str, catalog: Catalog) -> list[str]:
    """What a longer name comes down to: "fit and finish" to each, "zipper quality" to "zipper"."""
    if 1 < len(parts := _EITHER.split(word)) <= _MOST_WORDS:
        return parts
    words = phrase.split()
    pointed = [w for w in words if w not in STOPWORDS and lemma(w) not in _vague()]
    if len(pointed) > 1 and catalog.naming.exact(pointed[:1]):
        rest = " ".join(pointed[1:])
        return [rest] if any(_senses(rest, catalog)) else []
    return [" ".join(pointed)] if 0 < len(pointed) < len(words) else []


def _unknown(phrase: str, known: Sequence[Topic]) -> Topic:
    """Patterns for words that no guide names."""
    words = phrase.split()
    if not 0 < len(words) <= _MOST_WORDS:
        return Topic(phrase)
    # Without these, "shower pressure" would count only for its own topic, and not for "shower".
    inner = f" {' '.join(lemmas(phrase))} "
    terms = [t for topic in known for t in topic.terms if is_plain(t)]
    longer = tuple(term for term in terms if inner in f" {' '.join(lemmas(term))} ")
    if len(words) == 1:
        forms, synonyms = synonyms_of(lemma(phrase))
        topics = (*known, *shared_topics().values())
        same = [topic for topic in topics if _is_quality_of(phrase, forms, topic)][:1]
        return _joined(Topic(phrase, longer, forms + synonyms), same)
    choices = [_alternatives(word) for word in words]
    orders = (choices, [choices[-1], *choices[:-1]])
    solid = ("".join(words),) if all(map(str.isalpha, words)) else ()
    return Topic(phrase, longer + solid, tuple(" ... ".join(order) for order in orders))


def _is_quality_of(word: str, forms: tuple[str, ...], topic: Topic) -> bool:
    """Whether a word asks for a whole topic, as "durable" and "bulkiness" do, but not "bass"."""
    if word.endswith("ness") and topic.name in shared_topics():
        return any(form in topic.cues for form in forms)
    stem = word[: max(_STEM, len(word) - 2)]
    return word in topic.cues and any(term.startswith(stem) for term in topic.terms)


def _alternatives(word: str) -> str:
    """A choice between the word and the single words that stand for it."""
    shared = _named(word, shared_topics().values())
    patterns = [pattern for topic in shared for pattern in (*topic.terms, *topic.cues)]
    forms, synonyms = synonyms_of(lemma(word))
    return "|".join([word, *(filter(str.isalpha, patterns) if shared else forms + synonyms)])


def _named(phrase: str, topics: Iterable[Topic]) -> list[Topic]:
    wanted = _squeezed(phrase)
    return [topic for topic in topics if _squeezed(topic.name) == wanted]


def _termed(phrase: str, topics: Iterable[Topic]) -> list[Topic]:
    wanted = _squeezed(phrase)
    return [topic for topic in topics if wanted in map(_squeezed, topic.terms)]


@lru_cache(_CACHE_SIZE)
def _squeezed(phrase: str) -> str:
    """The same for "Wi-Fi" and "wifi", and for "Colours" and "color"."""
    if not is_plain(phrase.replace("=", "")):
        return phrase
    return "".join(word if word[0] == "=" else lemma(word) for word in literal(phrase).split())


@cache
def _vague() -> frozenset[str]:
    return frozenset(lemmas(" ".join(read_lines(PACKAGE / "guides" / "vague.txt"))))
