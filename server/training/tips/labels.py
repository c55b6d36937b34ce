"""The model-labelled sentences in `labelled/`, as training examples.

Real sentences are named by their digests, because the reviews may not be passed on. Files that
are called `written` hold sentences that a language model wrote. It also made every label:
`labelled/README.md` says what it was asked. Where it was asked twice, the answers are averaged.
"""

import csv
import html
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain
from pathlib import Path

import numpy as np

from training.reviews import categories, rows
from training.tips.examples import from_label
from training.tips.network import Example
from training.tips.unlabelled import digest
from twocents.labels.table import Labelled
from twocents.mining.claims.disputes import DISPUTES
from twocents.mining.claims.model import BAD, GOOD
from twocents.mining.tips import heads
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.wording import without_marks
from twocents.text.sentences import sentences

log = logging.getLogger(__name__)
HERE = Path(__file__).with_name("labelled")

_TO_A_BUYER = {heads.BUYER: 1.0, heads.PROMOTION: 0.0}
_SHOWN = {heads.ADVICE: 1.0, heads.STANDALONE: 1.0, heads.GENERAL: 0.0} | _TO_A_BUYER
# What each grade says of each answer. It says nothing of those that are left out.
_GRADES = {
    "t": _SHOWN,
    "g": _SHOWN | {heads.GENERAL: 1.0},
    "w": _SHOWN | {heads.ADVICE: 0.9},
    "f": {heads.ADVICE: 0.9, heads.STANDALONE: 0.0} | _TO_A_BUYER,
    "m": {heads.ADVICE: 0.2} | _TO_A_BUYER,
    "b": {heads.ADVICE: 0.0, heads.BUYER: 0.0},
    "p": {heads.ADVICE: 0.0, heads.PROMOTION: 1.0},
    "n": {heads.ADVICE: 0.0},
}
_WEIGHTS = {
    heads.ADVICE: 1.5,
    heads.STANDALONE: 1.5,
    heads.BUYER: 0.5,
    heads.PROMOTION: 0.5,
    heads.GENERAL: 0.7,
}
_DISPUTE = {dispute.code: row for row, dispute in enumerate(DISPUTES)}
_IMPLIED = {
    "tts+": ("small+", "large+"),
    "small-": ("tts-", "large+"),
    "large-": ("tts-", "small+"),
    "length+": ("long+", "short+"),
    "long-": ("length-", "short+"),
    "short-": ("length-", "long+"),
}

Row = dict[str, str]


def find_sentences(folders: Sequence[Path], known: Iterable[str], saved: Path) -> dict[str, str]:
    """The text of each digest that has a label. The search is slow, so it is kept in `saved`."""
    wanted = {row["digest"] for name in ("tips", "claims") for row in _table(name)}
    if not saved.exists():
        texts = _matching(chain(known, _sentences(folders)), wanted)
        saved.write_text("\n".join(texts), encoding="utf-8")
    found = {digest(text): text for text in saved.read_text(encoding="utf-8").split("\n")}
    log.info("found %d of %d model-labelled sentences", len(found), len(wanted))
    return found


def graded(texts: Mapping[str, str]) -> list[Example]:
    """The sentences that were graded as tips."""
    return [_graded(sentence, row) for sentence, row in _labelled("tips", texts)]


def claiming(texts: Mapping[str, str]) -> list[Example]:
    """The sentences whose claims were marked."""
    return [_claiming(sentence, row) for sentence, row in _labelled("claims", texts)]


def _graded(sentence: str, row: Row) -> Example:
    example = from_label(Labelled(sentence, False, row["type"] or None, row["timing"] or None))
    said = [_GRADES[grade] for grade in row["grades"]]
    for answer, weight in _WEIGHTS.items():
        if values := [each[answer] for each in said if answer in each]:
            example.wanted[answer], example.weights[answer] = np.mean(values), weight
    # The paper's labels do not reach other categories, where what is no advice is seldom a tip.
    example.weights[heads.TIP] = 0.1 * (example.wanted[heads.ADVICE] == 0)
    return example


def _claiming(sentence: str, row: Row) -> Example:
    claims = np.zeros((2, len(DISPUTES)), np.float16)
    answers = row["claims"].split("|")
    for marks in map(str.split, answers):
        for mark in set(marks).union(*(_IMPLIED.get(each, ()) for each in marks)):
            claims[GOOD if mark[-1] == "+" else BAD, _DISPUTE[mark[:-1]]] += 1 / len(answers)
    wanted, weights = np.zeros((2, heads.WIDTH), np.float32)
    return Example(sentence, wanted, weights, claims)


def _labelled(name: str, texts: Mapping[str, str]) -> Iterator[tuple[str, Row]]:
    yield from ((texts[row["digest"]], row) for row in _table(name) if row["digest"] in texts)
    yield from ((normalise(row["sentence"]), row) for row in _table(f"{name}-written"))


def _table(name: str) -> list[Row]:
    with (HERE / f"{name}.tsv").open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def _sentences(folders: Sequence[Path]) -> Iterator[str]:
    for folder in folders:
        for category in categories(folder):
            for review in rows(folder, category):
                yield from map(without_marks, sentences(html.unescape(review["text"])))


def _matching(texts: Iterable[str], wanted: Set[str]) -> list[str]:
    found: dict[str, str] = {}
    for text in texts:
        if (name := digest(text)) in wanted:
            found.setdefault(name, normalise(text))
    return [found[name] for name in sorted(found)]
