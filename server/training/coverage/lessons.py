"""Turns examples into lessons: some sentences, some topics, and the answer for each pair."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from training.coverage.labels import Example, written
from training.coverage.variations import varied
from twocents.coverage.matcher import Matcher
from twocents.coverage.meaning import Meaning
from twocents.coverage.static import Matrix
from twocents.guides.catalog import Catalog, requested_topics
from twocents.guides.topic import Topic
from twocents.text.lexicon import entry
from twocents.text.words import lemmas, lemmas_of, tokens

# Stands for a guide, in the labels of topics that only `must-cover` asks for.
REQUESTED = "requested"
_SENTENCES = 56
_OWN_WORDS = 4
# How often a topic is given as a `must-cover` word or a mined topic would be.
_NO_KIND, _NO_QUESTION, _RENAMED = 0.15, 0.15, 0.05
# How often a topic that many guides share takes another's kind, which real labels then also teach.
_OTHER_KIND = 0.3
# A topic that is named with nothing said of it is rare, and hard, so it counts this many times.
_ONLY_NAMED = 3.0
_CATALOG = Catalog()


class Lesson(NamedTuple):
    """`answers` is by sentence and topic: from 0 to 1, or -1 where it is not known."""

    sentences: list[str]
    meanings: list[Meaning]
    answers: Matrix
    # How much each pair counts, where they do not count alike.
    weights: Matrix | None = None


@cache
def topics_of(guide: str) -> tuple[Topic, ...]:
    """The topics that a guide's examples are labelled with."""
    return (
        tuple(requested_topics().values()) if guide == REQUESTED else _CATALOG.guide(guide).topics
    )


def meaning_of(topic: Topic, guide: str) -> Meaning:
    """As the shipped models are given it."""
    return Meaning.of(topic, "general" if guide == REQUESTED else guide)


def by_guide(examples: Iterable[Example]) -> dict[str, list[Example]]:
    """The examples of each guide."""
    grouped: dict[str, list[Example]] = {}
    for example in examples:
        grouped.setdefault(example.guide, []).append(example)
    return grouped


def lessons(examples: Sequence[Example], rng: random.Random) -> list[Lesson]:
    """One epoch, in a random order."""
    made = []
    for guide, own in by_guide(examples).items():
        epoch = varied(own, topics_of(guide), rng)
        parts = max(1, round(len(epoch) / _SENTENCES))
        made += [_lesson(epoch[part::parts], rng) for part in range(parts)]
    rng.shuffle(made)
    return made


def _lesson(examples: Sequence[Example], rng: random.Random) -> Lesson:
    guide = examples[0].guide
    columns = {
        _reworded(meaning_of(topic, guide), topic, rng): [e.answer(topic.name) for e in examples]
        for topic in topics_of(guide)
    }
    words = [set(lemmas(each.sentence)) for each in examples]
    own = sorted({word for each in examples for word in _own_words(each)})
    for word in rng.sample(own, min(_OWN_WORDS, len(own))):
        meaning = _reworded(meaning_of(Topic(word), guide), Topic(word), rng)
        pairs = zip(examples, words, strict=True)
        columns.setdefault(meaning, [_answer(word, *pair, examples) for pair in pairs])
    answers = np.array(list(columns.values()), np.float32).T
    weights = np.ones_like(answers)
    named = [[f"~{topic.name}" in each.labels for topic in topics_of(guide)] for each in examples]
    weights[np.nonzero(np.array(named))] = _ONLY_NAMED
    return Lesson([each.sentence for each in examples], list(columns), answers, weights)


def _reworded(meaning: Meaning, topic: Topic, rng: random.Random) -> Meaning:
    names = topic.other_names()
    if topic.question and rng.random() < _OTHER_KIND:
        meaning = meaning._replace(kind=rng.choice(_kinds().get(topic.name + topic.question, [""])))
    return meaning._replace(
        name=rng.choice(names) if names and rng.random() < _RENAMED else meaning.name,
        kind="" if rng.random() < _NO_KIND else meaning.kind,
        question="" if rng.random() < _NO_QUESTION else meaning.question,
    )


@cache
def _kinds() -> dict[str, list[str]]:
    """The kinds of thing that have a topic, by its name and question."""
    kinds: dict[str, list[str]] = {}
    for guide in by_guide(written()):
        for topic in topics_of(guide):
            kinds.setdefault(topic.name + topic.question, []).append(meaning_of(topic, guide).kind)
    return kinds


@cache
def _own_words(example: Example) -> dict[str, str]:
    """What a sentence covers that could be asked for by name, and the topic that holds each."""
    return {label[1:]: "" for label in example.labels if label[0] == "+" and label[1:]} | dict(
        _parts(example)
    )


def _parts(example: Example) -> Iterator[tuple[str, str]]:
    """The nouns by which patterns find a covered topic: "shower", for a hotel's bathroom."""
    spelt, topics = tokens(example.sentence), topics_of(example.guide)
    words = lemmas_of(spelt)
    for hit in _matcher(example.guide).find(spelt, words):
        word, topic = words[hit.start], topics[hit.topic].name
        alone = hit.end - hit.start == 1 and word.isalpha() and word not in lemmas(topic)
        if alone and entry(word).part == "noun" and topic in example.labels:
            yield word, topic


def _answer(word: str, example: Example, words: set[str], lesson: Sequence[Example]) -> int:
    """Labels do not tell whether another sentence on the same topic covers this part of it."""
    if word in _own_words(example):
        return 1
    wholes = {_own_words(each).get(word) for each in lesson}
    related = not wholes.isdisjoint(example.labels) or words.issuperset(lemmas(word)[-1:])
    says = any(label[0] not in "-~" for label in example.labels)
    return -1 if related and says else 0


@cache
def _matcher(guide: str) -> Matcher:
    return Matcher(topics_of(guide))
