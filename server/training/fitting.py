"""What the training of every encoder shares: the schedule, and the export to CTranslate2."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch
from ctranslate2.converters import TransformersConverter
from tokenizers import Tokenizer

_WARM_UP = 0.06


def warm_up_and_decay(optimiser: Any, steps: int) -> Any:
    """A rate that rises quickly, and falls in a straight line to zero."""
    return torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min(
            (step + 1) / (_WARM_UP * steps), (steps - step) / ((1 - _WARM_UP) * steps)
        ),
    )


def export_encoder(encoder: Any, tokenizer: Any, most_tokens: int, folder: Path) -> None:
    """Writes the folder that `twocents.encoder.model.Encoder` runs, in int8."""
    with tempfile.TemporaryDirectory() as scratch:
        encoder.save_pretrained(scratch)
        tokenizer.save_pretrained(scratch)
        # The converter empties the folder that it writes to, and ours holds the model card.
        converted = Path(scratch, "int8")
        TransformersConverter(scratch).convert(str(converted), quantization="int8")
        shutil.copytree(converted, folder, dirs_exist_ok=True)
    plain = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
    plain.no_padding()
    plain.enable_truncation(most_tokens)
    plain.save(str(folder / "tokenizer.json"), pretty=False)
