"""Drafts a guide file from past reviews, for a team to edit."""

import json
from collections.abc import Iterator, Sequence

from twocents.guides.catalog import Catalog, Guide
from twocents.guides.patterns import is_plain
from twocents.guides.topic import Topic
from twocents.mining.topics.mining import ENOUGH, mine_topics
from twocents.mining.topics.past import has_at_least
from twocents.output import printable
from twocents.review import Review

_LEADING = 14
# An inherited topic that fewer reviews cover is dropped.
_LEAST_SHARE = 0.02
_EXAMPLES = 5


def draft_guide(name: str, parent: str, reviews: Sequence[Review], catalog: Catalog) -> str:
    """The TOML of a guide that extends `parent` or, if that is its own name, adds to it."""
    base, spoken = catalog.guide(parent), name.replace("-", " ")
    mined = mine_topics(reviews, spoken, parent, catalog)
    topics = {_inherited_name(topic, base) or topic.name: topic for topic in mined}
    inherited = [topic.name for topic in base.topics]
    leading = list(topics)[:_LEADING]
    rare = [key for key in inherited if key in topics and (topics[key].share or 0) < _LEAST_SHARE]
    rare = rare if has_at_least(reviews, ENOUGH) and len(rare) < len(topics) else []

    head = (
        {"name": name, "extends": parent, "names": spoken, "kind": spoken} if parent != name else {}
    )
    head |= {"order": ", ".join(key for key in leading if key not in rare), "drop": ", ".join(rare)}
    lines = [
        f"# Drafted from {len(reviews):,} reviews, which the examples may quote.",
        "# Reword the questions, and delete what does not belong.",
        *_entries(head),
        *(line for key in leading if key not in inherited for line in _table(topics[key])),
    ]
    return "\n".join(lines) + "\n"


def _inherited_name(topic: Topic, base: Guide) -> str | None:
    """A mined topic's name in the guide. Mining may have given it the reviewers' word instead."""
    same = (t.name for t in base.topics if t.prompt() == topic.prompt() or t.name == topic.name)
    return next(same, None)


def _table(topic: Topic) -> Iterator[str]:
    yield f"\n[topics.{_quoted(topic.name)}]"
    if topic.share is not None:
        yield f"# {topic.share:.0%} of the reviews cover it."
    terms = ", ".join(filter(is_plain, topic.other_names()))
    yield from _entries({"terms": terms, "question": topic.prompt(), "pointer": topic.pointer})
    examples = dict.fromkeys((*(fragment.text for fragment in topic.fragments), *topic.examples))
    if examples:
        yield from ("examples = [", *(f"  {_quoted(e)}," for e in list(examples)[:_EXAMPLES]), "]")


def _entries(values: dict[str, str]) -> Iterator[str]:
    return (f"{key} = {_quoted(value)}" for key, value in values.items() if value)


def _quoted(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)
