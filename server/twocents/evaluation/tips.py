"""The tips paper's experiments, run with the shipped model on labelled sentences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from twocents.errors import TwocentsError
from twocents.evaluation.tips_measures import (
    PRECISIONS,
    Agreement,
    agreement,
    distinctive,
    recall_at_precisions,
)
from twocents.evaluation.tips_places import Bin, characteristics
from twocents.labels.table import Labelled
from twocents.mining.tips.classifier import classify
from twocents.mining.tips.filter import broken_rule
from twocents.mining.tips.heads import Refit
from twocents.mining.tips.tip import TIMINGS
from twocents.progress import Progress

_NGRAMS = 15


@dataclass(frozen=True, slots=True)
class Count:
    """A number of sentences, and the tips among them."""

    sentences: int
    tips: int


@dataclass(frozen=True, slots=True)
class Recall:
    """The mean recall at one precision, and its standard deviation over the draws."""

    precision: float
    recall: float
    deviation: float


@dataclass(frozen=True, slots=True)
class TypeRow:
    """Tables 3 and 4: a type's share of the tips, and when its tips help."""

    type: str
    share: float
    timing: dict[str, float]


@dataclass(frozen=True, slots=True)
class Results:
    """All that `twocents evaluate tips` reports."""

    read: Count
    set_aside: dict[str, Count]
    scored: Count
    recall: list[Recall]
    ngrams: dict[str, list[str]]
    types: list[TypeRow]
    characteristics: dict[str, list[Bin]]
    type_agreement: Agreement | None
    timing_agreement: Agreement | None


def evaluate(
    rows: Sequence[Labelled],
    *,
    rules: bool,
    draws: int,
    seed: int,
    progress: Progress | None,
    refit: Refit = (),
) -> Results:
    """Recall is over the sentences that pass the rules. The rest is over all sentences."""
    broken = [broken_rule(row.sentence) if rules else None for row in rows]
    scored = [row for row, rule in zip(rows, broken, strict=True) if not rule]
    if len({row.tip for row in scored}) < 2:
        among = " among the sentences that pass the rules (see --no-rules)" if rules else ""
        raise TwocentsError(f"recall needs both a tip and a sentence that is none{among}")
    tips = [row for row in rows if row.tip]
    sentences = list({row.sentence: None for row in scored + tips})
    verdicts = dict(zip(sentences, classify(sentences, progress, refit), strict=True))
    recalls = recall_at_precisions(
        [verdicts[row.sentence].tip for row in scored], [row.tip for row in scored], draws, seed
    )
    return Results(
        read=_count(rows),
        set_aside={
            name: _count([row for row, rule in zip(rows, broken, strict=True) if rule == name])
            for name in sorted(set(filter(None, broken)))
        },
        scored=_count(scored),
        recall=[
            Recall(precision, float(column.mean()), float(column.std()))
            for precision, column in zip(PRECISIONS, recalls.T, strict=True)
        ],
        ngrams=_distinctive_ngrams(rows),
        types=_type_rows([row for row in tips if row.type]),
        characteristics=characteristics(rows),
        type_agreement=agreement([(r.type, verdicts[r.sentence].type) for r in tips if r.type]),
        timing_agreement=agreement(
            [(r.timing, verdicts[r.sentence].timing) for r in tips if r.timing]
        ),
    )


def _count(rows: Sequence[Labelled]) -> Count:
    return Count(len(rows), sum(row.tip for row in rows))


def _distinctive_ngrams(rows: Sequence[Labelled]) -> dict[str, list[str]]:
    tips = [row.sentence for row in rows if row.tip]
    others = [row.sentence for row in rows if not row.tip]
    return {
        f"{side} {name}": distinctive(these, those, size, _NGRAMS)
        for size, name in ((1, "unigrams"), (2, "bigrams"))
        for side, these, those in (("tip", tips, others), ("other", others, tips))
    }


def _type_rows(tips: Sequence[Labelled]) -> list[TypeRow]:
    rows = []
    for name, count in Counter(tip.type or "" for tip in tips).most_common():
        timings = Counter(tip.timing for tip in tips if tip.type == name and tip.timing)
        shares = {timing: timings[timing] / timings.total() for timing in TIMINGS if timings}
        rows.append(TypeRow(name, count / len(tips), shares))
    return rows
