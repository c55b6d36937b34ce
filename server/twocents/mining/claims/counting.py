"""Counts the reviews on each side of each dispute, and gives the claims to their topics."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twocents.coverage.evidence import Sentence
from twocents.coverage.reader import Reader
from twocents.guides.topic import Claim, Topic
from twocents.mining.claims.disputes import DISPUTES, Dispute
from twocents.mining.claims.model import BAD, GOOD, claim_chances
from twocents.progress import Progress
from twocents.text.language import is_english
from twocents.text.sentences import sentences

# Whole reviews are read until there are this many sentences. Of one review, only so many are.
_MOST_READ, _MOST_OF_ONE = 1000, 60
# The least chance at which a sentence makes a claim, and at which it goes against most reviews.
# Where most say one thing, a misreading is the likelier cause of the other.
_SAID, _DISSENT = 0.8, 0.95
# A claim is made by this many reviews, and by this share of them.
_FEWEST, _LEAST_SHARE = 2, 0.03
_EACH_TOPIC = 2
_SENTENCES_READ = 7


class Counted(NamedTuple):
    """A claim, its topic's name, and a sentence from each review on either side of it."""

    claim: Claim
    topic: str
    agreeing: list[str]
    disagreeing: list[str]


def count_claims(
    texts: Iterable[str], topics: Sequence[Topic], guide: str, progress: Progress | None = None
) -> list[Counted]:
    """The strongest claims on each topic, strongest first. One that is on no topic is left out."""
    reviews = list(_read(texts))
    if len(reviews) < _FEWEST or not topics:
        return []
    chances = claim_chances([sentence for review in reviews for sentence in review], progress)
    by_review = np.split(chances, np.cumsum([len(review) for review in reviews[:-1]]))
    best = np.array([each.max(axis=0) for each in by_review])
    places = np.array([each.argmax(axis=0) for each in by_review])
    found = (
        _counted(dispute, reviews, best[..., row], places[..., row])
        for row, dispute in enumerate(DISPUTES)
    )
    reader = Reader(topics, guide)
    kept: list[Counted] = []
    for counted in sorted(filter(None, found), key=lambda each: -each.claim.strength):
        if (topic := _topic_of(counted, reader)) is not None:
            name = topics[topic].name
            if sum(other.topic == name for other in kept) < _EACH_TOPIC:
                kept.append(counted._replace(topic=name))
    return kept


def _read(texts: Iterable[str]) -> Iterator[list[str]]:
    read = 0
    for text in dict.fromkeys(texts):
        if is_english(text) and (split := sentences(text)[:_MOST_OF_ONE]):
            yield split
            read += len(split)
            if read >= _MOST_READ:
                return


def _counted(
    dispute: Dispute,
    reviews: Sequence[Sequence[str]],
    chances: NDArray[np.float32],
    places: NDArray[np.intp],
) -> Counted | None:
    """The claim of the side that more reviews take. The arrays are by review and side."""
    # A review that takes both sides counts for neither.
    takes = (chances >= _SAID) & (chances[:, ::-1] < _SAID)
    counts = takes.sum(axis=0)
    good = bool(counts[GOOD] > counts[BAD])
    sides = (GOOD, BAD) if good else (BAD, GOOD)
    if not dispute.can_lead(good) or counts.max() < max(_FEWEST, _LEAST_SHARE * len(reviews)):
        return None
    takes[:, sides[1]] &= chances[:, sides[1]] >= _DISSENT
    agreeing, disagreeing = (
        [reviews[row][places[row, side]] for row in np.flatnonzero(takes[:, side]).tolist()]
        for side in sides
    )
    wordings = dispute.wording(good), dispute.wording(not good), dispute.question
    strength = round(float(chances[takes].sum()), 2)
    claim = Claim(*wordings, len(agreeing), len(disagreeing), len(reviews), strength)
    return Counted(claim, "", agreeing, disagreeing)


def _topic_of(counted: Counted, reader: Reader) -> int | None:
    """The topic that a claim and its sentences cover best, if either covers one."""
    texts = [counted.claim.says, *counted.agreeing[:_SENTENCES_READ]]
    _, scores = reader.quick(list(map(Sentence.of, texts)))
    own, usual = scores[0], np.median(scores[1:], axis=0)
    best = int((own + usual).argmax())
    return best if max(own[best], usual[best]) > 0 else None
