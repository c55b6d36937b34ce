"""Runs an int8 encoder and its heads. A sentence's result does not depend on its batch."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from twocents.progress import Progress

_TOKENS_IN_A_BATCH = 512
_MOST_WORKERS = 4
# Far more than the encoder reads. The tokenizer would work through the rest before dropping it.
_LONGEST = 2000


class Encoder:
    """The model in a folder that `training.tips.export` wrote."""

    def __init__(self, folder: Path) -> None:
        self._workers = _workers()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = ctranslate2.Encoder(
            str(folder), device="cpu", inter_threads=self._workers, intra_threads=1
        )
        self._head = np.load(folder / "head.npy").astype(np.float64)

    def logits(
        self, sentences: Sequence[str], progress: Progress | None = None
    ) -> NDArray[np.float32]:
        """A row for each normalised sentence, laid out as in `heads`."""
        # The tokenizer refuses lone surrogates, which JSON and editors can both deliver.
        texts = (sentence[:_LONGEST].encode(errors="replace").decode() for sentence in sentences)
        ids = [self._tokenizer.encode(text).ids for text in texts]
        batches = _unpadded_batches(ids)
        logits = np.empty((len(ids), len(self._head)), np.float32)
        done = 0
        pool = ThreadPoolExecutor(self._workers)
        try:
            results = pool.map(self._forward, ([ids[row] for row in rows] for rows in batches))
            for rows, result in zip(batches, results, strict=True):
                logits[rows] = result
                done += len(rows)
                if progress:
                    progress(done, len(ids))
        finally:
            pool.shutdown(cancel_futures=True)
        return logits

    def _forward(self, ids: list[list[int]]) -> NDArray[np.float64]:
        states = np.asarray(self._model.forward_batch(ids).last_hidden_state)
        means = states.mean(axis=1, dtype=np.float64)
        # BLAS would pick its order of addition by the size of the batch.
        weighted = (means[:, None] * self._head[:, :-1]).sum(axis=2)
        logits: NDArray[np.float64] = weighted + self._head[:, -1]
        return logits


def _unpadded_batches(ids: Sequence[list[int]]) -> list[list[int]]:
    rows_of_length = defaultdict(list)
    for row, tokens in enumerate(ids):
        rows_of_length[len(tokens)].append(row)
    batches = []
    for length, rows in rows_of_length.items():
        size = _TOKENS_IN_A_BATCH // length
        batches += [rows[first : first + size] for first in range(0, len(rows), size)]
    return batches


def _workers() -> int:
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(int(asked) if asked.isdecimal() else os.cpu_count() or 1, _MOST_WORKERS))
