"""`python -m training.tips.refit DATA`: fits the answers that decide what is shown.

The encoder stays as it is. Each answer is a logistic regression over its vectors, a sentence's
shape and its n-grams. `head_labels.tsv` names real sentences by their digests, and
`head_written.tsv` has sentences that a language model wrote. The same model graded both:

    tip        advice, or a warning, that a buyer can act on and that reads alone
    general    a tip that holds for any product of its kind
    fragment   advice that points at something unnamed, or is garbled
    maybe      borderline: mostly a plain fact or fault
    business   advice to the maker or the staff
    promotion  an advertisement, a discount code or a secret
    no         the rest
"""

import csv
import hashlib
import html
import logging
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack, vstack
from sklearn.linear_model import LogisticRegression

from training import arguments
from training.reviews import categories, rows
from training.tips.unlabelled import digest
from twocents.encoder.model import Encoder
from twocents.labels.table import read_labelled
from twocents.mining.tips import heads, surface
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.tip import MODEL_FOLDER
from twocents.mining.tips.wording import without_marks
from twocents.text.sentences import sentences

log = logging.getLogger("training.tips.refit")


class Recipe(NamedTuple):
    """The chance that each grade stands for, and scikit-learn's C. Other grades are left out."""

    wanted: Mapping[str, float]
    freedom: float


_ANY_ADVICE = ("tip", "general", "fragment", "maybe")
_RECIPES = {
    heads.ADVICE: Recipe(
        {"tip": 1, "general": 1, "fragment": 0.8, "maybe": 0.6, "no": 0, "business": 0}
        | {"paper's tip": 0.8, "paper's other": 0},
        0.1,
    ),
    heads.STANDALONE: Recipe({"tip": 1, "general": 1, "fragment": 0}, 0.07),
    heads.BUYER: Recipe(dict.fromkeys(_ANY_ADVICE, 1) | {"business": 0}, 0.5),
    heads.PROMOTION: Recipe(dict.fromkeys(_ANY_ADVICE, 0) | {"promotion": 1}, 1.0),
    heads.GENERAL: Recipe({"tip": 0, "general": 1}, 0.15),
}
# The graded sentences were chosen as likely tips. The paper's stand in for ordinary text.
_PAPER_WEIGHT, _PAPER_OTHERS = 0.2, 2500
_WRITTEN_WEIGHT = 3.0
# Scaling a feature up weakens the penalty on its weight.
_SHAPE_SCALE, _NGRAM_SCALE = 2.0, 2.5
_FEWEST_SIGHTINGS = 3


class Graded(NamedTuple):
    """A normalised sentence, its grade, and how much it counts."""

    sentence: str
    grade: str
    weight: float = 1.0


def refit(data: Path, more: Sequence[Path], work: Path, folder: Path) -> None:
    """Rewrites the head, the n-gram weights and the version of an exported, calibrated model."""
    graded = [*_labelled([data, *more], work), *_written(), *_from_the_paper(data)]
    texts = [each.sentence for each in graded]
    vectors = Encoder(folder).encode(texts)
    shapes = np.array([surface.shape(text) for text in texts])
    found = surface.ngrams(texts)
    ngrams = csr_matrix((found.values, found[:2]), shape=(len(texts), 1 << surface.BITS))
    common = np.flatnonzero(ngrams.getnnz(axis=0) >= _FEWEST_SIGHTINGS)
    inputs = hstack([vectors, _SHAPE_SCALE * shapes, _NGRAM_SCALE * ngrams[:, common]]).tocsr()

    width, dense = vectors.shape[1], vectors.shape[1] + shapes.shape[1]
    earlier = np.load(folder / "head.npy")
    head = np.zeros((heads.WIDTH, dense + len(_RECIPES) + 1), np.float32)
    head[: len(earlier), :width], head[: len(earlier), -1] = earlier[:, :width], earlier[:, -1]
    table = np.zeros((len(_RECIPES), 1 << surface.BITS), np.float16)
    for at, (row, recipe) in enumerate(_RECIPES.items()):
        weights, head[row, -1] = _fit(inputs, graded, recipe)
        head[row, :width] = weights[:width]
        head[row, width:dense] = _SHAPE_SCALE * weights[width:dense]
        table[at, common] = _NGRAM_SCALE * weights[dense:]
        head[row, dense + at] = 1
    np.save(folder / "head.npy", head)
    np.save(folder / surface.FILE, table)
    weights_files = sorted([folder / "model.bin", folder / "tokenizer.json", *folder.glob("*.npy")])
    version = hashlib.sha256(b"".join(path.read_bytes() for path in weights_files))
    (folder / "VERSION").write_text(version.hexdigest()[:12] + "\n", encoding="ascii")


def _fit(
    inputs: csr_matrix, graded: Sequence[Graded], recipe: Recipe
) -> tuple[NDArray[np.float64], float]:
    """A sentence counts as a yes by its grade's chance, and as a no by the rest."""
    known = [row for row, each in enumerate(graded) if each.grade in recipe.wanted]
    chance = np.array([recipe.wanted[graded[row].grade] for row in known])
    weight = np.array([graded[row].weight for row in known])
    model = LogisticRegression(C=recipe.freedom, max_iter=300).fit(
        vstack([inputs[known]] * 2),
        np.repeat([True, False], len(known)),
        sample_weight=np.concatenate([weight * chance, weight * (1 - chance)]),
    )
    return model.coef_[0], float(model.intercept_[0])


def _labelled(folders: Sequence[Path], work: Path) -> list[Graded]:
    grades = {row["digest"]: row["grade"] for row in read_table("head_labels.tsv")}
    saved = work / "head-sentences.txt"
    if not saved.exists():
        found = {name: text for text in _sentences(folders) if (name := digest(text)) in grades}
        work.mkdir(parents=True, exist_ok=True)
        saved.write_text("\n".join(text for _, text in sorted(found.items())), encoding="utf-8")
    texts = saved.read_text(encoding="utf-8").split("\n")
    log.info("found %d of %d model-labelled sentences", len(texts), len(grades))
    return [Graded(normalise(text), grades[digest(text)]) for text in texts]


def _sentences(folders: Sequence[Path]) -> Iterator[str]:
    for folder in folders:
        for category in categories(folder):
            for review in rows(folder, category):
                yield from map(without_marks, sentences(html.unescape(review["text"])))


def _written() -> Iterator[Graded]:
    for row in read_table("head_written.tsv"):
        yield Graded(normalise(row["sentence"]), row["grade"], _WRITTEN_WEIGHT)


def _from_the_paper(data: Path) -> Iterator[Graded]:
    train = read_labelled(data / "tips" / "products-train.tsv.gz")
    others = random.Random(0).sample([row for row in train if not row.tip], _PAPER_OTHERS)
    for row in [*(row for row in train if row.tip), *others]:
        yield Graded(row.sentence, "paper's tip" if row.tip else "paper's other", _PAPER_WEIGHT)


def read_table(name: str) -> list[dict[str, str]]:
    """The rows of a table of labels that is kept beside this file."""
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def main() -> None:
    """Refits the shipped model's head."""
    parser = arguments.with_more(arguments.parser(__doc__))
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    refit(args.data, args.more, args.work, MODEL_FOLDER)


if __name__ == "__main__":
    main()
