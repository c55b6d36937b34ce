"""`bare-mention`: a topic that is named with nothing said of it."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "bare-mention"


def check(case: Case) -> Iterator[Finding]:
    """Each such topic once, unless it is covered elsewhere or its sentence is being typed."""
    bare = case.coverage.bare
    unfinished = [each for each in bare if case.is_being_typed(each.spans[0])]
    for each in bare:
        if unfinished != [each]:
            message = (
                f"This mentions {each.topic.name} but says nothing of it. {each.topic.prompt()}"
            )
            yield Finding(NAME, "hint", message, each.spans[0], each.topic)
