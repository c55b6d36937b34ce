"""The measures of Hirsch et al.: recall at fixed precisions, and what sets tips apart."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twocents.mining.tips.classifier import Guess

PRECISIONS = (0.75, 0.80, 0.85, 0.90)
DRAWS = 50
# The share of one language that is mixed into the other, so that no n-gram is impossible in it.
_SMOOTHING = 0.05
_WORD = re.compile(r"[^\W_]+")


def recall_at_precisions(
    scores: ArrayLike, tips: ArrayLike, draws: int = DRAWS, seed: int = 0
) -> NDArray[np.float64]:
    """Table 7: a row for each balanced draw, holding the best recall at each of `PRECISIONS`."""
    all_scores, is_tip = np.asarray(scores), np.asarray(tips, bool)
    classes = np.flatnonzero(is_tip), np.flatnonzero(~is_tip)
    size = min(map(len, classes))
    rng = np.random.default_rng(seed)
    recalls = []
    for _ in range(draws):
        drawn = np.concatenate([rng.choice(rows, size, replace=False) for rows in classes])
        precision, recall = _curve(is_tip[drawn], all_scores[drawn])
        recalls.append([recall[precision >= wanted].max(initial=0) for wanted in PRECISIONS])
    return np.array(recalls)


def _curve(labels: NDArray[np.bool_], scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """The precisions and the recalls, with each distinct score as the threshold."""
    order = np.argsort(-scores)
    ends = np.flatnonzero(np.append(np.diff(scores[order]), 1))
    right = np.cumsum(labels[order])[ends]
    return np.array([right / (ends + 1), right / labels.sum()])


def distinctive(these: Iterable[str], those: Iterable[str], size: int, count: int) -> list[str]:
    """Table 6: the n-grams that add most to the KL divergence of one language from another."""
    ours, theirs = _ngrams(these, size), _ngrams(those, size)
    our_total, their_total = ours.total(), max(theirs.total(), 1)

    def divergence(ngram: str) -> float:
        chance = ours[ngram] / our_total
        # Adding one to each count would distort the smaller side, and tips are one in twenty.
        smoothed = (1 - _SMOOTHING) * theirs[ngram] / their_total + _SMOOTHING * chance
        return chance * math.log(chance / smoothed)

    ranked = sorted((-divergence(ngram), ngram) for ngram in ours)
    return [ngram for against, ngram in ranked[:count] if against < 0]


def _ngrams(sentences: Iterable[str], size: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for sentence in sentences:
        words = _WORD.findall(sentence.lower())
        counts.update(" ".join(words[at : at + size]) for at in range(len(words) - size + 1))
    return counts


@dataclass(frozen=True, slots=True)
class Agreement:
    """How guesses agree with labels, beside always guessing the commonest label."""

    tips: int
    accuracy: float
    macro_f1: float
    majority_accuracy: float
    majority_macro_f1: float
    # The share of guesses that are confident enough to show, and how many of those are right.
    shown: float
    shown_accuracy: float | None


def agreement(pairs: Sequence[tuple[str, Guess]]) -> Agreement | None:
    """Of each label and the guess at it. None if there are no labels."""
    if not pairs:
        return None
    labels = [label for label, _ in pairs]
    [(commonest, count)] = Counter(labels).most_common(1)
    shown = [label == guess.label for label, guess in pairs if guess.shown()]

    def macro_f1(guesses: list[str]) -> float:
        right = Counter(a for a, b in zip(labels, guesses, strict=True) if a == b)
        both = Counter(labels + guesses)
        return fmean(2 * right[label] / both[label] for label in set(labels))

    return Agreement(
        tips=len(pairs),
        accuracy=sum(label == guess.label for label, guess in pairs) / len(pairs),
        macro_f1=macro_f1([guess.label for _, guess in pairs]),
        majority_accuracy=count / len(pairs),
        majority_macro_f1=macro_f1([commonest] * len(pairs)),
        shown=len(shown) / len(pairs),
        shown_accuracy=sum(shown) / len(shown) if shown else None,
    )
