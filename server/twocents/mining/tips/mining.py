"""From a product's reviews to its tips."""

from collections.abc import Sequence
from itertools import islice

from twocents.cache.store import Cache
from twocents.mining.tips.candidates import Sentences
from twocents.mining.tips.classifier import classify_stored
from twocents.mining.tips.heads import Refit
from twocents.mining.tips.selection import select
from twocents.mining.tips.tip import Tip
from twocents.progress import Progress
from twocents.review import Review

# The encoder reads this share of the sentences, within these bounds.
_SHARE, _FEWEST, _MOST = 0.025, 200, 500
# Reviewers who say the same as a tip are looked for among this many times as many.
_SEARCHED = 4
# A sentence that the encoder did not read is no support if the prefilter rates it below this.
_LEAST_PREFILTER_SCORE = 0.4


def mine_tips(
    reviews: Sequence[Review],
    cache: Cache,
    progress: Progress | None = None,
    *,
    prefilter: bool = True,
    refit: Refit = (),
) -> tuple[Tip, ...]:
    """Every tip that is good enough to show, merged and best first.

    The result depends only on the set of reviews. Turn `prefilter` off to measure what it loses.
    """
    sentences = Sentences(review.text for review in reviews)
    budget = int(min(max(_SHARE * len(sentences), _FEWEST), _MOST)) if prefilter else len(sentences)
    pool = list(islice(sentences.candidates(), _SEARCHED * budget))
    read = list(dict.fromkeys(candidate.text for candidate in pool))[:budget]
    verdicts = dict(zip(read, classify_stored(read, cache, progress, refit), strict=True))
    pool = [c for c in pool if c.text in verdicts or c.prefilter_score >= _LEAST_PREFILTER_SCORE]
    return select(pool, verdicts)
