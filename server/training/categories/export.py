"""Writes a category model's folder."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from training.categories.network import Weights
from training.categories.votes import Matrix
from twocents.guides.classifier import VOTES

# With their spellings, this many fit in 3 MB.
_TERMS = 31_000
# The weights of the network and of the votes, which were chosen on the `tune` products.
_NETWORK, _VOTES = 0.7, 3.0


def write_model(
    folder: Path, weights: Weights, votes: Matrix, counts: Counter[str], classes: list[str]
) -> None:
    """Keeps the terms that tell most and are likeliest to be met, in whole numbers."""
    terms = sorted(counts)
    layer = _NETWORK * (weights.layer - weights.layer.mean(0))
    strength = (weights.vectors @ layer.T + _VOTES * votes).max(1)
    worth = strength * np.array([counts[term] ** 0.3 for term in terms])
    kept = sorted(np.argsort(-worth, kind="stable")[:_TERMS], key=terms.__getitem__)
    vectors = weights.vectors[kept]
    step, layer_step = np.quantile(abs(vectors), 0.9999) / 127, abs(layer).max() / 127
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "terms.txt").write_bytes("".join(f"{terms[row]}\n" for row in kept).encode())
    (vectors / step).round().clip(-127, 127).astype(np.int8).tofile(folder / "vectors.bin")
    ((layer.T / layer_step).round() + 128).astype(np.uint8).tofile(folder / "layer.bin")
    places = np.argsort(-votes[kept], kind="stable")[:, :VOTES]
    vote = float(votes.max() / 255)
    cast = (np.take_along_axis(votes[kept], places, 1) / vote).round()
    np.stack([places, cast], -1).astype(np.uint8).tofile(folder / "votes.bin")
    biases = [round(_NETWORK * bias, 3) for bias in weights.biases.tolist()]
    settings = {"classes": classes, "scale": float(step * layer_step), "biases": biases}
    _write_settings(folder, {**settings, "vote": _VOTES * vote, "name_weights": {}})


def write_name_weights(folder: Path, weights: Mapping[str, float]) -> None:
    """Adds the weights that were fitted with the written model."""
    settings = json.loads((folder / "settings.json").read_bytes())
    _write_settings(folder, settings | {"name_weights": weights})


def _write_settings(folder: Path, settings: Mapping[str, object]) -> None:
    (folder / "settings.json").write_bytes(json.dumps(settings).encode() + b"\n")
