"""What the training of every encoder shares: the descent, and the export to CTranslate2."""

import logging
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import torch
from ctranslate2.converters import TransformersConverter
from tokenizers import Tokenizer

log = logging.getLogger(__name__)
T = TypeVar("T")
_WARM_UP = 0.06
_LOGGED = 50


def quick_precision() -> Any:
    """bfloat16, which is twice as fast where the CPU has it, and far slower where it has not."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported())


def warm_up_and_decay(optimiser: Any, steps: int) -> Any:
    """A rate that rises quickly, and falls in a straight line to zero."""
    return torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min(
            (step + 1) / (_WARM_UP * steps), (steps - step) / ((1 - _WARM_UP) * steps)
        ),
    )


def descend(
    network: Any, optimiser: Any, batches: Sequence[T], loss_of: Callable[[T], Any]
) -> None:
    """One step for each batch, with clipped gradients."""
    schedule = warm_up_and_decay(optimiser, len(batches))
    network.train()
    started, losses = time.process_time(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % _LOGGED == 0:
            recent, spent = fmean(losses[-_LOGGED:]), time.process_time() - started
            log.info("step %d of %d, loss %.3f, %.0f s", step, len(batches), recent, spent)
    network.eval()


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
