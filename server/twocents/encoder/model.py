"""Runs an int8 sentence encoder. A sentence's result does not depend on its batch."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Thread

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from twocents.errors import TwocentsError
from twocents.progress import Progress

Rows = NDArray[np.float64]

_TOKENS_IN_A_BATCH = 256
# Each worker holds memory, so only a process that asks gets more than the usual number.
_USUAL_WORKERS, _MOST_WORKERS = 4, 16
# Far more than the encoder reads. The tokenizer would work through the rest before dropping it.
_LONGEST = 2000


class Encoder:
    """Any CTranslate2 encoder, beside a `tokenizer.json` that truncates and never pads."""

    def __init__(self, folder: Path) -> None:
        self._workers = _workers()
        _use_widest_vectors()
        try:
            self._model = ctranslate2.Encoder(
                str(folder), device="cpu", inter_threads=self._workers, intra_threads=1
            )
            # The first batch compiles kernels, for longer than the tokenizer takes to load.
            Thread(target=self._states, args=([[0, 0]],)).start()
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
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
        order: list[int] = []
        results = []
        # With no sentences, an empty one still gives the result its width.
        for rows, states in self.batches(sentences or [""]):
            order += rows
            results.append(pool(states).astype(np.float32, copy=False))
            if progress:
                progress(len(order), len(sentences) or 1)
        return np.concatenate(results)[np.argsort(order)][: len(sentences)]

    def batches(self, sentences: Sequence[str]) -> Iterator[tuple[list[int], NDArray[np.float32]]]:
        """Sentences of one length at a time: their indexes, and their tokens' vectors."""
        # The tokenizer refuses lone surrogates, which JSON and editors can both deliver.
        texts = (sentence[:_LONGEST].encode(errors="replace").decode() for sentence in sentences)
        ids = [self._tokenizer.encode(text).ids for text in texts]
        batches = _unpadded_batches(ids)
        threads = ThreadPoolExecutor(self._workers)
        run = threads.map if len(batches) > 1 else map
        try:
            states = run(self._states, ([ids[row] for row in rows] for rows in batches))
            yield from zip(batches, states, strict=True)
        finally:
            threads.shutdown(cancel_futures=True)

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


def _use_widest_vectors() -> None:
    """CTranslate2 leaves AVX-512 off unless asked. From Ice Lake on, it saves an eighth."""
    if "AVX512_ICL" in np.show_config("dicts")["SIMD Extensions"].get("found", ()):
        os.environ.setdefault("CT2_FORCE_CPU_ISA", "AVX512")


def _workers() -> int:
    asked = os.environ.get("OMP_NUM_THREADS", "")
    usual = min(os.cpu_count() or 1, _USUAL_WORKERS)
    return max(1, min(int(asked) if asked.isdecimal() else usual, _MOST_WORKERS))
