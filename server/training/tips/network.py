"""An encoder with the tip heads on its mean vector, and how it is fitted."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from training.fitting import descend
from twocents.mining.tips import heads

_BATCHES_SORTED_TOGETHER = 40


@dataclass(frozen=True)
class Example:
    """A sentence and its wanted probabilities, laid out as in `heads`.

    `weights` says how much each counts; it is zero where nothing is known.
    """

    sentence: str
    wanted: NDArray[np.float32]
    weights: NDArray[np.float32]


@dataclass(frozen=True)
class Recipe:
    """How one pretrained encoder is fine-tuned."""

    base: str
    rate: float
    batch: int
    frozen_layers: int = 0
    dropout: float = 0.1


class Network(torch.nn.Module):  # type: ignore[misc]
    """A pretrained encoder, mean pooling and one linear layer."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.recipe = recipe
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.base)
        self.encoder = AutoModel.from_pretrained(
            recipe.base, attention_probs_dropout_prob=0.0, hidden_dropout_prob=recipe.dropout
        )
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, heads.TUNED)
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[: recipe.frozen_layers].requires_grad_(False)

    def forward(self, sentences: list[str]) -> torch.Tensor:
        """Logits, one row for each sentence."""
        batch = self.tokenizer(
            sentences,
            padding=True,
            truncation=True,
            max_length=heads.MAX_TOKENS,
            return_tensors="pt",
        )
        mask = batch["attention_mask"].unsqueeze(-1)
        states = self.encoder(**batch).last_hidden_state
        logits: torch.Tensor = self.head((states * mask).sum(1) / mask.sum(1))
        return logits

    def start_from(self, earlier: "Network") -> None:
        """Takes over the weights of a network that knew tips, as a first guess at advice too."""
        self.load_state_dict(earlier.state_dict())
        with torch.no_grad():
            self.head.weight[heads.ADVICE] = self.head.weight[heads.TIP]
            self.head.bias[heads.ADVICE] = self.head.bias[heads.TIP] - 1

    def logits(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        """What the unquantised network gives for each sentence."""
        order = sorted(range(len(sentences)), key=lambda row: len(sentences[row]))
        logits = np.empty((len(sentences), heads.TUNED), np.float32)
        with torch.inference_mode():
            for first in range(0, len(order), self.recipe.batch):
                rows = order[first : first + self.recipe.batch]
                logits[rows] = self([sentences[row] for row in rows]).numpy()
        return logits


def fit(network: Network, epochs: Sequence[Sequence[Example]], rng: random.Random) -> None:
    """Train on each epoch's examples in turn, with a warm-up and a linear decay."""
    batches = [batch for epoch in epochs for batch in _batches(network, epoch, rng)]
    rate = network.recipe.rate
    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": rate},
        {"params": list(network.head.parameters()), "lr": 10 * rate},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    descend(network, optimiser, batches, lambda b: _loss(network([e.sentence for e in b]), b))


def _batches(
    network: Network, examples: Sequence[Example], rng: random.Random
) -> list[list[Example]]:
    # Sentences of one length need no padding, which halves the time on a CPU.
    size = network.recipe.batch
    shuffled = rng.sample(list(examples), len(examples))
    batches = []
    for start in range(0, len(shuffled), size * _BATCHES_SORTED_TOGETHER):
        pool = shuffled[start : start + size * _BATCHES_SORTED_TOGETHER]
        pool.sort(key=lambda example: len(network.tokenizer.tokenize(example.sentence)))
        batches += [pool[first : first + size] for first in range(0, len(pool), size)]
    rng.shuffle(batches)
    return batches


def _loss(logits: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
    wanted = torch.from_numpy(np.stack([example.wanted for example in batch]))
    weights = torch.from_numpy(np.stack([example.weights for example in batch]))
    binary = slice(0, heads.TYPE.start)
    losses = [
        functional.binary_cross_entropy_with_logits(
            logits[:, binary], wanted[:, binary], reduction="none"
        ),
        *(-wanted[:, part] * logits[:, part].log_softmax(1) for part in (heads.TYPE, heads.TIMING)),
    ]
    return (torch.cat(losses, dim=1) * weights).sum(1).mean()
