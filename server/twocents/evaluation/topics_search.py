"""The topics paper's search for the least support and confidence of its association rules."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product
from statistics import fmean

from twocents.errors import TwocentsError
from twocents.evaluation.topics import (
    LEVELS,
    NO_TARGET,
    SUGGESTIONS,
    cut,
    nouns_in,
    score_nouns,
    targets_of,
)
from twocents.evaluation.topics_sets import ReviewSet
from twocents.mining.paper.knowledge import KnowledgeBase
from twocents.mining.paper.rankers import Nouns
from twocents.progress import Progress
from twocents.text.nouns import Phrase, content_words

SUPPORTS = (1, 2, 3, 4, 6, 10)
CONFIDENCES = tuple(tenths / 10 for tenths in range(1, 11))
# No rule is this confident, which leaves the fall-back alone.
_NO_RULES = (1, 2.0)


@dataclass(frozen=True, slots=True)
class Point:
    """Means over every target and level. It is `best` if no other is better on both."""

    support: int
    confidence: float
    precision: float
    recall: float
    best: bool


@dataclass(frozen=True, slots=True)
class Search:
    """Every pair of thresholds, beside the strategy with no rules at all."""

    targets: int
    points: list[Point]
    plain_precision: float
    plain_recall: float


def search(sets: Sequence[ReviewSet], strategy: str, targets: int, progress: Progress) -> Search:
    """Runs the ablation once, and ranks each cut review's rules under every pair of thresholds."""
    scores: dict[tuple[int, float], list[tuple[float, float]]] = defaultdict(list)
    for done, found in enumerate(sets):
        progress(done, len(sets))
        base = KnowledgeBase(found.reviews)
        cases = {case.review.text: case for case in base.cases}
        for target, level in product(targets_of(sets, done, targets), LEVELS):
            kept, removed = cut(target.text, level)
            written, later = content_words(kept), nouns_in(removed)
            nouns = Nouns(strategy, base.nearest(written, without=cases[target.text]), written)
            for pair in (*product(SUPPORTS, CONFIDENCES), _NO_RULES):
                listed = [Phrase(n, (n,)) for n in islice(nouns.ranked(*pair), SUGGESTIONS)]
                score = score_nouns(listed, later)
                scores[pair].append((score.precision_min, score.recall_min))
    if not scores:
        raise TwocentsError(NO_TARGET)
    count = len(scores[_NO_RULES]) // len(LEVELS)
    means = {
        pair: (fmean(p for p, _ in own), fmean(r for _, r in own)) for pair, own in scores.items()
    }
    plain = means.pop(_NO_RULES)

    def beaten(own: tuple[float, float]) -> bool:
        return any(p >= own[0] and r >= own[1] and (p, r) != own for p, r in means.values())

    return Search(
        count, [Point(*pair, *own, not beaten(own)) for pair, own in means.items()], *plain
    )
