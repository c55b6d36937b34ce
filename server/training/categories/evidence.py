"""What is known of each term in each class: from model-written text, and from real reviews."""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from torch import Tensor
from torch.nn.functional import normalize

from training.categories.material import Material, Words, commonness
from twocents.guides.classifier import MOST_WORDS, USES, damping, rows_of, weighted

FOLDS = 5
# What a word counts for, where it is only a part of a listed phrase.
_PART = 0.25
# A term borrows from this many well-known ones, of those whose cosine is over `_ALIKE`.
_LENDERS, _ALIKE, _WELL_KNOWN = 12, 0.35, 12
_CHUNK = 4_000
# Past this many, further reviews of one product count for less and less.
_PER_PRODUCT = 20
# A class's real reviews are half trusted when they hold this many terms.
_TRUSTED = 3_000


class Features(NamedTuple):
    """Numbers for each term in each class, for each term, and for each class."""

    pairs: Tensor
    terms: Tensor
    classes: Tensor


class Written:
    """The evidence that every class has, whether or not anyone has reviewed it."""

    def __init__(
        self,
        materials: Mapping[str, Material],
        terms: Sequence[str],
        meanings: NDArray[np.float32],
        families: Mapping[str, Sequence[str]],
    ) -> None:
        self.size, self._row = len(terms), {term: row for row, term in enumerate(terms)}.get
        self.within = torch.tensor([[b in families[a] for b in materials] for a in materials])
        each = materials.values()
        names = self._counted(m.names for m in each)
        said = self._counted(m.sentences + m.drafts for m in each) + names
        said *= said.sum(0).mean() / said.sum(0)
        kinds = self._listed(_alike(m.kinds + _pointed(m.kinds)) for m in each)
        signs = self._listed(_alike(m.signs) for m in each)
        known = self._listed(_alike(m.known) for m in each)
        common = self._listed(zip(m.vocabulary, commonness(m), strict=True) for m in each)
        uses = said + 2 * known + 8 * kinds + 3 * signs + 20 * common
        total, shares = uses.sum(1), _shares(uses, 3)

        telling = _odds(shares) * uses.sqrt()
        profiles = normalize(telling.T)
        self.likeness = (profiles @ profiles.T).fill_diagonal_(0) ** 3
        vectors = normalize(torch.from_numpy(meanings - meanings.mean(0)))
        cosines = vectors @ normalize((telling * shares.sqrt()).T @ vectors).T
        lenders = ((kinds + signs + common).sum(1) > 0) | (total > _WELL_KNOWN)
        kin = self.within.float().fill_diagonal_(0)
        spread = (
            *(_shares(said, 2), shares, (20 * cosines).softmax(1)),
            _borrowed(vectors, vectors[lenders], shares[lenders]),
            *(shares @ to for to in (self.likeness / self.likeness.sum(0), kin, kin.T)),
        )
        pairs = (
            *(said.log1p(), names.log1p(), shares, kinds, signs, common, 4 * cosines),
            *(_shares(kinds, 0.2), _shares(common, 0.1), _shares(known, 0.5), *map(_odds, spread)),
        )
        self.pairs = torch.stack([pair.bfloat16() for pair in pairs], -1)
        two = torch.tensor([float(" " in term) for term in terms])
        self.terms = torch.stack([total.log1p() / 3, shares.amax(1), 2 * cosines.amax(1), two], -1)

    def matrix(self, texts: Sequence[Words]) -> csr_matrix:
        """A row for each text, with what each term counts for in it."""
        found = [weighted(rows_of(words[:MOST_WORDS], self._row)) for words in texts]
        weights = np.array([x / USES[0] for rows in found for x in rows.values()], np.float32)
        starts = np.cumsum([0, *map(len, found)])
        rows = [row for rows in found for row in rows]
        return csr_matrix((weights, rows, starts), (len(texts), self.size))

    def _counted(self, classes: Iterable[Sequence[Words]]) -> Tensor:
        columns = [self.matrix(texts).getnnz(0) for texts in classes]
        return torch.from_numpy(np.stack(columns, 1)).float()

    def _listed(self, classes: Iterable[Iterable[tuple[Words, float]]]) -> Tensor:
        table = np.zeros((self.size, len(self.within)), np.float32)
        for place, phrases in enumerate(classes):
            for words, weight in phrases:
                ending = self._row(" ".join(words[-2:]))
                for row in rows_of(words, self._row):
                    part = 1 if len(words) == 1 or row == ending else _PART
                    table[row, place] = max(table[row, place], weight * part)
        return torch.from_numpy(table)


