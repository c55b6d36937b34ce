"""`personal-details`: what a writer may not want to publish."""

import re
from collections.abc import Iterator
from functools import lru_cache

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.text.markup import blanked
from twocents.text.span import Span

NAME = "personal-details"

_LABELS = {
    "e-mail": "an e-mail address",
    "phone": "a phone number",
    "number": "an order or booking number",
    "code": "an access code",
    "street": "a street address",
}
_PARAGRAPH = re.compile(r"\S.*+(?:\n[ \t]*+\S.*+)*+")
# Most drafts hold none of these, and need not pay for loading the detector.
_SIGN = re.compile(r"@|\d(?:\d{3}|\d?\d?[ ).-]{1,2}\d\d|\w?,? [A-Z])|#\d|[Cc]ode|\bdot\b")


def check(case: Case) -> Iterator[Finding]:
    """Each detail that would be posted: in a quotation too, but not in a comment."""
    draft = case.draft
    unposted = filter(None, (draft.front_matter, *draft.comments))
    for paragraph in _PARAGRAPH.finditer(blanked(draft.text, unposted)):
        for kind, (start, end) in _details(paragraph[0]):
            message = f"This looks like {_LABELS[kind]}. If it is private, take it out."
            span = Span(paragraph.start() + start, paragraph.start() + end)
            yield Finding(NAME, "info", message, span)


# A keystroke changes one paragraph.
@lru_cache(256)
def _details(paragraph: str) -> list[tuple[str, Span]]:
    if not _SIGN.search(paragraph):
        return []
    from twocents.text.contacts import find_contacts
    from twocents.text.streets import street_addresses

    text = paragraph.replace("\r", " ").replace("\n", " ")
    contacts = find_contacts(text, ("e-mail", "phone", "number", "code"))
    return [*contacts, *(("street", span) for span in street_addresses(text))]
