"""Turns the student's outputs into probabilities that hold for real text.

Every correction is linear, so it is folded into the heads and costs nothing when they run.
"""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from training.tips.examples import from_label
from training.tips.export import exported_logits
from training.tips.material import Material
from training.tips.network import Example
from twocents.mining.tips import heads

log = logging.getLogger(__name__)
_BOTH = [heads.TIP, heads.ADVICE]


def calibrate(material: Material, folder: Path) -> None:
    """Rewrites the heads of an exported model.

    The tip is fitted to the whole dev split, where one sentence in twenty is one. Advice is fitted
    to unseen model-labelled sentences that a prefilter chose, as it does in mining.
    """
    raw = np.load(folder / "head.npy")
    head = raw.copy()

    def answers(examples: Sequence[Example]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        logits = exported_logits(folder, [example.sentence for example in examples])
        return logits, np.stack([example.wanted for example in examples])

    dev = answers([from_label(row) for row in material.dev])
    kept = answers(material.graded.kept)
    for row, (logits, wanted) in ((heads.TIP, dev), (heads.ADVICE, kept)):
        chance = wanted[:, row]
        model = LogisticRegression().fit(
            np.tile(logits[:, _BOTH], (2, 1)),
            np.repeat([True, False], len(chance)),
            sample_weight=np.concatenate([chance, 1 - chance]),
        )
        head[row] = model.coef_[0] @ raw[_BOTH]
        head[row, -1] += model.intercept_[0]
        log.info("head %d: weights %s, bias %s", row, model.coef_[0], model.intercept_)
    for part in (heads.TYPE, heads.TIMING):
        head[part] *= _sharpness(dev[0][:, part], dev[1][:, part])
    np.save(folder / "head.npy", head)


def _sharpness(logits: NDArray[np.float32], wanted: NDArray[np.float32]) -> float:
    def loss(scale: float) -> float:
        return float(-(wanted * log_softmax(scale * logits, axis=1)).sum())

    return float(minimize_scalar(loss, bounds=(0.2, 5), method="bounded").x)
