"""`bad-front-matter`: front matter that cannot be read."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "bad-front-matter"


def check(case: Case) -> Iterator[Finding]:
    """Each problem that was met while the draft was read."""
    for message, span in case.draft.problems:
        yield Finding(NAME, "error", message, span)