class Real:
    """The real reviews, and their counts by fold, term and class. A product lies in one fold."""

    def __init__(self, materials: Mapping[str, Material], written: Written) -> None:
        self._written = written
        texts = [words for each in materials.values() for words in each.reviews]
        keys = [(i, key) for i, each in enumerate(materials.values()) for key in each.products]
        self.texts = written.matrix(texts)
        self.dampings = torch.tensor([damping(len(words[:MOST_WORDS])) for words in texts])
        self.labels = np.array([label for label, _ in keys])
        self.folds = np.array([zlib.crc32(product.encode()) % FOLDS for _, product in keys])
        sizes = Counter(keys)
        weights = np.array([min(1, _PER_PRODUCT / sizes[key]) ** 0.6 for key in keys], np.float32)
        places = (np.arange(len(keys)), self.folds * len(materials) + self.labels)
        owners = csr_matrix((weights, places), (len(keys), FOLDS * len(materials)))
        counts = (self.texts.sign().T @ owners).toarray()
        self._counts = torch.from_numpy(counts).reshape(written.size, FOLDS, len(materials))
        self._sizes = self._counts.sum(0)

    def features(self, rows: Tensor, classes: Tensor, seen: Tensor) -> Features:
        """The evidence on some terms and classes. `seen` says, by fold and class, what to count."""
        counts, sizes = (self._counts[rows] * seen).sum(1), (self._sizes * seen).sum(0)
        trust = sizes / (sizes + _TRUSTED)
        rates = counts / (sizes + 1)
        usual = (rates @ trust)[:, None] / trust.sum() + 2e-6
        shares = rates * trust / (usual * trust.sum())
        neighbors = self._written.likeness[:, classes] * trust[:, None]
        support = neighbors.sum(0) + 1e-3
        nearby = (rates @ neighbors + 1e-3 * usual) / support
        counts, sizes = counts[:, classes], sizes[classes]

        def lift(rate: Tensor) -> Tensor:
            return (rate / usual + 0.3).log()

        real = (
            lift((counts + 1_000 * usual) / (sizes + 1_000)) * (sizes > 0),
            lift((counts + 10_000 * nearby) / (sizes + 10_000)),
            *(lift(nearby), counts.log1p(), shares[:, classes]),
        )
        spread = ((1e4 * usual[:, 0]).log() / 2, shares.amax(1), shares.norm(dim=1))
        pairs = (self._written.pairs[rows][:, classes], torch.stack(real, -1).bfloat16())
        return Features(
            torch.cat(pairs, -1),
            torch.cat([self._written.terms[rows], torch.stack(spread, -1)], -1),
            torch.stack([(sizes > 0).float(), trust[classes], support.log() / 3 + 1], -1),
        )


def _alike(phrases: Iterable[Words]) -> list[tuple[Words, float]]:
    return [(words, 1) for words in phrases]


def _pointed(kinds: Sequence[Words]) -> list[Words]:
    return [[word, *kind] for kind in kinds if len(kind) == 1 for word in ("this", "these")]


def _shares(counts: Tensor, doubt: float) -> Tensor:
    return counts / (counts.sum(1, keepdim=True) + doubt)


def _odds(shares: Tensor) -> Tensor:
    return (shares * shares.shape[1] / 4).log1p()


def _borrowed(vectors: Tensor, lenders: Tensor, shares: Tensor) -> Tensor:
    """Each term's classes, going by the well-known terms that are nearest to it in meaning."""
    parts = []
    for some in vectors.split(_CHUNK):
        cosines, nearest = (some @ lenders.T).topk(_LENDERS)
        weights = (cosines - _ALIKE).relu().square() * (cosines < 0.98)
        parts.append((_shares(weights, 0.1)[..., None] * shares[nearest]).sum(1))
    return torch.cat(parts)
