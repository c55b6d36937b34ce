"""What the student sees in each epoch."""

import random
from collections.abc import Iterable, Sequence

import numpy as np

from training.tips.examples import sampled_epochs
from training.tips.material import Material
from training.tips.network import Example
from twocents.mining.tips import heads

EPOCHS = 4
# Most sentences are no tip and make no claim. Each epoch takes this share of those.
_SHARE_OF_PLAIN = 0.4


def epochs(
    material: Material, taught: Sequence[Example], rng: random.Random
) -> list[list[Example]]:
    """The teacher's answers, the model labels, and fresh non-tips that the teacher did not read."""
    labelled = _joined([*taught, *material.graded.train, *material.claiming.train])
    return [
        [each for each in labelled.values() if _is_telling(each) or rng.random() < _SHARE_OF_PLAIN]
        + [each for each in paper if each.sentence not in labelled]
        for paper in sampled_epochs(material.train, EPOCHS, 2, rng)
    ]


def _is_telling(example: Example) -> bool:
    claims = example.claims is not None and example.claims.any()
    return bool(claims or example.wanted[: heads.STANDALONE].any() or example.weights[heads.BUYER])


def _joined(examples: Iterable[Example]) -> dict[str, Example]:
    """One example for each sentence. Of two answers to one question, the earlier stands."""
    found: dict[str, Example] = {}
    for new in examples:
        old = found.get(new.sentence, new)
        known = old.weights > 0
        found[new.sentence] = Example(
            new.sentence,
            np.where(known, old.wanted, new.wanted),
            np.where(known, old.weights, new.weights),
            new.claims if old.claims is None else old.claims,
        )
    return found
