"""Builds a guide's topics from its files, its parent and the shared topics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from twocents.errors import TwocentsError
from twocents.guides.files import Entry, GuideFile
from twocents.guides.topic import Topic
from twocents.paths import PACKAGE


def topics_of(
    files: Sequence[GuideFile], inherited: Sequence[Topic], shared: Mapping[str, Topic]
) -> tuple[Topic, ...]:
    """The topics of one guide, best first. Each later file adds to those before it."""
    # A parent's shares were counted in reviews of other things.
    topics = {topic.name: replace(topic, share=None) for topic in inherited}
    for file in files:
        topics = _layered(file, topics, shared)
    return tuple(
        replace(topic, related=tuple(name for name in topic.related if name in topics))
        for topic in topics.values()
    )


def extended(topic: Topic, entry: Entry | Topic) -> Topic:
    """The topic with the entry's patterns added, and the entry's wording where it has any."""
    return replace(
        topic,
        terms=_joined(topic.terms, entry.terms),
        cues=_joined(topic.cues, entry.cues),
        hints=_joined(topic.hints, entry.hints),
        unless=_joined(topic.unless, entry.unless),
        examples=_joined(topic.examples, entry.examples),
        own=_joined(topic.own, entry.own if isinstance(entry, Topic) else ()),
        related=_joined(topic.related, entry.related),
        question=entry.question or topic.question,
        pointer=entry.pointer or topic.pointer,
    )


def blank(name: str, entry: Entry) -> Topic:
    """A topic that only its name covers, in any form unless the entry binds it ("=looks")."""
    return Topic(name, () if f"={name}" in entry.terms else (name,))


def _layered(
    file: GuideFile, before: dict[str, Topic], shared: Mapping[str, Topic]
) -> dict[str, Topic]:
    known = {**shared, **before}
    topics = {}
    for name in dict.fromkeys((*file.order, *file.topics)):
        entry = file.topics.get(name)
        if entry is None:
            topics[name] = _named(name, known, file, "order")
        elif entry.like:
            base = _named(entry.like.lower(), known, file, "like")
            terms = _joined(blank(name, entry).terms, base.terms)
            renamed = replace(base, name=name, terms=terms, share=None)
            topics[name] = extended(renamed, entry)
        else:
            base = known[name] if entry.like is None and name in known else blank(name, entry)
            topics[name] = extended(base, entry)
        if entry and not file.path.is_relative_to(PACKAGE):
            topics[name] = _as_written(topics[name], entry, new=name not in known)
    # Adding to a topic does not move it.
    leading = [name for name in topics if name in file.order or name not in before]
    topics = {name: topics.get(name) or before[name] for name in (*leading, *before)}
    for name in dict.fromkeys(file.drop):
        del topics[_named(name, topics, file, "drop").name]
    for name, share in file.shares.items():
        topics[name] = replace(_named(name, topics, file, "shares"), share=share)
    # Shares are written best first. A file without them is in its author's order.
    return {name: topics[name] for name in (*file.shares, *topics)}


def _as_written(topic: Topic, entry: Entry, *, new: bool) -> Topic:
    """Makes a user's patterns decide. So does the name of a new topic that has no examples."""
    name = blank(topic.name, entry).terms if new and not entry.examples else ()
    written = (*name, *entry.terms, *entry.cues, *entry.hints, *entry.examples)
    return replace(topic, own=_joined(topic.own, written))


def _named(name: str, topics: Mapping[str, Topic], file: GuideFile, key: str) -> Topic:
    if name not in topics:
        raise TwocentsError(f"{file.path}: {key} names {name!r}, which is not a known topic")
    return topics[name]


def _joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second)) if second else first
