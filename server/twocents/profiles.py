"""Makes profiles, and keeps their costly parts in the cache."""

import json
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import lru_cache

from twocents.guides.catalog import Catalog
from twocents.index.cache import Cache
from twocents.index.library import Library
from twocents.profile import Profile, Strategy
from twocents.review import Product
from twocents.settings.model import ASPECTS
from twocents.subject import Subject
from twocents.text.fingerprints import Fingerprints
from twocents.topics.asked import asked_topic
from twocents.topics.matcher import Matcher
from twocents.topics.topic import Fragment, Topic
from twocents.version import cache_key

# Topics come from a sample this large, which puts a share within about two points.
SAMPLE = 2_000
# `copied-text` knows this many reviews of a product.
FINGERPRINTED = 20_000
_REMEMBERED = 64


class Profiles:
    """Builds each subject's profile once."""

    def __init__(self, library: Library, catalog: Catalog, cache: Cache) -> None:
        self._library = library
        self._catalog = catalog
        self._cache = cache
        # These remember by product revision, so a change in the library is never missed.
        self.get = lru_cache(_REMEMBERED)(self._build)
        self._mined = lru_cache(_REMEMBERED)(self._load_or_mine)
        self._matcher = lru_cache(_REMEMBERED)(Matcher)

    def is_mined(self, subject: Subject) -> bool:
        """Whether `get` can do without reading the product's reviews for their topics."""
        key = self._key(subject.products, subject.guide)
        return not subject.products or self._cache.get("topics", key) is not None

    def _build(self, subject: Subject) -> Profile:
        mined, reviews, fingerprints = self._mined(subject.products, subject.guide)
        ignored = {self._ask(word, mined, subject).name for word in subject.ignore_topics}
        asked = {word: self._ask(word, mined, subject) for word in subject.must_cover}
        ignored -= {topic.name for topic in asked.values()}
        topics = {topic.name: topic for topic in mined if topic.name not in ignored}
        suggestible = len(topics)
        for topic in asked.values():
            topics[topic.name] = _joined(topics.get(topic.name, topic), topic)
        names = list(topics)
        ordered = tuple(topics.values())
        return Profile(
            subject=subject,
            topics=ordered,
            suggestible=suggestible,
            matcher=self._matcher(ordered),
            required={word: names.index(topic.name) for word, topic in asked.items()},
            reviews=reviews,
            fingerprints=fingerprints,
            strategy=self._strategy(subject),
        )

    def _ask(self, word: str, known: Sequence[Topic], subject: Subject) -> Topic:
        return asked_topic(word, known, self._catalog, every_guide=subject.inferred)

    def _key(self, products: tuple[Product, ...], guide: str) -> str:
        revisions = [(product.name, product.revision) for product in products]
        return cache_key(self._catalog.digest(), guide, revisions)

    def _load_or_mine(
        self, products: tuple[Product, ...], guide: str
    ) -> tuple[tuple[Topic, ...], int, Fingerprints]:
        if not products:
            return self._catalog.guide(guide).topics, 0, Fingerprints()
        key = self._key(products, guide)
        stored, prints = self._cache.get("topics", key), self._cache.get("fingerprints", key)
        if stored is None or prints is None:
            from twocents.topics.mining import mine_topics

            reviews = self._library.reviews([product.id for product in products], FINGERPRINTED)
            sample = reviews[:SAMPLE]
            topics = mine_topics(sample, products[0].name or products[0].id, guide, self._catalog)
            stored = json.dumps([len(sample), [astuple(topic) for topic in topics]]).encode()
            prints = Fingerprints.of(reviews).data
            self._cache.put("fingerprints", key, prints)
            self._cache.put("topics", key, stored)
        count, rows = json.loads(stored)
        return tuple(_topic(Topic(*row)) for row in rows), count, Fingerprints(prints)

    def _strategy(self, subject: Subject) -> Strategy | None:
        if not subject.products or (subject.strategy == ASPECTS and not subject.phrases):
            return None
        from twocents.topics.paper.strategy import paper_strategy

        reviews = self._library.reviews([product.id for product in subject.products], SAMPLE)
        strategy: Strategy = paper_strategy(subject.strategy, reviews, phrases=subject.phrases)
        return strategy


def _joined(first: Topic, second: Topic) -> Topic:
    """The first topic, also covered by whatever covers the second."""
    return replace(
        second,
        terms=tuple(dict.fromkeys(first.terms + second.terms)),
        cues=tuple(dict.fromkeys(first.cues + second.cues)),
    )


def _topic(loaded: Topic) -> Topic:
    """A topic read from JSON, with tuples in place of its lists."""
    lists = {
        name: tuple(value)
        for name in Topic.__slots__
        if isinstance(value := getattr(loaded, name), list)
    }
    lists["fragments"] = tuple(Fragment(*row) for row in lists["fragments"])
    return replace(loaded, **lists)  # type: ignore[arg-type]
