"""Precision and recall of coverage, with `must-cover` alone: no product and no category."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twocents.drafts.draft import parse_draft
from twocents.evaluation.coverage_data import Labelled
from twocents.settings.model import Settings
from twocents.text.language import STOPWORDS
from twocents.text.words import lemmas
from twocents.workspace import Workspace


class Verdict(NamedTuple):
    """One topic in one text."""

    topic: str
    text: str
    labelled: bool
    # The words that covered the topic; none if it was not covered.
    words: tuple[str, ...]
    # Whether the text holds the topic's own words, which is the baseline.
    named: bool


@dataclass(frozen=True, slots=True)
class Score:
    """A ratio is None where there was nothing to count."""

    labelled: int
    precision: float | None
    recall: float | None
    baseline_precision: float | None
    baseline_recall: float | None


def verdicts(
    texts: Iterable[Labelled], topics: Sequence[str], workspace: Workspace
) -> Iterator[Verdict]:
    """Checks each text as a draft that must cover every topic."""
    settings = Settings(must_cover=tuple(topics))
    own_words = {topic: set(lemmas(topic)) - STOPWORDS for topic in topics}
    for item in texts:
        coverage = workspace.assess(parse_draft(item.text, None, settings), settings).coverage
        spans = {touched.topic.name: touched.spans for touched in coverage.covered}
        present = set(lemmas(item.text))
        for topic in topics:
            words = tuple(item.text[start:end] for start, end in spans.get(topic, ()))
            named = own_words[topic] <= present
            yield Verdict(topic, item.text, topic in item.topics, words, named)


def score(judged: Sequence[Verdict]) -> Score:
    """Micro-averages over every pair of a text and a topic."""
    labelled = [verdict for verdict in judged if verdict.labelled]
    return Score(
        labelled=len(labelled),
        precision=_fraction([verdict.labelled for verdict in judged if verdict.words]),
        recall=_fraction([bool(verdict.words) for verdict in labelled]),
        baseline_precision=_fraction([verdict.labelled for verdict in judged if verdict.named]),
        baseline_recall=_fraction([verdict.named for verdict in labelled]),
    )


def _fraction(outcomes: list[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None
