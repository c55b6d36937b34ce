"""Which words of a draft cover which topics."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from twocents.coverage.evidence import Evidence, Sentence
from twocents.coverage.meaning import decision
from twocents.coverage.substance import is_only_a_verdict
from twocents.guides.topic import Topic
from twocents.text.span import Span
from twocents.text.words import token_spans

if TYPE_CHECKING:
    from twocents.coverage.reader import Reader

# Text with no full stops is read in stretches of about the length that the encoder knows.
_LONGEST = 400
_STRETCH = re.compile(r"(?s)\S(?:.{,399}\Z|.{150,398}[,;](?=\s)|.{,399}(?=\s)|.{399})")
_UNFINISHED = re.compile(r"(?<=\s)\w+\Z")

# Nothing, as in a list; only a verdict, as in "Battery good."; or more than that.
Said = Literal["nothing", "verdict", "detail"]


class Mention(NamedTuple):
    """Words that touch the topic at this index: those that patterns found, or else a sentence."""

    topic: int
    span: Span
    said: Said


# The mentions in each sentence, by its text, with spans that count from its start.
Readings = Mapping[str, Sequence[Mention]]


class Finder:
    """Finds the mentions of some topics. It loads no model until it is given a sentence."""

    def __init__(self, topics: Sequence[Topic], guide: str) -> None:
        self.topics = topics
        self.guide = guide

    def mentions(self, prose: str, sentences: Sequence[Span]) -> list[Mention]:
        """Every mention in the given sentences of some prose, in order."""
        parts = stretches(prose, sentences)
        return placed(parts, self.settle(text for _, text in parts))

    def settle(self, texts: Iterable[str]) -> Readings:
        """The final answer for each sentence."""
        return settle_together([(self, texts)])[0]

    def glance(self, texts: Iterable[str]) -> Readings:
        """What is sure enough to show before the encoder has answered, from whole words only."""
        sentences = [Sentence.of(_UNFINISHED.sub("", text))._replace(text=text) for text in texts]
        evidence, scores = self.reader.quick(sentences)
        return _readings(sentences, evidence, (scores - decision().sure).tolist())

    @cached_property
    def reader(self) -> "Reader":
        """What scores the sentences."""
        from twocents.coverage.reader import Reader

        return Reader(self.topics, self.guide)


def settle_together(
    asked: Sequence[tuple[Finder, Iterable[str]]], *, every_span: bool = True
) -> list[Readings]:
    """What each finder would settle for its sentences, with all of them in the same batches.

    Without `every_span`, a topic's mentions may stop at the first that gives a detail.
    """
    split = [(finder, list(map(Sentence.of, dict.fromkeys(texts)))) for finder, texts in asked]
    readings: list[Readings] = [{each.text: () for each in own} for _, own in split]
    if places := [place for place, (finder, own) in enumerate(split) if own and finder.topics]:
        from twocents.coverage.settling import Text, settle

        texts = [Text(split[place][0].reader, split[place][1]) for place in places]
        settle(texts, every_span=every_span)
        for place, text in zip(places, texts, strict=True):
            readings[place] = _readings(
                text.sentences, text.features.evidence, text.scores().tolist()
            )
    return readings


def stretches(prose: str, sentences: Sequence[Span]) -> list[tuple[int, str]]:
    """The start and the text of each sentence, or of each part of a very long one."""
    found = []
    for start, end in sentences:
        if end - start <= _LONGEST:
            found.append((start, prose[start:end]))
        else:
            found += [(part.start(), part[0]) for part in _STRETCH.finditer(prose, start, end)]
    return found


def placed(parts: Iterable[tuple[int, str]], readings: Readings) -> list[Mention]:
    """The mentions of each sentence, at its place in the draft."""
    return [
        Mention(topic, Span(start + first, start + last), said)
        for start, text in parts
        for topic, (first, last), said in readings[text]
    ]


def _readings(
    sentences: Sequence[Sentence], evidence: list[Evidence], scores: list[list[float]]
) -> Readings:
    rows = zip(sentences, evidence, scores, strict=True)
    return {row[0].text: sorted(_in_sentence(*row), key=_place) for row in rows}


def _in_sentence(sentence: Sentence, evidence: Evidence, scores: list[float]) -> Iterator[Mention]:
    """A score above 0 covers a topic."""
    spans = token_spans(sentence.text) if evidence.hits or evidence.bare else []
    verdict = bool(evidence.hits) and is_only_a_verdict(sentence.lemmas, evidence.hits)
    for hit in (*evidence.hits, *evidence.bare):
        span = Span(spans[hit.start].start, spans[hit.end - 1].end)
        if hit in evidence.bare:
            yield Mention(hit.topic, span, "nothing")
        elif scores[hit.topic] > 0:
            yield Mention(hit.topic, span, "verdict" if verdict else "detail")
    found = {hit.topic for hit in evidence.hits}
    for topic, score in enumerate(scores):
        if score > 0 and topic not in found:
            yield Mention(topic, Span(0, len(sentence.text)), "detail")


def _place(mention: Mention) -> Span:
    return mention.span
