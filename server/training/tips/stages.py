"""The encoders that training makes. Each is saved in the work folder and not made twice."""

import argparse
import logging
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from training.tips import curriculum, transfer
from training.tips.examples import sampled_epochs
from training.tips.export import export, exported_logits
from training.tips.material import Material
from training.tips.network import Example, Network, Recipe, fit

log = logging.getLogger(__name__)

SEED = 0
MINILM = Recipe("sentence-transformers/all-MiniLM-L6-v2", rate=8e-5, batch=32)
ROBERTA = Recipe("FacebookAI/roberta-large", rate=2.5e-5, batch=32, frozen_layers=10)
BERT = Recipe("google-bert/bert-base-uncased", rate=3e-5, batch=16)
STUDENT = replace(MINILM, rate=2e-4, batch=64, dropout=0)

Epochs = Callable[[random.Random], Sequence[Sequence[Example]]]


class Stages:
    """Each method gives one trained network."""

    def __init__(self, material: Material, work: Path) -> None:
        self.material = material
        self.work = work
        work.mkdir(parents=True, exist_ok=True)

    def plain(self) -> Network:
        """MiniLM on the paper's labels alone."""
        return self._trained("plain", MINILM, self._labels(negatives=2))

    def bert(self) -> Network:
        """The paper's best model, on balanced samples as in the paper."""
        return self._trained("bert", BERT, self._labels(negatives=1))

    def teacher(self) -> Network:
        """RoBERTa on the paper's labels."""
        return self._trained("teacher", ROBERTA, self._labels(negatives=2))

    def teacher_answers(self) -> list[Example]:
        """Sentences of the paper's domains, as the teacher reads them in int8."""
        sentences = transfer.choose(self.material, random.Random(SEED))

        def ask() -> ArrayLike:
            export(self.teacher(), self.work / "teacher")
            log.info("the teacher reads %d sentences", len(sentences))
            return exported_logits(self.work / "teacher", sentences)

        return transfer.examples(self.material, sentences, self.remembered("teacher-logits", ask))

    def student(self) -> Network:
        """MiniLM on the teacher's answers, the grades and the claims together."""

        def epochs(rng: random.Random) -> list[list[Example]]:
            return curriculum.epochs(self.material, self.teacher_answers(), rng)

        return self._trained("student", STUDENT, epochs)

    def remembered(self, name: str, make: Callable[[], ArrayLike]) -> NDArray[np.float32]:
        """An array that is slow to make."""
        saved = self.work / f"{name}.npy"
        if not saved.exists():
            np.save(saved, np.asarray(make(), np.float32))
        array: NDArray[np.float32] = np.load(saved)
        return array

    def _labels(self, negatives: int) -> Epochs:
        return lambda rng: sampled_epochs(self.material.train, 2, negatives, rng)

    def _trained(self, name: str, recipe: Recipe, epochs: Epochs) -> Network:
        saved = self.work / f"{name}.pt"
        if not saved.exists():
            rng = random.Random(SEED)
            examples = epochs(rng)
            torch.manual_seed(SEED)
            network = Network(recipe)
            network.aim()
            log.info("training %s", name)
            fit(network, examples, rng)
            torch.save(network.state_dict(), saved)
        network = Network(recipe)
        network.load_state_dict(torch.load(saved, weights_only=True))
        network.eval()
        return network


def stages_for(args: argparse.Namespace) -> Stages:
    """The stages for a command's data and work folder. They log their progress."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    return Stages(Material(args.data, args.more, args.work), args.work)
