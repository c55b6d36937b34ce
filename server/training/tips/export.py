"""Writes a network as the folder that `TipModel` runs."""

from pathlib import Path

import numpy as np
import torch

from training.fitting import export_encoder
from training.tips.network import Network
from twocents.mining.tips import heads


def export(network: Network, folder: Path) -> None:
    """Converts the encoder to CTranslate2 int8. The head's bias is its last column."""
    export_encoder(network.encoder, network.tokenizer, heads.MAX_TOKENS, folder)
    head = torch.cat([network.head.weight, network.head.bias[:, None]], dim=1)
    np.save(folder / "head.npy", head.detach().numpy())
