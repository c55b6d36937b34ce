"""`bare-mention`: a topic that is named with nothing said of it."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.drafts.draft import Draft
from twocents.text.span import Span

NAME = "bare-mention"


def check(case: Case) -> Iterator[Finding]:
    """Each such topic once, unless it is covered elsewhere or its sentence is being typed."""
    bare = case.coverage.bare
    unfinished = [each for each in bare if _is_being_typed(each.spans[0], case.draft)]
    for each in bare:
        if unfinished != [each]:
            message = (
                f"This mentions {each.topic.name} but says nothing of it. {each.topic.prompt()}"
            )
            yield Finding(NAME, "hint", message, each.spans[0], each.topic)


def _is_being_typed(mention: Span, draft: Draft) -> bool:
    """Whether it is in a sentence with more to it, which the text stops in the middle of."""
    start, end = draft.sentences[-1]
    open_ended = not draft.text[end:].strip(" ") and draft.text[end - 1] not in ".!?\r\n"
    return open_ended and start <= mention.start and mention != (start, end)
