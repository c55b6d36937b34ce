"""Everything that training reads from the data folder."""

from functools import cached_property
from pathlib import Path

from training.tips.model_labels import read_model_labels
from training.tips.network import Example
from training.tips.unlabelled import read_unlabelled
from twocents.labels.table import Labelled, read_labelled


class Material:
    """The paper's three splits, the unlabelled sentences, and the model-labelled among them."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.train, self.dev, self.test = map(self._split, ("train", "dev", "test"))

    @cached_property
    def unlabelled(self) -> dict[str, list[str]]:
        """Sentences by category, none of which is in any split."""
        banned = (row.sentence for row in (*self.train, *self.dev, *self.test))
        return read_unlabelled(self.data, banned)

    @cached_property
    def model_labelled(self) -> tuple[list[Example], list[Example]]:
        """Examples to train on, and examples to calibrate on."""
        return read_model_labels(s for found in self.unlabelled.values() for s in found)

    def _split(self, name: str) -> list[Labelled]:
        return read_labelled(self.data / "tips" / f"products-{name}.tsv.gz")
