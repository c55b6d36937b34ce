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

from training.tips import transfer
from training.tips.examples import sampled_epochs, with_advice
from training.tips.export import export, exported_logits
from training.tips.material import Material
from training.tips.network import Example, Network, Recipe, fit

log = logging.getLogger(__name__)

SEED = 0
MINILM = Recipe("sentence-transformers/all-MiniLM-L6-v2", rate=8e-5, batch=32)
ROBERTA = Recipe("FacebookAI/roberta-base", rate=3e-5, batch=16, frozen_layers=3)
BERT = Recipe("google-bert/bert-base-uncased", rate=3e-5, batch=16)
_REPLAYED = 800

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

    def adapted_teacher(self) -> Network:
        """The teacher, taught the model-labelled advice among some of the paper's labels again."""

        def epochs(rng: random.Random) -> list[list[Example]]:
            [labels] = sampled_epochs(self.material.train, 1, 2, rng)
            replayed = map(with_advice, rng.sample(labels, _REPLAYED))
            return [[*self.material.model_labelled[0], *replayed]]

        return self._trained("adapted", replace(ROBERTA, frozen_layers=7), epochs, self.teacher)

    def teacher_answers(self, rng: random.Random) -> tuple[list[str], NDArray[np.float32]]:
        """The sentences that the student learns from, and the adapted teacher's logits for them."""
        sentences = transfer.choose(self.material, rng)

        def ask() -> ArrayLike:
            export(self.adapted_teacher(), self.work / "adapted")
            log.info("the teacher reads %d sentences", len(sentences))
            return exported_logits(self.work / "adapted", sentences)

        return sentences, self.remembered("teacher-logits", ask)

    def student(self) -> Network:
        """The plain model, taught to answer as the adapted teacher does."""

        def epochs(rng: random.Random) -> list[list[Example]]:
            return 2 * [transfer.examples(self.material, *self.teacher_answers(rng))]

        return self._trained("student", replace(MINILM, rate=1e-4, dropout=0), epochs, self.plain)

    def remembered(self, name: str, make: Callable[[], ArrayLike]) -> NDArray[np.float32]:
        """An array that is slow to make."""
        saved = self.work / f"{name}.npy"
        if not saved.exists():
            np.save(saved, np.asarray(make(), np.float32))
        array: NDArray[np.float32] = np.load(saved)
        return array

    def _labels(self, negatives: int) -> Epochs:
        return lambda rng: sampled_epochs(self.material.train, 2, negatives, rng)

    def _trained(
        self, name: str, recipe: Recipe, epochs: Epochs, start: Callable[[], Network] | None = None
    ) -> Network:
        saved = self.work / f"{name}.pt"
        if not saved.exists():
            rng = random.Random(SEED)
            examples = epochs(rng)
            earlier = start() if start else None
            torch.manual_seed(SEED)
            network = Network(recipe)
            if earlier:
                network.start_from(earlier)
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
    return Stages(Material(args.data), args.work)
