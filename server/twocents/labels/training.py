"""Refits the tip model's output layer to labels, and measures whether that helps.

A few hundred labels cannot replace the shipped weights, so they only correct them. A logistic
regression is given the shipped log odds, hardly penalised, beside the encoder's centred features,
and only its weights for the features are added to the shipped ones:

    refitted log odds = shipped log odds + weights · (features - their mean over the labels)

Its slope and intercept are left out on purpose. They would learn how the labels were chosen: a
person who only ever pressed "not a tip" on the worst ones would be shown no tips at all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.model_selection import StratifiedGroupKFold

from twocents.library.tip_labels import sentence_digest
from twocents.mining.tips import heads
from twocents.mining.tips.classifier import TipModel
from twocents.mining.tips.filter import normalise
from twocents.progress import Progress
from twocents.review import TipLabel

FOLDS = 5
# Of tips, and of other sentences. Reading more would take longer than a few seconds.
MOST_OF_EACH = 2_000
# A refit is better if it wins in this share of bootstrap samples. Half would let chance in.
SURE = 0.9
_SAMPLES = 500
_OUTPUTS = {"advice": heads.ADVICE, "tip": heads.TIP}
# The inverse of the penalty, for features of unit length.
_C = 2.0
_UNPENALISED = 10.0
# A feature that hardly varies among the labels must not be magnified.
_LEAST_SPREAD = 0.05

_Floats = NDArray[np.float64]


class Figures(NamedTuple):
    """How well a score ranks tips above other sentences."""

    average_precision: float
    auc: float


class Trial(NamedTuple):
    """One output as shipped, and as refitted without the reviews that it is measured on."""

    output: str
    before: Figures
    after: Figures
    wins: float

    @property
    def kept(self) -> bool:
        """Whether the refit is better."""
        return self.wins >= SURE and self.after.average_precision > self.before.average_precision


class Training(NamedTuple):
    """`refit` has the outputs that were kept. There are no `trials` if the labels are too few."""

    tips: int
    others: int
    trials: list[Trial]
    refit: heads.Refit


def train(labels: Sequence[TipLabel], progress: Progress | None = None) -> Training:
    """The same labels give the same result, in any order."""
    ordered = sorted(labels, key=lambda label: sentence_digest(label.sentence))
    tips, others = ([x for x in ordered if x.tip == tip][:MOST_OF_EACH] for tip in (True, False))
    if min(len(set(map(_review, side))) for side in (tips, others)) < FOLDS:
        return Training(len(tips), len(others), [], ())
    used = tips + others
    model = TipModel()
    features = model.features([normalise(x.sentence) for x in used], progress).astype(np.float64)
    truth = np.array([label.tip for label in used])
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0)
    folds = list(splitter.split(features, truth, list(map(_review, used))))
    trials, refit = [], []
    for name, output in _OUTPUTS.items():
        shipped = model.head[output]
        before, after = _log_odds(shipped, features), np.empty(len(used))
        for seen, unseen in folds:
            fitted = _fitted(shipped, features[seen], truth[seen])
            after[unseen] = _log_odds(fitted, features[unseen])
        figures = (_figures(truth, scores) for scores in (before, after))
        trials.append(Trial(name, next(figures), next(figures), _wins(truth, before, after)))
        if trials[-1].kept:
            refit.append((output, tuple(_fitted(shipped, features, truth).tolist())))
    return Training(len(tips), len(others), trials, tuple(refit))


def _review(label: TipLabel) -> str:
    return label.sentence if label.review is None else f"{label.product} {label.review}"


def _log_odds(row: _Floats, features: _Floats) -> _Floats:
    odds: _Floats = features @ row[:-1] + row[-1]
    return odds


def _fitted(shipped: _Floats, features: _Floats, truth: NDArray[np.bool_]) -> _Floats:
    mean = features.mean(axis=0)
    length = np.sqrt(len(mean)) * np.maximum(features.std(axis=0), _LEAST_SPREAD)
    odds = _log_odds(shipped, features)
    given = np.column_stack([(features - mean) / length, _UNPENALISED * (odds - odds.mean())])
    weights = LogisticRegression(C=_C, max_iter=1000).fit(given, truth).coef_[0, :-1] / length
    fitted: _Floats = shipped + np.append(weights, -weights @ mean)
    return fitted


def _figures(truth: NDArray[np.bool_], scores: _Floats) -> Figures:
    return Figures(*(float(m(truth, scores)) for m in (average_precision_score, roc_auc_score)))


def _wins(truth: NDArray[np.bool_], before: _Floats, after: _Floats) -> float:
    """The share of bootstrap samples in which `after` has the higher average precision."""
    # The Bayesian bootstrap weighs sentences, so no sample can be left without a tip.
    drawn = np.random.default_rng(0).exponential(size=(_SAMPLES, len(truth)))

    def summed_precisions(scores: _Floats) -> _Floats:
        order = np.argsort(-scores, kind="stable")
        weights = drawn[:, order]
        right = weights * truth[order]
        sums: _Floats = (right * right.cumsum(axis=1) / weights.cumsum(axis=1)).sum(axis=1)
        return sums

    return float(np.mean(summed_precisions(after) > summed_precisions(before) + 1e-9))
