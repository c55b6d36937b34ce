"""From a product's reviews to its tips."""

from collections.abc import Sequence
from itertools import islice

from twocents.cache.store import Cache
from twocents.coverage.reader import Reader
from twocents.guides.catalog import Guide
from twocents.mining.tips.candidates import Sentences
from twocents.mining.tips.classifier import classify_stored
from twocents.mining.tips.heads import Refit
from twocents.mining.tips.selection import select
from twocents.mining.tips.tip import Tip
from twocents.progress import Progress
from twocents.review import Review

# The encoder reads all of this many sentences, and of more, only the prefilter's best.
_ALL_READ, _BEST_READ = 1000, 500


def mine_tips(
    reviews: Sequence[Review],
    cache: Cache,
    progress: Progress | None = None,
    *,
    guide: Guide | None = None,
    borrowed: bool = False,
    prefilter: bool = True,
    refit: Refit = (),
) -> tuple[Tip, ...]:
    """Every tip that is good enough to show, merged, best first and spread over a guide's topics.

    `borrowed` tips are for another product, so they must hold for any of its kind. The result does
    not depend on the order of the reviews. Turn `prefilter` off to measure what it loses.
    """
    sentences = Sentences(review.text for review in reviews)
    budget = _BEST_READ if prefilter and len(sentences) > _ALL_READ else None
    pool = list(islice(sentences.candidates(), budget))
    read = list(dict.fromkeys(candidate.text for candidate in pool))
    verdicts = dict(zip(read, classify_stored(read, cache, progress, refit), strict=True))
    reader = Reader(guide.topics, guide.name) if guide and guide.topics else None
    return select(pool, verdicts, reader, borrowed)
