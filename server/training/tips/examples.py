"""Labelled sentences as training examples."""

import random
from collections.abc import Sequence

import numpy as np

from training.tips.network import Example
from twocents.labels.table import Labelled
from twocents.mining.tips import heads
from twocents.mining.tips.filter import broken_rule
from twocents.mining.tips.tip import TIMINGS, TYPES

SIDE_WEIGHT = 0.3
"""What type and timing each count for, beside 1 for the tip itself."""
_SHARE_OF_FILTERED = 0.25


def from_label(row: Labelled) -> Example:
    """What the paper's annotators said of one sentence."""
    wanted, weights = np.zeros((2, heads.WIDTH), np.float32)
    wanted[heads.TIP], weights[heads.TIP] = row.tip, 1
    for part, names, name in ((heads.TYPE, TYPES, row.type), (heads.TIMING, TIMINGS, row.timing)):
        if name is not None:
            wanted[part][names.index(name)], weights[part] = 1, SIDE_WEIGHT
    return Example(row.sentence, wanted, weights)


def sampled_epochs(
    rows: Sequence[Labelled], epochs: int, negatives: int, rng: random.Random
) -> list[list[Example]]:
    """Every tip in each epoch, with `negatives` other sentences for each, never the same twice."""
    tips = [row for row in rows if row.tip]
    others = [
        row
        for row in rows
        if not row.tip and (not broken_rule(row.sentence) or rng.random() < _SHARE_OF_FILTERED)
    ]
    drawn = rng.sample(others, epochs * negatives * len(tips))
    return [[from_label(row) for row in tips + drawn[epoch::epochs]] for epoch in range(epochs)]
