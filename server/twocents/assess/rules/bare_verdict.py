"""`bare-verdict`: a topic that is called good or bad, and no more."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "bare-verdict"


def check(case: Case) -> Iterator[Finding]:
    """Each such topic once, with the guide's pointer, unless its sentence is being typed."""
    for topic, spans in case.coverage.verdicts:
        if not case.is_being_typed(spans[0]):
            pointer = topic.pointer or "What made you think so?"
            message = f"This gives only a verdict on {topic.name}. {pointer}"
            yield Finding(NAME, "hint", message, spans[0], topic)
