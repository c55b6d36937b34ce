"""An encoder with the tip heads on its mean vector and claims on its tokens, and its fitting."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from training.fitting import descend, quick_precision
from twocents.mining.claims.disputes import DISPUTES
from twocents.mining.claims.model import GOOD
from twocents.mining.tips import heads

_BATCHES_SORTED_TOGETHER = 40
_CLAIM_WEIGHT = 0.4
# The length of a dispute's first weights, and its first bias.
_AIM, _RARE = 1.5, -7.0
_entropy = functional.binary_cross_entropy_with_logits


@dataclass(frozen=True)
class Example:
    """A sentence and its wanted probabilities, laid out as in `heads`.

    `weights` says how much each counts; it is zero where nothing is known. `claims`, if they were
    marked, are by side and dispute.
    """

    sentence: str
    wanted: NDArray[np.float32]
    weights: NDArray[np.float32]
    claims: NDArray[np.float16] | None = None


@dataclass(frozen=True)
class Recipe:
    """How one pretrained encoder is fine-tuned."""

    base: str
    rate: float
    batch: int
    frozen_layers: int = 0
    dropout: float = 0.1


class Network(torch.nn.Module):  # type: ignore[misc]
    """A pretrained encoder, with one linear layer for tips and one for claims."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.recipe = recipe
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.base)
        self.encoder = AutoModel.from_pretrained(
            recipe.base,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=recipe.dropout,
            # On a CPU, the default's backward pass takes a third of all the time.
            attn_implementation="eager",
        )
        width = self.encoder.config.hidden_size
        self.head = torch.nn.Linear(width, heads.WIDTH)
        self.disputes, self.sides, self.tone = (
            torch.nn.Parameter(torch.zeros(width + 1, columns))
            for columns in (len(DISPUTES), len(DISPUTES), 1)
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[: recipe.frozen_layers].requires_grad_(False)

    def states(self, sentences: list[str]) -> tuple[torch.Tensor, torch.Tensor]:
        """Vectors by sentence and position, and which positions hold a token."""
        batch = self.tokenizer(
            sentences,
            padding=True,
            truncation=True,
            max_length=heads.MAX_TOKENS,
            return_tensors="pt",
        )
        with quick_precision():
            states = self.encoder(**batch).last_hidden_state
        return states.float(), batch["attention_mask"].unsqueeze(-1).bool()

    def forward(self, sentences: list[str]) -> torch.Tensor:
        """Logits, one row for each sentence."""
        logits: torch.Tensor = self.head(_mean(*self.states(sentences)))
        return logits

    def claim_layer(self) -> torch.Tensor:
        """The weights that `mining.claims.model` applies. The biases are the last row."""
        # All disputes share a sense of good and bad, which a rare one could not learn alone.
        return torch.cat([self.disputes, self.sides + self.tone], dim=1)

    def claim_logits(
        self, states: torch.Tensor, held: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """By sentence and dispute: that a side is taken, and that it is the good one."""
        layer = self.claim_layer()
        scores, sides = (states @ layer[:-1] + layer[-1]).chunk(2, dim=2)
        weights = scores.masked_fill(~held, -1e4).softmax(1)
        return (weights * scores).sum(1), (weights * sides).sum(1)

    def aim(self) -> None:
        """Starts each dispute from the meaning of its own words."""
        with torch.no_grad():
            texts = [f"{each.wording(True)}, {each.wording(False)}" for each in DISPUTES]
            meanings = functional.normalize(_mean(*self.states(texts)))
            self.disputes[:-1] = _AIM * functional.normalize(meanings - meanings.mean(0)).T
            self.disputes[-1] = _RARE

    def logits(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        """What the unquantised network gives for each sentence."""
        order = sorted(range(len(sentences)), key=lambda row: len(sentences[row]))
        logits = np.empty((len(sentences), heads.WIDTH), np.float32)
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
        {"params": [*network.head.parameters(), *network.parameters(False)], "lr": 10 * rate},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    descend(network, optimiser, batches, partial(_loss, network))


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


def _loss(network: Network, batch: Sequence[Example]) -> torch.Tensor:
    states, held = network.states([example.sentence for example in batch])
    total = _tip_loss(network.head(_mean(states, held)), batch)
    if marked := [row for row, example in enumerate(batch) if example.claims is not None]:
        claims = torch.from_numpy(np.array([batch[row].claims for row in marked], np.float32))
        logits = network.claim_logits(states[marked], held[marked])
        total = total + _CLAIM_WEIGHT * _claim_loss(*logits, claims)
    return total / len(batch)


def _tip_loss(logits: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
    wanted = torch.from_numpy(np.stack([example.wanted for example in batch]))
    weights = torch.from_numpy(np.stack([example.weights for example in batch]))
    binary = slice(0, heads.TYPE.start)
    losses = [
        _entropy(logits[:, binary], wanted[:, binary], reduction="none"),
        *(-wanted[:, part] * logits[:, part].log_softmax(1) for part in (heads.TYPE, heads.TIMING)),
    ]
    return (torch.cat(losses, dim=1) * weights).sum()


def _claim_loss(made: torch.Tensor, good: torch.Tensor, claims: torch.Tensor) -> torch.Tensor:
    either = claims.sum(1)
    present, side = either.clamp(max=1), claims[:, GOOD] / either.clamp(min=1e-6)
    return _entropy(made, present, reduction="sum") + _entropy(good, side, present, reduction="sum")


def _mean(states: torch.Tensor, held: torch.Tensor) -> torch.Tensor:
    return (states * held).sum(1) / held.sum(1)
