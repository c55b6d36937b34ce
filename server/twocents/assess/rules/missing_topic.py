"""`missing-topic`: each `must-cover` topic, and the best few others, until they are covered."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.guides.topic import Topic

NAME = "missing-topic"


def required(case: Case) -> Iterator[Finding]:
    """The `must-cover` topics. These are errors, whatever severity the suggestions have."""
    places = {value.text: value.span for value in case.draft.must_cover}
    for topic in case.coverage.missing:
        message = f"This review must cover {topic.name}. {topic.question}".rstrip()
        yield Finding(NAME, "error", message, places.get(topic.name) or case.anchor(), topic)


def check(case: Case) -> Iterator[Finding]:
    """The best open topics that are not required."""
    asked = {topic.name for topic in case.coverage.missing}
    others = [topic for topic in case.coverage.suggestions if topic.name not in asked]
    for topic in others[: case.settings.suggestions]:
        yield Finding(NAME, "info", _invitation(topic), case.anchor(), topic)


def _invitation(topic: Topic) -> str:
    share = f" ({topic.share:.0%} of reviews cover it)" if (topic.share or 0) >= 0.01 else ""
    return f"Not covered yet: {topic.name}{share}. {topic.question}".rstrip()
