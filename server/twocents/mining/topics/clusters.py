"""Groups the sentences that no topic covers, by what they mean.

The sentence with the most near neighbours leads a cluster, which then moves to its own centre and
takes what is near that. Those sentences are set aside, and the next leader is chosen. So "I was
charged a cancellation fee" and "they billed me twice" come together, though they share no word.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from twocents.coverage.evidence import Sentence
from twocents.coverage.static import static_model, unit
from twocents.mining.topics.counting import Flags
from twocents.mining.topics.past import Past

# About this many sentences are read, from reviews of every length.
_SENTENCES = 1_500
_NEAR = 0.5
_MOST = 12
# A cluster must draw on this part of the reviews that were read, and on this many.
_LEAST_PART, _FEWEST = 0.04, 3


class Cluster(NamedTuple):
    """Sentences, the most typical first, and their lemmas without the product's own words."""

    sentences: list[Sentence]
    lemmas: list[list[str]]


def uncovered_clusters(
    reviews: Sequence[Past], covered: Flags, own_words: Collection[str]
) -> Iterator[Cluster]:
    """The clusters of the sentences that cover no topic, largest first."""
    step = 1 + len(covered) // _SENTENCES
    every = ((place, each) for place, past in enumerate(reviews) for each in past.sentences)
    rows = zip(every, covered.sum(axis=1).tolist(), strict=True)
    read = [(pair, topics) for pair, topics in rows if pair[0] % step == 0]
    left = [pair for pair, topics in read[: 2 * _SENTENCES] if not topics]
    if not left:
        return
    # Talk of the product itself would make one cluster of everything.
    words = [[word for word in each.lemmas if word not in own_words] for _, each in left]
    vectors = static_model().sentences(words)
    vectors = unit(vectors - vectors.mean(axis=0))
    near = vectors @ vectors.T > _NEAR
    free = np.ones(len(left), bool)
    least = max(_FEWEST, _LEAST_PART * len(reviews[::step]))
    for _ in range(_MOST):
        leader = (near[:, free].sum(axis=1) * free).argmax()
        cosines = vectors @ unit(vectors[near[leader] & free].sum(axis=0))
        members = [row for row in np.argsort(-cosines) if free[row] and cosines[row] > _NEAR]
        free[[leader, *members]] = False
        if len({left[row][0] for row in members}) >= least:
            yield Cluster([left[row][1] for row in members], [words[row] for row in members])
