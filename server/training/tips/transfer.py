"""The sentences that the teacher reads for the student, and what is made of its answers."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from training.tips import linear
from training.tips.examples import SIDE_WEIGHT, from_label
from training.tips.material import Material
from training.tips.network import Example
from twocents.mining.tips import heads
from twocents.mining.tips.filter import broken_rule

_FROM_THE_PAPER = 9000
# How many unlabelled sentences each category gives. Baby and music are among the paper's five.
_FROM_CATEGORY = {
    "baby": 3500,
    "musical-instrument": 2500,
    "garden": 700,
    "kitchen": 700,
    "electronics": 600,
}
# The share of the paper's label in the answer, where a sentence has one.
_TRUST = 0.25


def choose(material: Material, rng: random.Random) -> list[str]:
    """The paper's tips, and a sample of other sentences that leans to likely tips."""
    weights = linear.fit_to_labels(material)
    others = [
        row.sentence
        for row in material.train
        if not row.tip and (not broken_rule(row.sentence) or rng.random() < 0.4)
    ]
    chosen = [row.sentence for row in material.train if row.tip]
    chosen += linear.leaning_sample(others, weights, _FROM_THE_PAPER, rng)
    for category, count in _FROM_CATEGORY.items():
        chosen += linear.leaning_sample(material.unlabelled[category], weights, count, rng)
    return sorted(set(chosen))


def examples(
    material: Material, sentences: Sequence[str], logits: NDArray[np.float32]
) -> list[Example]:
    """The teacher's answer for each sentence, drawn towards its label if it has one."""
    labels = {row.sentence: row for row in material.train}
    found = []
    for sentence, wanted in zip(sentences, heads.probabilities(logits), strict=True):
        if sentence in labels:
            label = from_label(labels[sentence])
            wanted += _TRUST * (label.weights > 0) * (label.wanted - wanted)
        weights = np.zeros(heads.WIDTH, np.float32)
        weights[heads.TIP] = 2
        # Type and timing mean something only as far as the sentence is a tip.
        weights[heads.TYPE] = weights[heads.TIMING] = SIDE_WEIGHT * wanted[heads.TIP]
        found.append(Example(sentence, wanted.astype(np.float32), weights))
    return found
