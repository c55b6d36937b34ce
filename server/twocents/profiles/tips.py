"""The tips for a subject: mined once, then read from the cache."""

import json
from collections.abc import Sequence
from dataclasses import astuple

from twocents.cache.keys import TIPS, cache_key
from twocents.cache.store import Cache
from twocents.coverage.matcher import Matcher
from twocents.guides.topic import Topic
from twocents.library.store import Library
from twocents.mining.tips.tip import Tip
from twocents.progress import Progress
from twocents.review import Product, Review
from twocents.text.words import lemmas_of, tokens

# Tips come from a sample of this many reviews.
SAMPLE = 10_000


class Tips:
    """Tips by set of products."""

    def __init__(self, library: Library, cache: Cache) -> None:
        self._library = library
        self._cache = cache

    def stored(self, products: Sequence[Product]) -> tuple[Tip, ...] | None:
        """The products' tips, best first, or None if they have not been mined. Quick."""
        if not products:
            return ()
        stored = self._cache.get("tips", _key(products))
        return None if stored is None else tuple(Tip(*row) for row in json.loads(stored))

    def get(self, products: Sequence[Product], progress: Progress | None = None) -> tuple[Tip, ...]:
        """The products' tips, best first. Mining them can take seconds."""
        tips = self.stored(products)
        if tips is None:
            from twocents.mining.tips.mining import mine_tips

            tips = mine_tips(self._sample(products), self._cache, progress)
            stored = json.dumps(list(map(astuple, tips))).encode()
            self._cache.put("tips", _key(products), stored, about=products)
        return tips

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


def _key(products: Sequence[Product]) -> str:
    return cache_key(TIPS, [product.revision for product in products])
