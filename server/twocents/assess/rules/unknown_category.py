"""`unknown-category`: a category that no guide knows."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "unknown-category"


def check(case: Case) -> Iterator[Finding]:
    """Only a note, since sites use `category` for their own sections too."""
    subject, given = case.profile.subject, case.draft.category
    if subject.unknown_category:
        written = given and given.span.end and not case.settings.category
        message = (
            f"No guide for the category '{subject.unknown_category}', "
            f"so the {subject.guide} guide is used."
        )
        yield Finding(NAME, "info", message, given.span if given and written else case.anchor())
