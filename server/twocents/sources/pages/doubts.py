"""Keeps names and replies out of pasted text, on sites whose wording is not known.

No list of wordings covers every site. But a name, and the heading of a reply, each stand on a short
line that is no sentence. So a review with such a line within it is not kept:

    They did a great job.
    A word from Quill Roofing:      <- nothing says whose words follow
    Thank you, Ada!
"""

import re
from collections.abc import Iterator, Sequence

from twocents.sources.columns.contents import REPLY
from twocents.sources.pages.wording import PROSE_WORDS, is_ended, is_name, judges
from twocents.sources.records import Reading, Row

DOUBTFUL = "it may hold a name or a reply"
_INITIALS = 2
_POINT = re.compile(r"[-*•+] ?\S|\d{1,2}[.)] ")
_OWN_HEADING = re.compile(r"(?:the )?(?:pros?|cons?|good|bad|update|edit)\W*", re.IGNORECASE)


def surely_reviewers(body: Sequence[str]) -> list[str]:
    """A review's lines, less any labels at either end. None, if the rest may be another's."""
    if any(map(REPLY.match, body)):
        return []
    if len(body) == 1 and not is_name(body[0]) and (judges(body[0]) or not _is_label(body[0])):
        return list(body)
    # With no heading above it, a dash may start a signature.
    listed = any(map(_OWN_HEADING.fullmatch, body))
    own = [
        not _is_label(line) or bool(_OWN_HEADING.fullmatch(line) or (listed and _POINT.match(line)))
        for line in body
    ]
    if not any(own):
        return []
    start, end = own.index(True), len(own) - own[::-1].index(True)
    # A title or a name may come first, but so may the heading of a reply to a wordless review.
    if start > 1 or (start and body[0].endswith(":")) or not all(own[start:end]):
        return []
    return list(body[start:end])


def without_doubtful(rows: Sequence[Row], reading: Reading) -> Iterator[Row]:
    """The items of a plain list of reviews, but for those with a line that is a name or a reply."""
    for place, row in rows:
        lines = str(row["text"]).split("\n")
        named = (len(x) > _INITIALS and is_name(x) and not _OWN_HEADING.fullmatch(x) for x in lines)
        if any(named) or any(map(REPLY.match, lines)):
            reading.skip(place, DOUBTFUL, "--split keeps it")
        else:
            yield place, row


def _is_label(line: str) -> bool:
    words = [word for word in line[:500].split() if word[0].isalpha()]
    short = len(words) < PROSE_WORDS and not is_ended(line)
    return short or line.endswith(":")
