"""Distils static word vectors from all-MiniLM-L6-v2."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from transformers import AutoModel, AutoTokenizer

from twocents.text.vectors import SCALE

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS = 160
_BATCH = 256


def word_vectors(words: Sequence[str]) -> NDArray[np.int8]:
    """A row of length SCALE for each word: its encoding alone, centred and reduced."""
    reduced = PCA(_DIMENSIONS, random_state=0).fit_transform(encoded(words))
    reduced *= SCALE / np.linalg.norm(reduced, axis=1, keepdims=True)
    table: NDArray[np.int8] = np.clip(reduced.round(), -127, 127).astype(np.int8)
    return table


def encoded(words: Sequence[str]) -> NDArray[np.float32]:
    """The encoder's own vector of each word, of unit length."""
    tokenizer = AutoTokenizer.from_pretrained(_MODEL)
    model = AutoModel.from_pretrained(_MODEL).eval()
    ids = tokenizer(list(words))["input_ids"]
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    for length in {len(row) for row in ids}:
        rows = [i for i, row in enumerate(ids) if len(row) == length]
        for start in range(0, len(rows), _BATCH):
            batch = rows[start : start + _BATCH]
            with torch.inference_mode():
                states = model(torch.tensor([ids[i] for i in batch])).last_hidden_state
            vectors[batch] = states.mean(1).numpy()
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def whole_words() -> list[str]:
    """The English words, and the names, that the encoder does not split."""
    pieces = AutoTokenizer.from_pretrained(_MODEL).get_vocab()
    return [piece for piece in pieces if piece.isascii() and piece.isalpha()]
