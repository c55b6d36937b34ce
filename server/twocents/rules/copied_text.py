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
    spans = case.profile.fingerprints.copied(draft.prose)
    if spans and draft.path:
        # The library knows a source by its resolved path. Few drafts get this far.
        spans = case.profile.fingerprints.copied(draft.prose, os.path.realpath(draft.path))
    for span in spans:
        message = "This passage is from a past review. Put it in your own words, or quote it."
        yield Finding(NAME, "warning", message, span)
