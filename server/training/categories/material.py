"""What the category model learns from: real reviews, and model-written sentences and names."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from training.guides.index import shipped_files
from twocents.guides.category import READ
from twocents.guides.classifier import words_in
from twocents.guides.known import known_names
from twocents.paths import read_lines
from twocents.review import Review

WRITTEN = Path(__file__).parents[1] / "coverage" / "written"
SAMPLES = Path(__file__).parent / "samples"
_VOCABULARY = Path(__file__).parent / "vocabulary.txt"
_TUNING = [Path(__file__).parent / name for name in ("famous.txt", "plain.txt")]
# These sets of reviews hold the kinds of narrower guides too.
MIXED = frozenset(
    {"baby", "book", "clothing", "electronics", "garden", "grocery", "kitchen"}
    | {"musical-instrument", "sports", "tools", "toy"}
)
_REVIEWS = 2_000
# A sample with more words than this, or that ends a sentence, is a draft and not a name.
_LONGEST_NAME = 16

Words = list[str]


class Material(NamedTuple):
    """The words of each text of one class."""

    reviews: list[Words]
    sentences: list[Words]
    drafts: list[Words]
    names: list[Words]
    # Well-known names, and the guide's own names for its kind, and its signs.
    known: list[Words]
    kinds: list[Words]
    signs: list[Words]
    # The words that its reviewers use most, commonest first.
    vocabulary: list[Words]
    # The product of each review.
    products: list[str]


def commonness(material: Material) -> list[float]:
    """A weight for each entry of a vocabulary, from one for the commonest."""
    return [(1 + rank / 3) ** -0.5 for rank in range(len(material.vocabulary))]


def side(key: str) -> str:
    """Whether a product or a name is for `train`, `tune` or `test`."""
    return ("test", "test", "tune", *["train"] * 5)[zlib.crc32(key.encode()) % 8]


def withheld_guides(guides: Iterable[str], part: Literal["test", "tune"]) -> list[str]:
    """The quarter of some guides whose real reviews are kept from a model, to measure it on."""
    return [name for name in guides if zlib.crc32(name.encode()) % 4 == (part == "tune")]


def tuning_names() -> list[tuple[str, str]]:
    """Names that the scores are not trained on, each with its class: famous, plain, from shops."""
    lines = (line.partition(": ") for path in _TUNING for line in read_lines(path))
    listed = [(guide, name) for guide, _, names in lines for name in names.split("; ")]
    return listed + [(guide, name) for guide, name in samples()[0] if side(name) == "tune"]


def samples() -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The model-written names and drafts, each with its class."""
    names: list[tuple[str, str]] = []
    drafts: list[tuple[str, str]] = []
    for path in sorted(SAMPLES.glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            guide, text = line.split("\t")
            is_draft = len(text.split()) > _LONGEST_NAME or text.endswith((".", "!", "?"))
            (drafts if is_draft else names).append((guide, text))
    return names, drafts


def gather(
    reviews: Mapping[str, Sequence[Review]], withheld: Collection[str]
) -> dict[str, Material]:
    """Each class's material. That of a `withheld` guide has no real reviews."""
    found: dict[str, Material] = {}

    def of(name: str) -> Material:
        return found.setdefault(name, Material(*([] for _ in Material._fields)))

    for file in shipped_files():
        lines = (WRITTEN / f"{file.name}.txt").read_text(encoding="utf-8").splitlines()
        written = [line.partition("|")[2] for line in lines]
        written += [text for entry in file.topics.values() for text in entry.examples]
        material = of("none" if file.name == "anything" else file.name)
        material.sentences.extend(filter(None, map(words_in, written)))
        if file.name != "anything":
            material.kinds.extend(map(words_in, (file.name, *file.names, *file.kind)))
            material.signs.extend(map(words_in, (*file.signs, *file.aliases, *file.topics)))
            material.known.extend(map(words_in, file.brands))
    for name, guides in known_names().items():
        for guide in guides:
            of(guide).known.append(name.split())
    for guide, _, terms in (line.partition(": ") for line in read_lines(_VOCABULARY)):
        of(guide).vocabulary.extend(map(words_in, terms.split()))
    names, drafts = samples()
    for guide, text in names:
        if side(text) != "tune":
            of(guide).names.append(words_in(text))
    for guide, text in drafts:
        of(guide).drafts.append(words_in(text))
    for guide, some in reviews.items():
        if guide not in withheld:
            kept = [review for review in some if side(review.product) == "train"][:_REVIEWS]
            of(guide).reviews.extend(words_in(review.text[:READ]) for review in kept)
            of(guide).products.extend(review.product for review in kept)
    return dict(sorted(found.items()))
