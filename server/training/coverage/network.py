"""Fine-tunes one encoder to read both sentences and topics. `coverage.contextual` runs it."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from training.coverage.lessons import Lesson
from training.fitting import descend, quick_precision
from twocents.coverage.contextual import SHARPNESS

BASE = "sentence-transformers/all-MiniLM-L6-v2"
RATE = 1.5e-4
# Sentences are packed into rows of this many tokens, and longer ones are cut.
_ROW = 64
_LESSONS_A_STEP = 2
# Two sentences of a lesson stand for their topic, as a user's `examples` do. It counts this much.
_BY_EXAMPLE = 0.2


class Network(torch.nn.Module):  # type: ignore[misc]
    """A pretrained encoder, and the line that turns its cosines into logits."""

    def __init__(self, base: str = BASE) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        # On a CPU, dropout and the default attention's backward pass are slow.
        self.encoder = AutoModel.from_pretrained(
            base,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.encoder.embeddings.requires_grad_(False)
        self.line = torch.nn.Parameter(torch.tensor([1.8, -0.7]))

    def states(self, texts: list[str]) -> tuple[torch.Tensor, torch.Tensor]:
        """Token vectors by text and position, and which positions hold a token."""
        ids = self.tokenizer(texts, truncation=True, max_length=_ROW)["input_ids"]
        packed, places = _packed(ids)
        tokens, positions, owners = torch.from_numpy(packed)
        mask = torch.where(owners[:, None, :, None] == owners[:, None, None, :], 0.0, -1e4)
        with quick_precision():
            embedded = self.encoder.embeddings(input_ids=tokens, position_ids=positions)
            states = self.encoder.encoder(embedded, attention_mask=mask)[0]
        found = torch.from_numpy(places)
        return states.float().flatten(0, 1)[found], found >= 0

    def logits(
        self, states: torch.Tensor, held: torch.Tensor, topics: torch.Tensor
    ) -> torch.Tensor:
        """A logit for each text and each topic."""
        cosines = functional.normalize(states, dim=-1) @ topics.T
        weights = (SHARPNESS * cosines).masked_fill(~held[..., None], -1e4).softmax(1)
        return 10 * (self.line[0] * (weights * cosines).sum(1) + self.line[1])

    def loss(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        """Binary cross-entropy over every known pair, for each sentence."""
        parts = [part for each in lessons for part in (each.sentences, each.meanings)]
        texts = [t if isinstance(t, str) else t.text() for part in parts for t in part]
        states, held = self.states(texts)
        sizes = [len(part) for part in parts]
        means = functional.normalize((states * held[..., None]).sum(1)).split(sizes)
        total = torch.zeros(())
        by_lesson = (states.split(sizes)[::2], held.split(sizes)[::2], means[::2], means[1::2])
        for lesson, own, kept, sentences, topics in zip(lessons, *by_lesson, strict=True):
            answers = torch.from_numpy(lesson.answers)
            weights = torch.from_numpy(lesson.weights)
            total = total + _entropy(self.logits(own, kept, topics), answers, weights)
            shown = (answers == 1) & ((answers == 1).cumsum(0) <= 2)
            enough = (answers == 1).sum(0) > 2
            examples = functional.normalize(shown.float().T @ sentences)[enough]
            rest = answers.masked_fill(shown, -1)[:, enough]
            total = total + _entropy(self.logits(own, kept, examples), rest, _BY_EXAMPLE)
        return total / sum(sizes[::2])


def fit(network: Network, lessons: Sequence[Lesson], rate: float = RATE) -> None:
    """One pass over the lessons of every epoch."""
    weights = [each for each in network.encoder.parameters() if each.requires_grad]
    groups = [{"params": weights}, {"params": [network.line], "lr": 2e-3, "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, rate, weight_decay=0.05, fused=True)
    starts = range(0, len(lessons), _LESSONS_A_STEP)
    steps = [lessons[start : start + _LESSONS_A_STEP] for start in starts]
    descend(network, optimiser, steps, network.loss)


def _entropy(
    logits: torch.Tensor, answers: torch.Tensor, weights: torch.Tensor | float
) -> torch.Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits, answers.clamp(min=0), (answers >= 0) * weights, reduction="sum"
    )


def _packed(ids: Sequence[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Rows of tokens, of positions and of whose they are; and where each text's tokens went.

    Packing spends no time on padding, whatever the lengths in a batch.
    """
    filled: list[int] = []
    places = np.full((len(ids), max(map(len, ids))), -1)
    for text in sorted(range(len(ids)), key=lambda text: -len(ids[text])):
        size = len(ids[text])
        row = next((row for row, used in enumerate(filled) if used + size <= _ROW), len(filled))
        filled += [0] * (row == len(filled))
        places[text, :size] = row * _ROW + filled[row] + np.arange(size)
        filled[row] += size
    packed = np.zeros((3, len(filled) * _ROW), np.int64)
    for text, tokens in enumerate(ids):
        size = len(tokens)
        packed[:, places[text, :size]] = [tokens, range(size), [text + 1] * size]
    return packed.reshape(3, -1, _ROW), places
