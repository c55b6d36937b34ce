"""Trains a network on names and texts of every class, with "none of these" among them.

A term's vector is a learned function of MiniLM's vector of it, plus a correction of its own. The
correction is often left out in training, so the function has to serve by itself, as it must for
the many words that no example holds.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from training.categories.examples import Example, Examples
from twocents.guides.classifier import damping

STEPS = 2000
_BATCH = 384
_DIMENSIONS = 72
_HIDDEN = 192
_RATE, _OWN_RATE = 6e-3, 2e-2
_WITHOUT_OWN = 0.4
_DROPPED = 0.15
_DECAY = 2e-5


class Weights(NamedTuple):
    """Scores by term and class, and each class's bias."""

    scores: NDArray[np.float32]
    biases: NDArray[np.float32]


def train(
    examples: Examples, meanings: NDArray[np.float32], families: Mapping[str, Sequence[str]]
) -> Weights:
    """`families` has each class, in order, with itself and those that extend it."""
    torch.manual_seed(0)
    classes = list(families)
    within = torch.tensor([[other in families[name] for other in classes] for name in classes])
    table = torch.from_numpy((meanings - meanings.mean(0)) / meanings.std())
    straight = torch.nn.Linear(table.shape[1], _DIMENSIONS)
    bent = torch.nn.Sequential(
        torch.nn.Linear(table.shape[1], _HIDDEN),
        torch.nn.ReLU(),
        torch.nn.Linear(_HIDDEN, _DIMENSIONS + 1),
    )
    own = torch.nn.Embedding.from_pretrained(
        torch.zeros(len(table), _DIMENSIONS), freeze=False, sparse=True
    )
    layer = torch.nn.Linear(_DIMENSIONS, len(classes))

    def vectors(rows: torch.Tensor, corrections: torch.Tensor) -> torch.Tensor:
        meaning = table[rows]
        extra = bent(meaning)
        return (straight(meaning) + extra[:, 1:]) * extra[:, :1].sigmoid() + corrections

    shared = [*straight.parameters(), *bent.parameters(), *layer.parameters()]
    optimizers = (
        torch.optim.AdamW(shared, _RATE, weight_decay=0.05),
        torch.optim.SparseAdam(own.parameters(), _OWN_RATE),
    )
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0.02, STEPS) for each in optimizers]
    for _ in range(STEPS):
        batch = [examples.draw() for _ in range(_BATCH)]
        rows, places = torch.tensor([r for e in batch for r in e.rows]).unique(return_inverse=True)
        corrections = own(rows)
        kept = torch.rand(len(rows), 1) > _WITHOUT_OWN
        scores = layer(_summed(batch, places, vectors(rows, corrections * kept))).log_softmax(1)
        labels = torch.tensor([classes.index(example.label) for example in batch])
        mixed = torch.tensor([example.mixed for example in batch])
        family = scores.masked_fill(~within[labels], -1e9).logsumexp(1)
        right = torch.where(mixed, family, scores[torch.arange(_BATCH), labels])
        (_DECAY * corrections.square().sum() - right.mean()).backward()
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    with torch.no_grad():
        final = vectors(torch.arange(len(table)), own.weight * (1 - _WITHOUT_OWN))
        return Weights((final @ layer.weight.T).numpy(), layer.bias.detach().numpy())


def _summed(batch: list[Example], places: torch.Tensor, vectors: torch.Tensor) -> torch.Tensor:
    lengths = torch.tensor([len(example.rows) for example in batch])
    scales = torch.tensor([damping(example.words) for example in batch])
    # A name cannot spare a word.
    dropped = (_DROPPED * (lengths > 6)).repeat_interleave(lengths)
    weights = (
        scales.repeat_interleave(lengths) * (torch.rand(len(places)) >= dropped) / (1 - dropped)
    )
    offsets = lengths.cumsum(0) - lengths
    return functional.embedding_bag(
        places, vectors, offsets, mode="sum", per_sample_weights=weights
    )
