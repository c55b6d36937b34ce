"""Learns how much a term speaks for a class, from the evidence on the two and not from their names.

Half of the guides have no real reviews, and a model with weights for each class learns to favour
the other half. So one small network serves every term and class. It might be told that "rainfly" is
in three written sentences on tents, is close in meaning to their other words, and is rare in real
reviews of similar kinds, and answer with a score.

It is trained to classify real reviews by the sum of these scores. At each step, the counts leave
out the products that are being classified, and all reviews of nearly half of the classes. So it
learns what written evidence is worth in real text, for a kind of which it has seen none.
"""

from collections.abc import Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from training.categories.evidence import FOLDS, Features, Real, Written
from training.categories.material import MIXED, Material

_STEPS, _BATCH, _RATE = 800, 384, 0.03
_WIDE, _NARROW = 32, 16
_HIDDEN_CLASSES = 0.45
# A class with fewer reviews than this is drawn less often.
_FEW = 60
_CHUNK = 2_000


def term_votes(written: Written, materials: Mapping[str, Material]) -> NDArray[np.float32]:
    """Log odds by term and class."""
    torch.manual_seed(0)
    real = Real(materials, written)
    rows, classes = torch.arange(written.size), torch.arange(len(materials))
    seen = torch.ones(FOLDS, len(materials))
    network = _Network(real.features(rows[:1], classes, seen))
    mixed = torch.tensor([[name in MIXED] for name in materials])
    _train(network, real, written.within & mixed | torch.eye(len(materials)).bool())
    with torch.no_grad():
        parts = [network(real.features(some, classes, seen)) for some in rows.split(_CHUNK)]
    return np.concatenate(parts)


class _Network(nn.Module):  # type: ignore[misc]
    def __init__(self, like: Features) -> None:
        super().__init__()
        self.pairs, self.terms, self.classes = (nn.Linear(x.shape[-1], _WIDE) for x in like)
        self.hidden, self.score = nn.Linear(_WIDE, _NARROW), nn.Linear(_NARROW, 1, bias=False)
        self.gate = nn.Sequential(
            nn.Linear(like.terms.shape[-1], _NARROW), nn.ReLU(), nn.Linear(_NARROW, 1), nn.Sigmoid()
        )

    def forward(self, given: Features) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            wide = self.pairs(given.pairs) + self.terms(given.terms)[:, None]
            narrow = self.hidden((wide + self.classes(given.classes)).relu_()).relu_()
        scores: Tensor = 2 * self.gate(given.terms) * (narrow.float() @ self.score.weight[0])
        return scores - scores.mean(1, keepdim=True)


def _train(network: _Network, real: Real, allowed: Tensor) -> None:
    """`allowed` has, for each label, the classes that count as right."""
    random = np.random.default_rng(0)
    # A class that is never the answer would teach the network to know such classes.
    present, labels = np.unique(real.labels, return_inverse=True)
    classes = torch.from_numpy(present)
    wrong = ~allowed[classes][:, classes]
    weights = 1 / np.bincount(labels).clip(_FEW)[labels]
    optimizer = torch.optim.Adam(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, _STEPS, pct_start=0.1)
    for step in range(_STEPS):
        chances = weights * (real.folds == step % FOLDS)
        chances /= chances.sum()
        batch = random.choice(len(labels), _BATCH, p=chances)
        seen = torch.ones(FOLDS, 1) * (torch.rand(len(allowed)) > _HIDDEN_CLASSES)
        seen[step % FOLDS] = 0
        texts = real.texts[batch]
        rows, places = torch.from_numpy(texts.indices).long().unique(return_inverse=True)
        sums = nn.functional.embedding_bag(
            places,
            network(real.features(rows, classes, seen)),
            torch.from_numpy(texts.indptr[:-1]).long(),
            mode="sum",
            per_sample_weights=torch.from_numpy(texts.data),
        )
        prior = torch.from_numpy(np.bincount(labels, chances) + 1e-5).float().log()
        scores = (sums * real.dampings[batch, None] + prior).log_softmax(1)
        (-scores.masked_fill(wrong[labels[batch]], -1e9).logsumexp(1).mean()).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
