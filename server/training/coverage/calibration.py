"""Fits the weights and thresholds of `coverage.reader`, on kinds that training did not see."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from training.coverage import labels
from training.coverage.labels import Example, Labelled
from training.coverage.lessons import by_guide, meaning_of, topics_of
from twocents.coverage.contextual import ContextualModel
from twocents.coverage.evidence import Sentence
from twocents.coverage.meaning import Blend, Decision
from twocents.coverage.reader import Reader
from twocents.coverage.static import Matrix
from twocents.text.sentences import sentences

# Which inputs the quick, settled and untaught blends take.
_INPUTS = np.array([[1, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 1]], np.float32)
# The part of named topics' ticks that the veto takes back, and of all ticks that the floor loses.
_VETOED, _SKIPPED = 0.08, 0.005
# The cues of a `must-cover` word are mostly its own forms, which the tuning topics' cues are not.
_ASKED_CUE = 1.0
# This part of the ticks that are shown before the encoder has answered must then stand.
_STANDING = 0.97


def calibrate(folder: Path, by_digest: Mapping[str, str]) -> Decision:
    """Regressions over labelled sentences, with thresholds set on whole reviews and drafts."""
    encoder = ContextualModel(folder)
    reviews = labels.real("tuning", by_digest)
    examples = [example for review in reviews for example in review]
    examples += [Example(g, s, frozenset()) for g, _, s in labels.empty_mentions("tuning")]
    features, answers = [], []
    for guide, own in by_guide(examples).items():
        features.append(_features(guide, [each.sentence for each in own], folder, encoder))
        answers += [each.answer(topic.name) for each in own for topic in topics_of(guide)]
    pairs, wanted = np.concatenate([each.reshape(-1, 5) for each in features]), np.array(answers)
    known = (wanted >= 0) & (pairs[:, 4] == 0)
    quick, settled, untaught = (_fitted(pairs[known, :4] * kept, wanted[known]) for kept in _INPUTS)

    texts = [*map(labels.whole, reviews), *labels.drafts("tuning")]
    read = [_features(each.guide, sentences(each.text), folder, encoder) for each in texts]
    settled, untaught = (_centred(blend, texts, read) for blend in (settled, untaught))
    untaught = untaught._replace(cue=untaught.cue + _ASKED_CUE)
    quick = _centred(quick, texts[: len(reviews)], read[: len(reviews)])
    ticks = [(each, _scores(settled, each) > 0) for each in read]
    cosines = np.concatenate([each[..., 3][ticked & (each[..., 1] > 0)] for each, ticked in ticks])
    best = np.concatenate([_best_quick(quick, each, ticked) for each, ticked in ticks])
    veto, floor = float(np.quantile(cosines, _VETOED)), float(np.quantile(best, _SKIPPED))
    sure = _sure(quick, settled, texts, read, folder)
    return Decision(quick, settled, untaught, veto, floor, sure)


def _best_quick(quick: Blend, features: Matrix, ticked: NDArray[np.bool_]) -> Matrix:
    """For each topic that a text ticks, the floor from which it no longer would."""
    scores = np.where(features[..., 1:3].any(axis=-1), 99, _scores(quick, features))
    best: Matrix = scores.max(axis=0, where=ticked, initial=-99)[ticked.any(axis=0)]
    return best


def _sure(
    quick: Blend, settled: Blend, texts: Sequence[Labelled], read: Sequence[Matrix], folder: Path
) -> float:
    """The quick score from which the start of a sentence foretells a tick."""
    highest, ticked = [], []
    for text, features in zip(texts, read, strict=True):
        reader = Reader(topics_of(text.guide), text.guide, folder)
        for sentence, scores in zip(sentences(text.text), _scores(settled, features), strict=True):
            starts = [Sentence.of(sentence[: word.end()]) for word in re.finditer(r"\S+", sentence)]
            highest.append(reader.features(starts).blended(quick).max(axis=0))
            ticked.append(scores > 0)
    precision, _, thresholds = precision_recall_curve(
        np.concatenate(ticked), np.concatenate(highest).clip(-99, 99)
    )
    return float(thresholds[min(int(np.argmax(precision >= _STANDING)), len(thresholds) - 1)])


def _features(guide: str, texts: list[str], folder: Path, encoder: ContextualModel) -> Matrix:
    """By sentence and topic: the inputs of a `Blend`, then what the patterns decide."""
    topics = topics_of(guide)
    found = Reader(topics, guide, folder).features([Sentence.of(text) for text in texts])
    cosines = encoder.scores(texts, encoder.topics([meaning_of(t, guide) for t in topics]))
    return np.stack([found.static, found.term, found.cue, cosines, found.decided], axis=-1)


def _fitted(features: Matrix, answers: NDArray[np.int_]) -> Blend:
    model = LogisticRegression(C=1000, max_iter=1000).fit(features, answers)
    blend = Blend(float(model.intercept_[0]), *map(float, model.coef_[0]))
    # Most tuning kinds have no cues of their own, so the fit undervalues the guides that have.
    return blend._replace(cue=max(blend.cue, blend.term))


def _scores(blend: Blend, features: Matrix) -> Matrix:
    scores: Matrix = features[..., :4] @ np.array(blend[1:]) + features[..., 4] + blend.bias
    return scores


def _centred(blend: Blend, texts: Sequence[Labelled], read: Sequence[Matrix]) -> Blend:
    """Moves the threshold to where as many topics are ticked as are covered."""
    scores, covered = [], 0
    for text, features in zip(texts, read, strict=True):
        names = [topic.name for topic in topics_of(text.guide)]
        best = _scores(blend, features).max(axis=0, initial=-np.inf)
        scores += [
            score for name, score in zip(names, best, strict=True) if name not in text.unsure
        ]
        covered += len(text.topics.intersection(names) - text.unsure)
    return blend._replace(bias=blend.bias - float(sorted(scores)[-covered]))
