"""Fits how much each clue in a name counts, on names that the model was not trained on."""

from collections.abc import Sequence

import torch

from twocents.guides.catalog import Catalog
from twocents.guides.classifier import Classifier
from twocents.guides.name_evidence import listed_clues, model_clues

_DECAY = 2e-4


def name_weights(names: Sequence[tuple[str, str]], model: Classifier) -> dict[str, float]:
    """The weights of a conditional logit over the classes. `names` pairs a class with a name."""
    catalog = Catalog()
    clues: dict[str, torch.Tensor] = {}

    def table(clue: str) -> torch.Tensor:
        if clue not in clues:
            clues[clue] = torch.zeros(len(names), len(model.classes))
        return clues[clue]

    for row, (_, name) in enumerate(names):
        for clue, scores in model_clues(name, model).items():
            table(clue)[row] = torch.tensor(scores)
        for clue, guide in listed_clues(name, catalog):
            table(clue)[row, model.classes.index(guide)] += 1
    features = torch.stack(list(clues.values()), -1)
    labels = torch.tensor([model.classes.index(guide) for guide, _ in names])
    weights = torch.zeros(len(clues), requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        value = torch.nn.functional.cross_entropy(features @ weights, labels)
        value = value + _DECAY * weights.square().sum()
        value.backward()
        return value

    optimizer.step(loss)
    return {clue: round(x, 3) for clue, x in sorted(zip(clues, weights.tolist(), strict=True))}
