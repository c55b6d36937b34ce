"""Which private details are taken out of reviews, on the way in and on the way out."""

from twocents.review import Review
from twocents.text.contacts import KINDS, Kind, find_contacts, masked

_NEVER_STORED: tuple[Kind, ...] = ("e-mail", "phone", "name")
_NEVER_SHARED = tuple(kind for kind in KINDS if kind != "link")


def without_contacts(text: str) -> str:
    """The text as it is stored: with marks for e-mail addresses, phone numbers and signatures."""
    found = find_contacts(text, _NEVER_STORED)
    return masked(text, found) if found else text


def redact(review: Review) -> Review:
    """The review as it is shared: also without order numbers, door codes, handles or sign-offs."""
    return review._replace(text=redacted(review.text), title=redacted(review.title))


def redacted(text: str) -> str:
    """A text as it is shared."""
    text = masked(text, find_contacts(text, _NEVER_SHARED))
    return masked(text, find_contacts(text, ["name"], doubtful=True))
