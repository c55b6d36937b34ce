"""Runs an int8 sentence encoder. A sentence's result does not depend on its batch."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from twocents.errors import TwocentsError
from twocents.progress import Progress

Rows = NDArray[np.float64]

_TOKENS_IN_A_BATCH = 512
# Each worker holds memory, so only a process that asks gets more than the usual number.
_USUAL_WORKERS, _MOST_WORKERS = 4, 16
# Far more than the encoder reads. The tokenizer would work through the rest before dropping it.
_LONGEST = 2000


class Encoder:
    """Any CTranslate2 encoder, beside a `tokenizer.json` that truncates and never pads."""

    def __init__(self, folder: Path) -> None:
        self._workers = _workers()
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.Encoder(
                str(folder), device="cpu", inter_threads=self._workers, intra_threads=1
            )
        # The tokenizer raises a plain Exception.
        except Exception as error:
            raise TwocentsError(
                f"{folder}: cannot load the model ({error}). Install twocents again."
            ) from error

    def encode(
        self,
        sentences: Sequence[str],
        progress: Progress | None = None,
        head: Callable[[Rows], Rows] = lambda means: means,
    ) -> NDArray[np.float32]:
        """A row for each sentence: the mean of its token vectors, or what `head` makes of that."""
        return self.pooled(
            sentences, lambda states: head(states.mean(axis=1, dtype=np.float64)), progress
        )

    def pooled(
        self,
        sentences: Sequence[str],
        pool: Callable[[NDArray[np.float32]], Rows],
        progress: Progress | None = None,
    ) -> NDArray[np.float32]:
        """A row for each sentence: what `pool` makes of token vectors, by sentence and token."""
        # With no sentences, an empty one still gives the result its width.
        order, results = self._run(sentences or [""], pool, progress)
        return np.concatenate(results)[order][: len(sentences)]

    def token_vectors(self, sentences: Sequence[str]) -> list[NDArray[np.float32]]:
        """For each sentence, a row for each of its tokens."""
        order, results = self._run(sentences, lambda states: states, None)
        vectors = [sentence for batch in results for sentence in batch]
        return [vectors[row] for row in order]

    def _run(
        self,
        sentences: Sequence[str],
        pool: Callable[[NDArray[np.float32]], Rows | NDArray[np.float32]],
        progress: Progress | None,
    ) -> tuple[NDArray[np.intp], list[NDArray[np.float32]]]:
        """Where each sentence stands among all the batches, and each batch's result."""
        # The tokenizer refuses lone surrogates, which JSON and editors can both deliver.
        texts = (sentence[:_LONGEST].encode(errors="replace").decode() for sentence in sentences)
        ids = [self._tokenizer.encode(text).ids for text in texts]
        batches = _unpadded_batches(ids)
        results, done = [], 0
        threads = ThreadPoolExecutor(self._workers)
        run = threads.map if len(batches) > 1 else map
        try:
            for result in run(lambda rows: pool(self._states([ids[row] for row in rows])), batches):
                results.append(result.astype(np.float32, copy=False))
                done += len(result)
                if progress:
                    progress(done, len(ids))
        finally:
            threads.shutdown(cancel_futures=True)
        return np.argsort([row for rows in batches for row in rows]), results

    def _states(self, ids: list[list[int]]) -> NDArray[np.float32]:
        return np.array(self._model.forward_batch(ids).last_hidden_state)


def _unpadded_batches(ids: Sequence[list[int]]) -> list[list[int]]:
    rows_of_length = defaultdict(list)
    for row, tokens in enumerate(ids):
        rows_of_length[len(tokens)].append(row)
    batches = []
    for length, rows in rows_of_length.items():
        size = max(1, _TOKENS_IN_A_BATCH // length)
        batches += [rows[first : first + size] for first in range(0, len(rows), size)]
    return batches


def _workers() -> int:
    asked = os.environ.get("OMP_NUM_THREADS", "")
    usual = min(os.cpu_count() or 1, _USUAL_WORKERS)
    return max(1, min(int(asked) if asked.isdecimal() else usual, _MOST_WORKERS))
