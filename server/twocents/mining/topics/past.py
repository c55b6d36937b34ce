"""Past reviews, filtered and split once for every step of mining."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from twocents.coverage.evidence import Sentence
from twocents.review import Review
from twocents.text.language import is_english
from twocents.text.sentences import sentences

# Votes are sparse, so the filter never leaves fewer reviews than this, or than half.
_LEAST_KEPT = 50


class Past(NamedTuple):
    """A review and the sentences of its text."""

    review: Review
    sentences: list[Sentence]


def prepare(reviews: Iterable[Review]) -> list[Past]:
    """The distinct English reviews, most helpful first, whatever order they came in."""
    return list(_prepared(reviews))


def has_at_least(reviews: Iterable[Review], count: int) -> bool:
    """Whether `prepare` would keep this many. It reads no more than it must."""
    return len(list(islice(_prepared(reviews), count))) == count


def _prepared(reviews: Iterable[Review]) -> Iterator[Past]:
    seen = set()
    for review in sorted(
        reviews, key=lambda r: (-(r.helpful or 0), -len(r.text), r.text, repr(r.rating))
    ):
        split = list(map(Sentence.of, sentences(review.text)))
        words = [lemma for sentence in split for lemma in sentence.lemmas]
        gist = hash(tuple(words))
        if words and gist not in seen and is_english(review.text, words):
            seen.add(gist)
            yield Past(review, split)


def helpful(reviews: list[Past]) -> list[Past]:
    """The prepared reviews that readers voted helpful, or all of them where there are no votes."""
    voted = sum(bool(past.review.helpful) for past in reviews)
    return reviews[: max(voted, len(reviews) // 2, _LEAST_KEPT)] if voted else reviews
