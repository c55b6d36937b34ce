"""Turns any word that a user asks for into a topic."""

from collections.abc import Sequence

from twocents.guides.catalog import Catalog
from twocents.topics.topic import Topic


def asked_topic(word: str, known: Sequence[Topic], catalog: Catalog, *, every_guide: bool) -> Topic:
    """The topic that a `must-cover` or `--topic` word means.

    If the word means one of the `known` topics, the result keeps that topic's name, and may add
    patterns. Otherwise it is named `word`. `every_guide` is set when no category is certain.
    """
    for topic in known:
        if word.lower() == topic.name or word.lower() in topic.terms:
            return topic
    return Topic(word, terms=(word,))
