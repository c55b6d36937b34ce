"""`copied-text`: an unquoted passage taken from a past review."""

import os
from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.text.words import lemmas

NAME = "copied-text"
_MOSTLY = 0.8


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
        if _is_product_name(draft.prose[slice(*span)], case):
            continue
        message = "This passage is from a past review. Put it in your own words, or quote it."
        yield Finding(NAME, "warning", message, span)


def _is_product_name(passage: str, case: Case) -> bool:
    """A shop's title for a product can be as long as a passage, and anyone may write it out."""
    name = {word for product in case.profile.subject.products for word in lemmas(product.name)}
    words = lemmas(passage)
    return sum(word in name for word in words) >= _MOSTLY * len(words)
