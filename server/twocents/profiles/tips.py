"""The tips for a subject: mined once, then read from the cache."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import astuple

from twocents.cache.keys import TIPS, cache_key
from twocents.cache.store import Cache
from twocents.coverage.evidence import Sentence
from twocents.coverage.matcher import TERM
from twocents.guides.catalog import GENERAL, Catalog
from twocents.guides.topic import Topic
from twocents.labels.refit import refit_in_force, refit_version
from twocents.labels.verdicts import Verdicts
from twocents.library.store import Library
from twocents.mining.tips.tip import Tip
from twocents.progress import Progress
from twocents.review import Product, Review

# Tips come from a sample of this many reviews.
SAMPLE = 10_000


class Tips:
    """Tips by set of products, as the labels leave them. `borrowed` ones are for other products."""

    def __init__(
        self, library: Library, catalog: Catalog, cache: Cache, verdicts: Verdicts
    ) -> None:
        self._library = library
        self._catalog = catalog
        self._cache = cache
        self._verdicts = verdicts

    def labelling(self) -> Hashable:
        """Changes when the user's own labels or refit do."""
        return self._verdicts.version(), refit_version(None)

    def stored(
        self, products: Sequence[Product], *, borrowed: bool = False
    ) -> tuple[Tip, ...] | None:
        """The products' tips, best first, or None if they have not been mined. Quick."""
        if not products:
            return ()
        stored = self._cache.get("tips", self._key(products, borrowed))
        if stored is None:
            return None
        return self._verdicts.applied([Tip(*row) for row in json.loads(stored)])

    def get(
        self,
        products: Sequence[Product],
        progress: Progress | None = None,
        *,
        borrowed: bool = False,
    ) -> tuple[Tip, ...]:
        """The products' tips, best first. Mining them can take seconds."""
        tips = self.stored(products, borrowed=borrowed)
        if tips is None:
            from twocents.mining.tips.mining import mine_tips

            key, refit = self._key(products, borrowed), refit_in_force(self._verdicts.team)
            guide = self._catalog.guide(self._catalog.lookup(products[0].category) or GENERAL)
            reviews = self._sample(products)
            tips = mine_tips(
                reviews, self._cache, progress, guide=guide, borrowed=borrowed, refit=refit
            )
            stored = json.dumps(list(map(astuple, tips))).encode()
            self._cache.put("tips", key, stored, about=products)
            tips = self._verdicts.applied(tips)
        return tips

    def _key(self, products: Sequence[Product], borrowed: bool) -> str:
        revisions = [product.revision for product in products]
        kind = products[0].category, self._catalog.digest()
        return cache_key(TIPS, revisions, kind, borrowed, refit_version(self._verdicts.team))

    def _sample(self, products: Sequence[Product]) -> list[Review]:
        """Up to SAMPLE distinct reviews. Among a category's products, none drowns the others."""
        counts = sorted(product.reviews for product in products)
        each = min(SAMPLE // len(products), 2 * counts[len(counts) // 2])
        held = (review for p in products for review in self._library.reviews([p.id], each))
        return list({review.text: review for review in held}.values())


def tips_on(topic: Topic, guide: str, tips: Sequence[Tip]) -> list[Tip]:
    """The tips that name a topic, or that the coverage model finds to be about it, in order."""
    if not tips:
        return []
    from twocents.coverage.reader import Reader

    evidence, scores = Reader([topic], guide).quick([Sentence.of(tip.text) for tip in tips])
    return [
        tip
        for tip, found, score in zip(tips, evidence, scores[:, 0], strict=True)
        if score > 0 or any(hit.kind == TERM for hit in (*found.hits, *found.bare))
    ]
