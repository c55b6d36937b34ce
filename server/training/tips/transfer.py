"""The sentences that the student learns from, and the answers that it is to give."""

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

_FROM_THE_PAPER = 8500
# How many unlabelled sentences each category gives. Baby and music are among the paper's five.
_FROM_CATEGORY = {
    "baby": 2500,
    "musical-instrument": 2000,
    "hotel": 1400,
    "car": 1200,
    "restaurant": 800,
    "camera": 700,
    "clothing": 500,
    "electronics": 500,
    "garden": 500,
    "kitchen": 500,
    "tablet": 300,
    "headphones": 300,
}
_FROM_OTHERS = 120
# The share of a label in the answer, where a sentence has one.
_TRUST = {"paper": 0.25, "model": 0.6}


def choose(material: Material, rng: random.Random) -> list[str]:
    """All that has a positive or a model-made label, and a sample that leans to likely tips."""
    weights = linear.fit_to_labels(material)
    kept = {example.sentence for example in material.model_labelled[1]}
    others = [
        row.sentence
        for row in material.train
        if not row.tip and (not broken_rule(row.sentence) or rng.random() < 0.4)
    ]
    chosen = [row.sentence for row in material.train if row.tip]
    chosen += [example.sentence for example in material.model_labelled[0]]
    chosen += linear.leaning_sample(others, weights, _FROM_THE_PAPER, rng)
    for category, sentences in material.unlabelled.items():
        count = _FROM_CATEGORY.get(category, _FROM_OTHERS)
        chosen += linear.leaning_sample(sentences, weights, count, rng)
    return sorted(set(chosen) - kept)


def examples(
    material: Material, sentences: Sequence[str], logits: NDArray[np.float32]
) -> list[Example]:
    """The teacher's answer for each sentence, drawn towards its label if it has one."""
    labels = {row.sentence: (from_label(row), _TRUST["paper"]) for row in material.train}
    labels |= {label.sentence: (label, _TRUST["model"]) for label in material.model_labelled[0]}
    found = []
    for sentence, wanted in zip(sentences, heads.probabilities(logits), strict=True):
        if sentence in labels:
            label, trust = labels[sentence]
            wanted += trust * (label.weights > 0) * (label.wanted - wanted)
        # Type, timing and standalone mean something only as far as the sentence is a tip.
        side = SIDE_WEIGHT * max(wanted[heads.TIP], wanted[heads.ADVICE])
        weights = np.full(heads.TUNED, side, np.float32)
        weights[[heads.TIP, heads.ADVICE, heads.STANDALONE]] = 1, 0.7, 2 * side
        found.append(Example(sentence, wanted.astype(np.float32), weights))
    return found
