"""Keeps names and replies out of pasted text, on sites whose wording is not known.

No list of wordings covers every site. But a name, and the heading of a reply, each stand on a short
line that is no sentence. So a review with such a line within it is not kept:

    They did a great job.
    A word from Quill Roofing:      <- nothing says whose words follow
    Thank you, Ada!
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from twocents.sources.columns.contents import REPLY
from twocents.sources.pages.wording import PROSE_WORDS, is_ended, is_name, judges
from twocents.sources.records import Reading, Row
from twocents.text.language import STOPWORDS

DOUBTFUL = "it may hold a name or a reply"
_INITIALS = 2
_HANDLE_WORDS = 3
_GREETING = 40
_WORD = re.compile(r"\w+")
_GREETED = re.compile(r"\w\w+(?=(?: [A-Z]\w*)? ?[,.!:–—-])")
_I, _WE, _YOU = (re.compile(rf"\b(?:{x})\b", re.I) for x in ("i|my", "we|us|our", "your?"))
_POINT = re.compile(r"[-*•+] ?\S|\d{1,2}[.)] ")
_OWN_HEADING = re.compile(r"(?:the )?(?:pros?|cons?|good|bad|update|edit)\W*", re.IGNORECASE)


def surely_reviewers(body: Sequence[str], names: Sequence[str]) -> list[str]:
    """A review's lines, less any labels at either end. None, if the rest may be another's."""
    if any(REPLY.match(line) or addresses(line, names) for line in body):
        return []
    if len(body) == 1 and not is_name(body[0]) and (judges(body[0]) or not is_label(body[0])):
        return list(body)
    # With no heading above it, a dash may start a signature.
    listed = any(map(is_own_heading, body))
    own = [
        not is_label(line) or bool(is_own_heading(line) or (listed and _POINT.match(line)))
        for line in body
    ]
    if not any(own):
        return []
    start, end = own.index(True), len(own) - own[::-1].index(True)
    # Above the labels of the next review's head, "ada." is its name and no sentence.
    if start + 1 < end < len(body) and len(body[end - 1].split()) <= _HANDLE_WORDS:
        end -= 1
    # A title or a name may come first, but so may the heading of a reply to a wordless review.
    if start > 1 or (start and body[0].endswith(":")) or not all(own[start:end]):
        return []
    return list(body[start:end])


def without_doubtful(rows: Sequence[Row], reading: Reading) -> Iterator[Row]:
    """The items of a plain list of reviews, but for those with a line that is a name or a reply."""
    for place, row in rows:
        lines = str(row["text"]).split("\n")
        named = (len(x) > _INITIALS and is_name(x) and not is_own_heading(x) for x in lines)
        if any(named) or any(map(REPLY.match, lines)):
            reading.skip(place, DOUBTFUL, "--split keeps it")
        else:
            yield place, row


def is_own_heading(line: str) -> bool:
    """Whether a line heads a part of a review, as "Pros" does."""
    return bool(_OWN_HEADING.fullmatch(line))


def speaks_for_shop(text: str) -> bool:
    """Whether a text is from "us" to "you"."""
    return bool(_WE.search(text) and _YOU.search(text) and not _I.search(text))


def addresses(text: str, names: Iterable[str]) -> bool:
    """Whether a text opens with a word to one of these people, as "Sorry, Ada, we" does."""
    firsts = {word for name in names for word in _WORD.findall(name.removeprefix("By "))[:1]}
    greeted = _GREETED.findall(text[:_GREETING])
    return any(word in firsts and word.lower() not in STOPWORDS for word in greeted)


def is_label(line: str) -> bool:
    """Whether a line is short and no sentence, or leads in to the next."""
    words = [word for word in line[:500].split() if word[0].isalpha()]
    short = len(words) < PROSE_WORDS and not is_ended(line)
    return short or line.endswith(":")
