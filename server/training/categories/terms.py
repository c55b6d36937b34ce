"""Chooses the words and pairs that may get a vector, and finds what MiniLM makes of each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.categories.material import Material, Words
from training.words.vectors import encoded, whole_words
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import rows
from twocents.text.words import lemma

# The least count for a word, for an inflected form beside its lemma, and for a pair.
_WORD, _FORM, _PAIR = 4, 40, 24
# What a use in model-written text counts for, since there is so much less of it.
_WRITTEN, _NAMED, _LISTED = 4, 12, 40
_POINTING = ("this", "these", "my")


def term_counts(materials: Mapping[str, Material]) -> Counter[str]:
    """The candidate terms. Those that only MiniLM or the lexicon knows have a count of one."""
    counts: Counter[str] = Counter()
    for material in materials.values():
        pointed = [[word, kind[0]] for kind in material.kinds for word in _POINTING]
        for weight, texts in (
            (1, material.reviews),
            (_WRITTEN, material.sentences + material.drafts),
            (_NAMED, material.names + material.known),
            (_LISTED, material.kinds + material.signs + material.vocabulary + pointed),
        ):
            for term, count in Counter(_terms(texts)).items():
                counts[term] += weight * count
    kept: Counter[str] = Counter()
    for term, count in counts.items():
        if " " not in term:
            kept[term if count >= _FORM or not term.isalpha() else lemma(term)] += count
        elif count >= _PAIR and _is_telling(*term.split()):
            kept[term] = count
    kept = Counter({term: count for term, count in kept.items() if count >= _WORD})
    kept.update({lemma(word) for word in (*rows(), *whole_words()) if word.isalpha()} - set(kept))
    return Counter({t: n for t, n in kept.items() if t != "a" and not t.isdigit()})


def meanings(terms: list[str], work: Path) -> NDArray[np.float32]:
    """MiniLM's vector of each term. Those that `work` holds are not encoded again."""
    path = work / "category-terms.npz"
    held = {}
    if path.exists():
        with np.load(path) as saved:
            held = dict(zip(saved["terms"].tolist(), saved["vectors"], strict=True))
    if new := [term for term in terms if term not in held]:
        held |= dict(zip(new, encoded(new), strict=True))
        work.mkdir(parents=True, exist_ok=True)
        np.savez(path, terms=list(held), vectors=np.stack(list(held.values())))
    return np.stack([held[term] for term in terms])


def _terms(texts: Iterable[Words]) -> Iterator[str]:
    for words in texts:
        yield from {*words, *map(" ".join, pairwise(words))}


def _is_telling(first: str, second: str) -> bool:
    return second not in STOPWORDS and (first in _POINTING or first not in STOPWORDS)
