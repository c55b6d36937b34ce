"""What the shipped model makes of a sentence."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips import heads
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.tip import MODEL_FOLDER, TIMINGS, TYPES, weights_version
from twocents.progress import Progress

if TYPE_CHECKING:
    from twocents.cache.store import Cache
    from twocents.encoder.model import Encoder

_CONFIDENT = 0.5
_STORED = np.dtype("<f4")


class Guess(NamedTuple):
    """The likeliest of several labels, and its probability."""

    label: str
    confidence: float

    def shown(self) -> str | None:
        """The label, unless the model is too unsure of it."""
        return self.label if self.confidence >= _CONFIDENT else None


@dataclass(frozen=True, slots=True)
class Verdict:
    """Probabilities, as `heads` describes them. All but the first two assume a tip."""

    tip: float
    advice: float
    standalone: float
    type: Guess
    timing: Guess
    buyer: float
    promotion: float
    general: float


@cache
def encoder(folder: Path) -> "Encoder":
    """The encoder that tips and claims share."""
    from twocents.encoder.model import Encoder

    return Encoder(folder)


class TipModel:
    """The shipped encoder, and the linear layer over the mean of its vectors."""

    def __init__(self) -> None:
        self._encoder = encoder(MODEL_FOLDER)
        self.head = np.load(MODEL_FOLDER / "head.npy").astype(np.float64)

    def features(
        self, sentences: Sequence[str], progress: Progress | None = None
    ) -> NDArray[np.float32]:
        """A row for each normalised sentence: what `head`, a linear layer, is applied to."""
        return self._encoder.encode(sentences, progress)

    def logits(
        self, sentences: Sequence[str], progress: Progress | None = None, refit: heads.Refit = ()
    ) -> NDArray[np.float32]:
        """A row for each normalised sentence, laid out as in `heads`."""
        head = self.head.copy()
        for row, weights in refit:
            head[row] = weights
        # BLAS would pick its order of addition by the size of the batch.
        sums = [(row * head[:, :-1]).sum(axis=1) for row in self.features(sentences, progress)]
        logits: NDArray[np.float32] = (sums + head[:, -1]).astype(np.float32)
        return logits


_model = cache(TipModel)


def classify(
    sentences: Sequence[str], progress: Progress | None = None, refit: heads.Refit = ()
) -> list[Verdict]:
    """Puts every sentence through the encoder. Nothing is stored, so a draft may be given."""
    return verdicts(_logits([normalise(sentence) for sentence in sentences], progress, refit))


def classify_stored(
    sentences: Sequence[str],
    store: "Cache",
    progress: Progress | None = None,
    refit: heads.Refit = (),
) -> list[Verdict]:
    """As `classify`, but encodes only the sentences that these weights have not yet scored."""
    texts = [normalise(sentence) for sentence in sentences]
    layer = _key(repr(refit)) if refit else ""
    keys = [layer + _key(text) for text in texts]
    held = store.get_many("tip-scores", keys)
    new = {key: text for key, text in zip(keys, texts, strict=True) if key not in held}
    if new:
        rows = _logits(list(new.values()), progress, refit).astype(_STORED)
        scored = {key: row.tobytes() for key, row in zip(new, rows, strict=True)}
        store.put_many("tip-scores", scored)
        held |= scored
    joined = np.frombuffer(b"".join(held[key] for key in keys), _STORED)
    return verdicts(joined.reshape(-1, heads.WIDTH))


def verdicts(logits: NDArray[np.float32]) -> list[Verdict]:
    """The meaning of each row of an encoder's output."""
    chances = heads.probabilities(logits).tolist()
    return [
        Verdict(
            row[heads.TIP],
            row[heads.ADVICE],
            row[heads.STANDALONE],
            _likeliest(TYPES, row[heads.TYPE]),
            _likeliest(TIMINGS, row[heads.TIMING]),
            row[heads.BUYER],
            row[heads.PROMOTION],
            row[heads.GENERAL],
        )
        for row in chances
    ]


def _likeliest(labels: Sequence[str], chances: list[float]) -> Guess:
    best = max(chances)
    return Guess(labels[chances.index(best)], best)


def _key(text: str) -> str:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
    return f"{weights_version()}:{digest}"


def _logits(
    texts: Sequence[str], progress: Progress | None, refit: heads.Refit
) -> NDArray[np.float32]:
    if not texts:
        return np.empty((0, heads.WIDTH), np.float32)
    return _model().logits(texts, progress, refit)
