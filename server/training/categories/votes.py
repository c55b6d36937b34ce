"""Counts which few classes each term speaks for.

The network has too few dimensions, and too few steps, to learn every rare word. Counts remember
them, and since they err in other places, the two together do better than either. A term that was
seldom seen leans on what MiniLM finds it to be like.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from training.categories.material import Material, Words
from twocents.guides.classifier import VOTES, rows_of

Matrix = NDArray[np.float32]

# What one use counts for, in each kind of model-written text.
_WRITTEN = {"sentences": 1, "drafts": 1.5, "names": 2, "known": 2, "kinds": 5, "signs": 3}
# A class's real reviews count for this many words, unless they hold fewer than `_FEW`.
_REAL, _FEW = 2_500, 6_000
# What a term's likeness to others counts for, in uses.
_PRIOR = 8
# Cosines below this are no sign that two terms are alike.
_ALIKE = 0.45


def term_votes(materials: Mapping[str, Material], terms: Sequence[str], meanings: Matrix) -> Matrix:
    """Log odds by term and class, of which at most `VOTES` in a row are above zero."""
    row = {term: place for place, term in enumerate(terms)}.get

    def counted(field: str) -> Matrix:
        texts: list[list[Words]] = [getattr(material, field) for material in materials.values()]
        rows = ([r for words in some for r in set(rows_of(words, row))] for some in texts)
        columns = [np.bincount(each, minlength=len(terms)) for each in rows]
        return np.stack(columns, 1).astype(np.float32)

    written = np.sum([weight * counted(field) for field, weight in _WRITTEN.items()], 0)
    real = counted("reviews")
    sizes = real.sum(0)
    real *= _REAL / np.maximum(sizes, _FEW)
    # A class with no real reviews is given the average of those that have some.
    real = np.where(sizes > 0, real, real[:, sizes > 0].mean(1, keepdims=True))
    uses = written * (written.sum(0).mean() / written.sum(0)) + real
    listed = (counted("kinds") + counted("signs")).sum(1) > 0
    prior = _likeness(uses, _unit(meanings - meanings.mean(0)), listed)
    votes = _strongest((uses + _PRIOR * prior) / (uses.sum(1, keepdims=True) + _PRIOR))
    # A term with one clear class counts for more than its odds, and a vague one for less.
    sharpened: Matrix = votes * votes.max(1, keepdims=True) / 2
    return sharpened


def _likeness(uses: Matrix, meanings: Matrix, listed: NDArray[np.bool_]) -> Matrix:
    """Each term's classes by meaning alone: by each class's centre, and by the guides' words."""
    shares = uses / (uses.sum(1, keepdims=True) + 3)
    centers = _unit((_strongest(shares) ** 2 * uses).T @ meanings)
    near = np.exp(20 * meanings @ centers.T)
    near /= near.sum(1, keepdims=True) + np.exp(8)
    alike = np.maximum(meanings @ meanings[listed].T - _ALIKE, 0) ** 2 / (1 - _ALIKE) ** 2
    borrowed = alike @ shares[listed]
    both: Matrix = (near + borrowed / np.maximum(borrowed.sum(1, keepdims=True), 1)) / 2
    return both


def _strongest(shares: Matrix) -> Matrix:
    odds = np.log1p(shares * shares.shape[1] / 4)
    above: Matrix = np.maximum(odds - np.sort(odds)[:, -VOTES - 1, None], 0)
    return above


def _unit(vectors: Matrix) -> Matrix:
    scaled: Matrix = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled
