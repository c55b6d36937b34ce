"""What a product's reviewers claim of each topic: mined once, then read from the cache."""

import json
from collections.abc import Mapping

from twocents.cache.keys import CLAIMS, cache_key
from twocents.cache.store import Cache
from twocents.guides.topic import Claim
from twocents.library.store import Library
from twocents.profiles.profile import Subject
from twocents.profiles.store import Profiles
from twocents.progress import Progress

# Each topic's name, and its claims, strongest first.
ByTopic = Mapping[str, tuple[Claim, ...]]

_SAMPLE = 400


class Claims:
    """They are kept apart from profiles, since `check` needs neither them nor their encoder."""

    def __init__(self, library: Library, profiles: Profiles, cache: Cache) -> None:
        self._library = library
        self._profiles = profiles
        self._cache = cache

    def stored(self, subject: Subject) -> ByTopic | None:
        """The claims, or None if they have not been mined. Quick."""
        if not subject.products:
            return {}
        stored = self._cache.get("claims", self._key(subject))
        if stored is None:
            return None
        return {name: tuple(map(Claim._make, rows)) for name, rows in json.loads(stored).items()}

    def get(self, subject: Subject, progress: Progress | None = None) -> ByTopic:
        """The claims. Mining them can take a second."""
        if (stored := self.stored(subject)) is not None:
            return stored
        from twocents.mining.claims.counting import count_claims

        reviews = self._library.reviews([product.id for product in subject.products], _SAMPLE)
        topics = self._profiles.mine(subject).topics
        found: dict[str, tuple[Claim, ...]] = {}
        for each in count_claims((r.text for r in reviews), topics, subject.guide, progress):
            found[each.topic] = (*found.get(each.topic, ()), each.claim)
        value = json.dumps(found).encode()
        self._cache.put("claims", self._key(subject), value, about=subject.products)
        return found

    def _key(self, subject: Subject) -> str:
        return cache_key(CLAIMS, self._profiles.key(subject))
