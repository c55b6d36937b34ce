"""The tips for a subject: mined once, then read from the cache."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import astuple

from twocents.cache.keys import TIPS, cache_key
from twocents.cache.store import Cache
from twocents.coverage.matcher import Matcher
from twocents.guides.topic import Topic
from twocents.labels.refit import refit_in_force, refit_version
from twocents.labels.verdicts import Verdicts
from twocents.library.store import Library
from twocents.mining.tips.tip import Tip
from twocents.progress import Progress
from twocents.review import Product, Review
from twocents.text.words import lemmas_of, tokens

# Tips come from a sample of this many reviews.
SAMPLE = 10_000


class Tips:
    """Tips by set of products, as the labels leave them."""

    def __init__(self, library: Library, cache: Cache, verdicts: Verdicts) -> None:
        self._library = library
        self._cache = cache
        self._verdicts = verdicts

    def labelling(self) -> Hashable:
        """Changes when the user's own labels or refit do."""
        return self._verdicts.version(), refit_version(None)

    def stored(self, products: Sequence[Product]) -> tuple[Tip, ...] | None:
        """The products' tips, best first, or None if they have not been mined. Quick."""
        if not products:
            return ()
        stored = self._cache.get("tips", self._key(products))
        if stored is None:
            return None
        return self._verdicts.applied([Tip(*row) for row in json.loads(stored)])

    def get(self, products: Sequence[Product], progress: Progress | None = None) -> tuple[Tip, ...]:
        """The products' tips, best first. Mining them can take seconds."""
        tips = self.stored(products)
        if tips is None:
            from twocents.mining.tips.mining import mine_tips

            key, refit = self._key(products), refit_in_force(self._verdicts.team)
            tips = mine_tips(self._sample(products), self._cache, progress, refit=refit)
            stored = json.dumps(list(map(astuple, tips))).encode()
            self._cache.put("tips", key, stored, about=products)
            tips = self._verdicts.applied(tips)
        return tips

    def _key(self, products: Sequence[Product]) -> str:
        revisions = [product.revision for product in products]
        return cache_key(TIPS, revisions, refit_version(self._verdicts.team))

    def _sample(self, products: Sequence[Product]) -> list[Review]:
        """Up to SAMPLE distinct reviews. Among a category's products, none drowns the others."""
        counts = sorted(product.reviews for product in products)
        each = min(SAMPLE // len(products), 2 * counts[len(counts) // 2])
        held = (review for p in products for review in self._library.reviews([p.id], each))
        return list({review.text: review for review in held}.values())


def tips_on(topic: Topic, tips: Sequence[Tip]) -> list[Tip]:
    """The tips that are about a topic, in the same order."""
    matcher = Matcher([topic])
    return [tip for tip in tips if matcher.find(written := tokens(tip.text), lemmas_of(written))]
