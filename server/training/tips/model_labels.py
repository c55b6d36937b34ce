"""Model-labelled sentences from every category of review.

`model_labels.tsv` names each sentence by its digest, because the reviews may not be passed on. A
language model graded them: `tip` is specific advice that a reader can act on and that reads alone,
`fragment` is such advice that needs its context, `maybe` is borderline, and `no` is the rest,
which takes in verdicts on the product and advice to its maker. `model_written.tsv` holds
sentences that it wrote, of kinds that the reviews gave too few of.
"""

import logging
from collections.abc import Iterable

from training.tips.examples import from_label
from training.tips.network import Example
from training.tips.refit import read_table
from training.tips.unlabelled import digest
from twocents.labels.table import Labelled
from twocents.mining.tips import heads
from twocents.mining.tips.filter import normalise

log = logging.getLogger(__name__)
_ADVICE = {"tip": 1.0, "fragment": 0.7, "maybe": 0.35, "no": 0.0}
_STANDALONE = {"tip": True, "fragment": False}
# Digests that start so, an eighth of them, are kept for calibration.
_KEPT = ("0", "1")


def read_model_labels(sentences: Iterable[str]) -> tuple[list[Example], list[Example]]:
    """Examples to train on and examples to calibrate on, for those sentences that have a label."""
    rows = {row["digest"]: row for row in read_table("model_labels.tsv")}
    found = {name: sentence for sentence in sentences if (name := digest(sentence)) in rows}
    log.info("found %d of %d model-labelled sentences", len(found), len(rows))
    train = [_example(normalise(row["sentence"]), row) for row in read_table("model_written.tsv")]
    kept: list[Example] = []
    for name, sentence in sorted(found.items()):
        (kept if name.startswith(_KEPT) else train).append(_example(sentence, rows[name]))
    return train, kept


def _example(sentence: str, row: dict[str, str]) -> Example:
    grade = row["grade"]
    example = from_label(
        Labelled(
            sentence, False, row["type"] or None, row["timing"] or None, _STANDALONE.get(grade)
        )
    )
    example.weights[heads.TIP] = 0
    example.wanted[heads.ADVICE], example.weights[heads.ADVICE] = _ADVICE[grade], 1
    if grade == "fragment":
        example.weights[heads.STANDALONE] = 1
    return example
