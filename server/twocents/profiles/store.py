"""Makes profiles, and keeps their costly parts in the cache."""

import json
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from twocents.cache.keys import PROFILES, cache_key
from twocents.cache.store import Cache
from twocents.coverage.mentions import Finder
from twocents.coverage.ranking import Strategy
from twocents.guides.asked import asked_topic
from twocents.guides.catalog import Catalog
from twocents.guides.inherit import extended
from twocents.guides.topic import Fragment, Topic
from twocents.library.store import Library
from twocents.profiles.fingerprints import Fingerprints
from twocents.profiles.profile import Profile, Subject
from twocents.review import Product
from twocents.settings.model import ASPECTS

# Topics come from a sample this large, which puts a share within about two points.
SAMPLE = 2_000
# `copied-text` knows this many reviews of a product.
FINGERPRINTED = 20_000
_CACHE_SIZE = 128
_PRINTS = "/fingerprints"
_FRAGMENTS = Topic.__slots__.index("fragments")


class Mined(NamedTuple):
    """The costly part of a profile, which the cache keeps."""

    topics: tuple[Topic, ...]
    reviews: int
    fingerprints: Fingerprints


class Profiles:
    """Builds each subject's profile once. Products carry their revision, so none goes stale."""

    def __init__(self, library: Library, catalog: Catalog, cache: Cache) -> None:
        self._library = library
        self._catalog = catalog
        self._cache = cache
        self._held: dict[tuple[tuple[Product, ...], str], Mined] = {}
        self.get = lru_cache(_CACHE_SIZE)(self._build)

    def is_mined(self, subject: Subject) -> bool:
        """Whether `get` can do without reading the product's reviews for their topics."""
        return self._stored(subject) is not None

    def mine(self, subject: Subject) -> Mined:
        """The subject's topics and fingerprints, from the cache or else from its reviews."""
        if mined := self._stored(subject):
            return mined
        from twocents.mining.topics.mining import mine_topics

        products = subject.products
        reviews = self._library.reviews([product.id for product in products], FINGERPRINTED)
        sample = reviews[:SAMPLE]
        name = products[0].title
        topics = mine_topics(sample, name, subject.guide, self._catalog)
        mined = Mined(topics, len(sample), Fingerprints.of(reviews))
        stored = json.dumps([mined.reviews, list(map(_row, topics))]).encode()
        key = self.key(subject)
        values = {key: stored, key + _PRINTS: mined.fingerprints.data}
        self._cache.put_many("profile", values, about=products)
        return self.adopt(subject, mined)

    def adopt(self, subject: Subject, mined: Mined) -> Mined:
        """Remembers what `mine` gave, perhaps in another process."""
        if len(self._held) >= _CACHE_SIZE:
            del self._held[next(iter(self._held))]
        self._held[subject.products, subject.guide] = mined
        return mined

    def _stored(self, subject: Subject) -> Mined | None:
        if not subject.products:
            return Mined(self._catalog.guide(subject.guide).topics, 0, Fingerprints())
        if mined := self._held.get((subject.products, subject.guide)):
            return mined
        key = self.key(subject)
        stored = self._cache.get_many("profile", [key, key + _PRINTS])
        if len(stored) < 2:
            return None
        count, rows = json.loads(stored[key])
        topics = tuple(map(_topic, rows))
        return self.adopt(subject, Mined(topics, count, Fingerprints(stored[key + _PRINTS])))

    def key(self, subject: Subject) -> str:
        """Changes whenever the subject's mined topics may."""
        revisions = [(product.title, product.revision) for product in subject.products]
        return cache_key(PROFILES, self._catalog.digest(), subject.guide, revisions)

    def _build(self, subject: Subject) -> Profile:
        mined, reviews, fingerprints = self.mine(subject)
        ignored = {self._ask(word, mined, subject).name for word in subject.ignore_topics}
        asked = {word: self._ask(word, mined, subject) for word in subject.must_cover}
        ignored -= {topic.name for topic in asked.values()}
        topics = {topic.name: topic for topic in mined if topic.name not in ignored}
        suggestible = len(topics)
        for topic in asked.values():
            topics[topic.name] = extended(topics.get(topic.name, topic), topic)
        names = list(topics)
        ordered = tuple(topics.values())
        claimed = {word: self._ask(word, ordered, subject).name for word in subject.covered}
        return Profile(
            subject=subject,
            topics=ordered,
            suggestible=suggestible,
            finder=_finder(ordered, subject.guide),
            required={word: names.index(topic.name) for word, topic in asked.items()},
            claimed={word: names.index(name) for word, name in claimed.items() if name in topics},
            reviews=reviews,
            fingerprints=fingerprints,
            strategy=self._strategy(subject, ordered[:suggestible]),
        )

    def _ask(self, word: str, known: Sequence[Topic], subject: Subject) -> Topic:
        return asked_topic(word, known, self._catalog, every_guide=subject.inferred)

    def _strategy(self, subject: Subject, topics: Sequence[Topic]) -> Strategy | None:
        if not subject.products or (subject.strategy == ASPECTS and not subject.phrases):
            return None
        from twocents.mining.paper.strategy import paper_strategy

        reviews = self._library.reviews([product.id for product in subject.products], SAMPLE)
        return paper_strategy(
            subject.strategy, reviews, phrases=subject.phrases, topics=topics, guide=subject.guide
        )


_row = attrgetter(*Topic.__slots__)
_finder = lru_cache(_CACHE_SIZE)(Finder)


def _topic(row: list[Any]) -> Topic:
    """A topic read from JSON, with tuples in place of its lists."""
    fields: list[Any] = [tuple(value) if type(value) is list else value for value in row]
    fields[_FRAGMENTS] = tuple(map(Fragment._make, fields[_FRAGMENTS]))
    return Topic(*fields)
