"""Sentences and the topics that they cover, all model-written or model-labelled.

Each folder beside this file has a file for each guide, with lines of `labels | sentence`. A real
sentence may not be passed on, so it is given by its digest. `written/` and `labelled/` are trained
on. `tuning/` sets the thresholds and `test/` is only scored: they hold whole reviews, parted by
blank lines, of kinds that `labelled/` leaves out. Labels are parted by commas:

    battery    covers this topic               -        covers nothing
    ?battery   borderline, and left out        +hinge   covers something that the guide lacks
    ~battery   names it but says nothing       x        not a review of this kind, and left out
"""

import csv
import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from training.reviews import cleaned
from twocents.evaluation.coverage_data import read_labelled
from twocents.text.sentences import sentences

HERE = Path(__file__).parent


class Example(NamedTuple):
    """A sentence of a review under some guide."""

    guide: str
    sentence: str
    labels: frozenset[str]

    def answer(self, topic: str) -> int:
        """1 if it covers a topic, 0 if not and -1 if that is not known."""
        if topic in self.labels:
            return 1
        return -1 if f"?{topic}" in self.labels or "x" in self.labels else 0


class Labelled(NamedTuple):
    """A whole text, and which topics it does and may cover."""

    guide: str
    text: str
    topics: frozenset[str]
    unsure: frozenset[str] = frozenset()


def digest(sentence: str) -> str:
    """What a real sentence is known by."""
    return hashlib.sha1(sentence.encode(errors="replace"), usedforsecurity=False).hexdigest()[:12]


def written() -> list[Example]:
    """The model-written sentences."""
    return [example for group in _groups("written") for example in group]


def real(folder: str, by_digest: Mapping[str, str]) -> list[list[Example]]:
    """A folder's groups of real sentences, as far as the reviews at hand hold them."""
    found = (
        [
            each._replace(sentence=by_digest[each.sentence])
            for each in group
            if each.sentence in by_digest
        ]
        for group in _groups(folder)
    )
    return [group for group in found if group]


def whole(review: Sequence[Example]) -> Labelled:
    """A review as one text, without its sentences that were left out."""
    kept = [each for each in review if "x" not in each.labels]
    labels = frozenset(label for each in kept for label in each.labels)
    unsure = frozenset(label[1:] for label in labels if label[0] == "?") - labels
    return Labelled(review[0].guide, "\n\n".join(each.sentence for each in kept), labels, unsure)


def drafts(folder: str) -> list[Labelled]:
    """The model-written drafts, which cover about half of their topics without naming them."""
    return [
        Labelled(row["category"], row["text"], frozenset(row["topics"]), frozenset(row["unsure"]))
        for row in map(json.loads, _lines(HERE / folder / "drafts.jsonl"))
    ]


def empty_mentions(folder: str) -> list[tuple[str, str, str]]:
    """A guide, a topic, and a model-written sentence that names it and says nothing of it."""
    rows = map(json.loads, _lines(HERE / folder / "nothing.jsonl"))
    return [(row["category"], row["topic"], row["text"]) for row in rows]


def sentences_by_digest(data: Path, more: Sequence[Path]) -> dict[str, str]:
    """Each labelled sentence that these reviews hold."""
    folders = ("labelled", "tuning", "test")
    wanted = {each.sentence for folder in folders for group in _groups(folder) for each in group}
    every = (s for text in _texts(data, more) for s in sentences(cleaned(text)))
    return {name: sentence for sentence in every if (name := digest(sentence)) in wanted}


def _texts(data: Path, more: Sequence[Path]) -> Iterator[str]:
    for path in (path for each in (data, *more) for path in each.glob("reviews/*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from (json.loads(line)["text"] for line in lines)
    for path in data.glob("tips/products-train.tsv.gz"):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from (row["sentence"] for row in csv.DictReader(lines, delimiter="\t"))
    for path in data.glob("aspects/oposum/*.asp"):
        yield from (review.text for review in read_labelled(path) if review.half == "tuning")


def _groups(folder: str) -> Iterator[list[Example]]:
    for path in sorted((HERE / folder).glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            rows = (line.split(" | ", 1) for line in block.splitlines() if line)
            yield [
                Example(path.stem, sentence, frozenset(map(str.strip, labels.split(","))))
                for labels, sentence in rows
            ]


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
