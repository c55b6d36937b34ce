"""`copied-text`: an unquoted passage taken from a past review."""

import os
from collections.abc import Iterator

from twocents.assessment import Finding
from twocents.rules.case import Case

NAME = "copied-text"


def check(case: Case) -> Iterator[Finding]:
    """Each passage, unless the past review is this very draft."""
    draft = case.draft
    if draft.published and NAME not in case.settings.locked:
        return
    source = os.path.abspath(draft.path) if draft.path else ""  # noqa: PTH100
    for span in case.profile.fingerprints.copied(draft.prose, source):
        message = "This passage is from a past review. Put it in your own words, or quote it."
        yield Finding(NAME, "warning", message, span)
