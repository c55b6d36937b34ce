"""Writes a network as the folder that `TipModel` runs."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import torch
from ctranslate2.converters import TransformersConverter
from tokenizers import Tokenizer

from training.tips.network import Network
from twocents.mining.tips import heads


def export(network: Network, folder: Path) -> None:
    """Converts the encoder to CTranslate2 int8. The head's bias is its last column."""
    with tempfile.TemporaryDirectory() as scratch:
        network.encoder.save_pretrained(scratch)
        network.tokenizer.save_pretrained(scratch)
        # The converter empties the folder that it writes to, and ours holds the model card.
        converted = Path(scratch, "int8")
        TransformersConverter(scratch).convert(str(converted), quantization="int8")
        shutil.copytree(converted, folder, dirs_exist_ok=True)
    tokenizer = Tokenizer.from_str(network.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.enable_truncation(heads.MAX_TOKENS)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    head = torch.cat([network.head.weight, network.head.bias[:, None]], dim=1)
    np.save(folder / "head.npy", head.detach().numpy())
