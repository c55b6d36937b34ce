"""Writes a category model's folder."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.categories.network import Weights
from twocents.guides.classifier import LEVELS, NONE, USES

# With their spellings, this many fit in 4 MB.
_TERMS = 33_000
# The weights of the network and of the votes, which were chosen on the `tune` products.
_NETWORK, _VOTES = 0.35, 1.0
# An everyday term has this many uses, and no class this far above the network's leading tenth.
_COMMON, _CLEAR, _LEADING = 150, 2.0, 0.9
_MIDDLE = 25


def write_model(
    folder: Path,
    weights: Weights,
    votes: NDArray[np.float32],
    counts: Counter[str],
    classes: list[str],
) -> None:
    """Keeps the terms that tell most and are likeliest to be met, at half a byte a score."""
    terms = sorted(counts)
    uses = np.array([counts[term] for term in terms])
    tamed = _without_everyday(votes, weights.scores, uses, classes.index(NONE))
    scores = _NETWORK * weights.scores + _VOTES * tamed
    scores -= np.median(scores, 1, keepdims=True)
    worth = scores.max(1) * uses**0.3
    kept = sorted(np.argsort(-worth, kind="stable")[:_TERMS], key=terms.__getitem__)
    table, step = _quantized(scores[kept])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "terms.txt").write_bytes("".join(f"{terms[row]}\n" for row in kept).encode())
    table.tofile(folder / "scores.bin")
    biases = [round(_NETWORK * bias, 3) for bias in weights.biases.tolist()]
    settings = {"classes": classes, "scale": step / USES[0], "biases": biases}
    _write_settings(folder, {**settings, "name_weights": {}})


def write_name_weights(folder: Path, weights: Mapping[str, float]) -> None:
    """Adds the weights that were fitted with the written model."""
    settings = json.loads((folder / "settings.json").read_bytes())
    _write_settings(folder, settings | {"name_weights": weights})


def _without_everyday(
    votes: NDArray[np.float32], learned: NDArray[np.float32], uses: NDArray[np.int_], none: int
) -> NDArray[np.float32]:
    """The votes, with an everyday term's best classes tied with each other and with "none".

    Or else "nice product, value for money" would mean whichever kind came from the tersest site.
    """
    everyday = (uses >= _COMMON) & (learned.max(1) - np.quantile(learned, _LEADING, 1) < _CLEAR)
    caps = np.quantile(votes[everyday], _LEADING, 1)
    tamed = votes.copy()
    tamed[everyday] = np.minimum(votes[everyday], caps[:, None])
    tamed[everyday, none] = caps
    return tamed


def _quantized(scores: NDArray[np.float32]) -> tuple[NDArray[np.uint8], float]:
    """The rows of scores.bin, and the score that a unit of them stands for."""
    levels = np.array(list(LEVELS)) - _MIDDLE
    needed = np.maximum(scores.max(1) / levels[-1], scores.min(1) / levels[0])
    step = float(needed.max() / 255)
    factors = (needed / step).round().clip(1)[:, None]
    codes = np.digitize(scores / (factors * step), (levels[1:] + levels[:-1]) / 2)
    codes = np.pad(codes, ((0, 0), (0, codes.shape[1] % 2)))
    return np.hstack([factors, 16 * codes[:, ::2] + codes[:, 1::2]]).astype(np.uint8), step


def _write_settings(folder: Path, settings: Mapping[str, object]) -> None:
    (folder / "settings.json").write_bytes(json.dumps(settings).encode() + b"\n")
