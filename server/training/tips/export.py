"""Writes a network as a folder of weights, and runs such a folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from training.fitting import export_encoder
from training.tips.network import Network
from twocents.encoder.model import Encoder
from twocents.mining.claims import model as claims
from twocents.mining.tips import heads


def export(network: Network, folder: Path) -> None:
    """Converts the encoder to CTranslate2 int8. The head's bias is its last column."""
    export_encoder(network.encoder, network.tokenizer, heads.MAX_TOKENS, folder)
    head = torch.cat([network.head.weight, network.head.bias[:, None]], dim=1)
    np.save(folder / "head.npy", head.detach().numpy())
    np.save(folder / claims.FILE, network.claim_layer().detach().half().numpy())


def exported_logits(folder: Path, sentences: Sequence[str]) -> NDArray[np.float32]:
    """The answers of an exported network, laid out as in `heads`."""
    head = np.load(folder / "head.npy")
    return Encoder(folder).encode(
        sentences, head=lambda means: means @ head[:, :-1].T + head[:, -1]
    )
