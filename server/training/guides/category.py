"""Learns which words point to which category."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from twocents.guides.catalog import Catalog
from twocents.guides.category import READ, words_in
from twocents.review import Review
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import entry
from twocents.text.words import lemmas_of

_REVIEWS = 1500
_PIECE = 10
# A word must be in this share of a category's examples, and this many times rarer in the others.
_LEAST_SHARE = 0.002
_LEAST_RATIO = 6
# Weights are written in tenths, to the nearest `_STEP`. No one word may decide.
_STEP = 5
_LIGHTEST, _HEAVIEST = 10, 30


def category_weights(reviews: Mapping[str, Sequence[Review]], catalog: Catalog) -> list[str]:
    """Lines of a guide, a weight, and the lemmas that have that weight for it."""
    texts = [
        (name, words)
        for name, found in reviews.items()
        for review in found[:_REVIEWS]
        for words in _examples(review.text)
    ]
    vectorizer = CountVectorizer(analyzer=list, binary=True, min_df=16)
    matrix = vectorizer.fit_transform([text for _, text in texts])
    words = vectorizer.get_feature_names_out()
    labels = np.array([name for name, _ in texts])
    lines = []
    for name in reviews:
        # A word of cameras is no evidence against electronics.
        rows = np.array([name not in set(catalog.parents(label)) for label in reviews])
        rows = np.isin(labels, np.array(list(reviews))[rows])
        part, inside = matrix[rows], labels[rows] == name
        model = LogisticRegression(
            C=0.2, class_weight="balanced", solver="liblinear", random_state=0
        )
        weights = model.fit(part, inside).coef_[0]
        share = np.asarray(part[inside].mean(axis=0))[0]
        elsewhere = np.asarray(part[~inside].mean(axis=0))[0]
        telling = (share >= _LEAST_SHARE) & (share >= _LEAST_RATIO * elsewhere)
        rounded = np.minimum(np.rint(weights * 10 / _STEP) * _STEP, _HEAVIEST) * telling
        for weight in range(_HEAVIEST, _LIGHTEST - 1, -_STEP):
            if chosen := list(words[rounded == weight]):
                lines.append(f"{name} {weight} {' '.join(chosen)}")
    return lines


def _examples(text: str) -> list[list[str]]:
    """The opening, and its first few pieces alone, so that "hotel" does not hide "lobby"."""
    words = _features(text)
    return [
        words,
        *(words[at : at + _PIECE] for at in range(0, min(len(words), 3 * _PIECE), _PIECE)),
    ]


def _features(text: str) -> list[str]:
    words = lemmas_of(words_in(text[:READ] + " "))
    # One file has a space for each apostrophe, which leaves "doesn" and "ve".
    whole = (w for w in words if STOPWORDS.isdisjoint((w, f"{w}t", f"i{w}")))
    return [w for w in whole if len(w) > 1 and entry(w).part != "name"]
