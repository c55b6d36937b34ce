"""The reviews that are left to mark, split into sentences, in the order to offer them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from twocents.cache.store import Cache
from twocents.library.edit import digest_of
from twocents.library.tip_labels import sentence_digest
from twocents.mining.tips.classifier import classify_stored
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.heads import Refit
from twocents.mining.tips.prefilter import prefilter_score
from twocents.mining.tips.wording import presentable
from twocents.progress import Progress
from twocents.review import Review, TipLabel
from twocents.sources.redaction import redacted
from twocents.text.language import is_english
from twocents.text.sentences import sentences

# The encoder reads this many sentences, so that marking starts within seconds.
_READ = 400


class Sheet(NamedTuple):
    """A review's sentences, and the one to start at."""

    review: Review
    sentences: tuple[str, ...]
    start: int


def unfinished(
    reviews: Sequence[Review], labelled: Mapping[int, TipLabel]
) -> tuple[list[Sheet], int]:
    """The English reviews with an unlabelled sentence, and how many, at the front, were begun."""
    # A label from a panel has no position, and begins nothing.
    touched = {label.review for label in labelled.values() if label.position is not None}
    begun: list[Sheet] = []
    others: list[Sheet] = []
    for review in reviews:
        if is_english(review.text):
            # Labels are made to be shared, and are found again by the text that a tip shows.
            found = [presentable(s) or s for s in sentences(redacted(review.text))]
            found = [" ".join(s.split()) for s in found if any(map(str.isalpha, s))]
            left = (at for at, text in enumerate(found) if sentence_digest(text) not in labelled)
            if (start := next(left, None)) is not None:
                sheet = Sheet(review, tuple(found), start)
                (begun if digest_of(review) in touched else others).append(sheet)
    return begun + others, len(begun)


def doubtful_first(
    sheets: Sequence[Sheet],
    labelled: Mapping[int, TipLabel],
    refit: Refit,
    progress: Progress | None,
) -> list[Sheet]:
    """By the unlabelled sentence whose chance of being advice is nearest a half, and set to it."""
    texts = [t for sheet in sheets for t in sheet.sentences if sentence_digest(t) not in labelled]
    likeliest = np.argsort(-prefilter_score(list(map(normalise, texts))), kind="stable")[:_READ]
    read = [texts[row] for row in likeliest]
    verdicts = classify_stored(read, Cache(), progress, refit)
    sureness = {t: abs(v.advice - 0.5) for t, v in zip(read, verdicts, strict=True)}
    ranked = sorted((_least_sure(sheet, sureness) for sheet in sheets), key=lambda pair: pair[0])
    return [sheet for _, sheet in ranked]


def _least_sure(sheet: Sheet, sureness: Mapping[str, float]) -> tuple[float, Sheet]:
    scored = ((sureness[text], at) for at, text in enumerate(sheet.sentences) if text in sureness)
    least, start = min(scored, default=(1.0, sheet.start))
    return least, sheet._replace(start=start)
