"""Makes each epoch's sentences a little different: joined, terse, mistyped, or set in a frame."""

import random
import re
import string
from collections.abc import Callable, Iterator, Sequence

from training.coverage.labels import HERE, Example
from twocents.guides.topic import Topic
from twocents.paths import read_lines
from twocents.text import lexicon

_JOINED, _JOINED_AGAIN, _TERSE, _MISTYPED, _FRAMED = 0.4, 0.4, 0.12, 0.18, 0.07
# The most characters in a sentence that is joined to another, and in a run-on that goes on.
_SHORT, _RUN_ON = 90, 120
_LITTLE_WORDS = re.compile(r"\b(?:the|a|an|is|are|was|were) ", re.IGNORECASE)
_VOWELS = "aeiou"
_JOINS = (", and ", ", but ", ", ", " and ", "; ", " ", ", though ", " - ")
_LATIN = "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor ut labore"
_WORDS = [word for word in lexicon.rows() if word.isalpha()]
_FRAMES = [line.split(" ", 1) for line in read_lines(HERE / "templates.txt")]


def varied(
    examples: Sequence[Example], topics: Sequence[Topic], rng: random.Random
) -> list[Example]:
    """One guide's examples for one epoch, shuffled."""
    framed = [_framed(examples, topics, rng) for _ in range(round(_FRAMED * len(examples)))]
    made = [*_some_joined(rng.sample(list(examples), len(examples)), rng), *framed]
    rng.shuffle(made)
    return [_careless(each, rng) for each in made]


def _some_joined(examples: list[Example], rng: random.Random) -> Iterator[Example]:
    """People cover several topics in a sentence more often than the written examples do."""
    first = None
    for each in examples:
        if len(each.sentence) > _SHORT or rng.random() > _JOINED:
            yield each
        elif first is None:
            first = each
        else:
            sentence = first.sentence.rstrip(".!") + rng.choice(_JOINS) + each.sentence
            first = Example(each.guide, sentence, first.labels | each.labels)
            if len(sentence) > _RUN_ON or rng.random() > _JOINED_AGAIN:
                yield first
                first = None
    if first:
        yield first


def _careless(example: Example, rng: random.Random) -> Example:
    text = example.sentence
    if rng.random() < _TERSE:
        text = _LITTLE_WORDS.sub("", text).rstrip(".") or text
    while rng.random() < _MISTYPED:
        text = _mistyped(text, rng)
    return example._replace(sentence=text)


def _mistyped(text: str, rng: random.Random) -> str:
    words = [word.span() for word in re.finditer(r"[a-z]{5,}", text)]
    if not words:
        return text
    start, end = rng.choice(words)
    at = rng.randrange(start + 1, end - 1)
    this, following = text[at], text[at + 1]
    slips = [following, following + this, this + this + following]
    if this in _VOWELS:
        slips += [following, rng.choice(_VOWELS) + following]
    return text[:at] + rng.choice(slips) + text[at + 2 :]


def _framed(examples: Sequence[Example], topics: Sequence[Topic], rng: random.Random) -> Example:
    mark, frame = rng.choice(_FRAMES)
    topic, guide = rng.choice(topics), examples[0].guide
    covering = [each for each in examples if topic.name in each.labels] if mark == "+" else []
    inner = rng.choice(covering or [Example(guide, "Very good.", frozenset())])
    junk = rng.randrange(5)
    fillers: dict[str, Callable[[], str]] = {
        "{name}": lambda: rng.choice([topic.name, topic.name, *topic.other_names()[:1]]),
        "{question}": topic.prompt,
        "{sentence}": lambda: inner.sentence,
        "{other}": lambda: rng.choice(topics).name,
        "{junk}": lambda: _junk(junk, examples, rng),
    }
    sentence = re.sub(r"\{\w+\}", lambda slot: fillers[slot[0]](), frame)
    labels = {topic.name, *(inner.labels if "{sentence}" in frame else ())}
    return Example(guide, sentence, frozenset(labels if mark == "+" else [f"~{topic.name}"]))


def _junk(kind: int, examples: Sequence[Example], rng: random.Random) -> str:
    count = rng.randint(2, 4)
    if kind == 0:
        return " ".join(rng.sample(_LATIN.split(), count))
    if kind == 1:
        words = (rng.choices(string.ascii_lowercase, k=rng.randint(3, 6)) for _ in range(count))
        return " ".join(map("".join, words))
    if kind == 2:
        return " ".join(rng.choice(rng.choice(examples).sentence.split()) for _ in range(count + 1))
    return " ".join(rng.choice(_WORDS[: rng.choice([40, 3000, None])]) for _ in range(count + 2))
