"""Linear models over the prefilter's features, fitted with scikit-learn."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression, Ridge

from training.tips.material import Material
from twocents.mining.tips import heads, prefilter

Weights = NDArray[np.float64]

_LEAN = 1.5
# How far below this the encoder puts a sentence is nothing that the prefilter need learn.
_FLOOR = -2.0


def matrix(sentences: Sequence[str]) -> csr_matrix:
    """The prefilter's own features, as scikit-learn takes them."""
    rows, columns, values = prefilter.features(sentences)
    return csr_matrix((values, (rows, columns)), shape=(len(sentences), 1 << prefilter.BITS))


def fit_to_labels(material: Material) -> Weights:
    """A first model, from the paper's labels, that picks sentences worth the teacher's time."""
    sentences, tips = zip(*((row.sentence, row.tip) for row in material.train), strict=True)
    model = LogisticRegression(C=0.5, class_weight="balanced", solver="liblinear", random_state=0)
    weights: Weights = model.fit(matrix(sentences), tips).coef_[0]
    return weights


def leaning_sample(
    sentences: Sequence[str], weights: Weights, count: int, rng: random.Random
) -> list[str]:
    """A sample in which a sentence's chance grows with its odds, by the model of these weights."""
    noise = np.random.default_rng(rng.getrandbits(32)).gumbel(size=len(sentences))
    order = np.argsort(-(_LEAN * (matrix(sentences) @ weights) + noise), kind="stable")
    return [sentences[row] for row in order[:count]]


def fit_to_encoder(sentences: Sequence[str], logits: NDArray[np.float32]) -> Weights:
    """The prefilter, which guesses how far above a floor the encoder's log odds of advice are."""
    heights = (logits[:, heads.ADVICE] - _FLOOR).clip(0)
    weights: Weights = Ridge(alpha=2, fit_intercept=False).fit(matrix(sentences), heights).coef_
    return weights
