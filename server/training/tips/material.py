"""Everything that training reads from the data folders."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from training.tips import labels
from training.tips.network import Example
from training.tips.unlabelled import digest, read_unlabelled
from twocents.labels.table import Labelled, read_labelled

# Digests that start so, one in 32, are not trained on.
_KEPT = tuple(f"0{digit}" for digit in range(8))


class Split(NamedTuple):
    """Examples to train on, and examples to calibrate and measure on."""

    train: list[Example]
    kept: list[Example]


class Material:
    """The paper's three splits, the unlabelled sentences, and the model-labelled ones."""

    def __init__(self, data: Path, more: Sequence[Path], work: Path) -> None:
        self._data, self._more, self._work = data, more, work
        self.train, self.dev, self.test = map(self._split, ("train", "dev", "test"))

    @cached_property
    def unlabelled(self) -> dict[str, list[str]]:
        """Sentences by category, none of which is in any split."""
        banned = (row.sentence for row in (*self.train, *self.dev, *self.test))
        return read_unlabelled(self._data, banned)

    @cached_property
    def graded(self) -> Split:
        """Sentences of every kind of review, graded as tips."""
        return _parted(labels.graded(self._texts))

    @cached_property
    def claiming(self) -> Split:
        """Sentences of every kind of review, with their claims."""
        return _parted(labels.claiming(self._texts))

    @cached_property
    def _texts(self) -> dict[str, str]:
        known = (row.sentence for row in self.train)
        saved = self._work / "tip-sentences.txt"
        found = labels.find_sentences([self._data, *self._more], known, saved)
        banned = {digest(row.sentence) for row in (*self.dev, *self.test)}
        return {name: text for name, text in found.items() if name not in banned}

    def _split(self, name: str) -> list[Labelled]:
        return read_labelled(self._data / "tips" / f"products-{name}.tsv.gz")


def _parted(examples: Sequence[Example]) -> Split:
    parts = Split([], [])
    for example in examples:
        parts[digest(example.sentence).startswith(_KEPT)].append(example)
    return parts
