"""Refuses text that is not reviews, such as a page that has none or its address."""

import re
from collections.abc import Sequence

from twocents.sources.pages.wording import is_ended, is_sentence, judges
from twocents.sources.records import Reading
from twocents.sources.report import Answer, NoReviewsError, Question

_ADDRESSES = re.compile(r"(?:(?:https?://|www\.)\S++\s*+)++", re.IGNORECASE)
_LOOKED_AT = 1_000
_ALL_THE_SAME = Question(
    "This does not look like reviews. Add it all the same?",
    (
        Answer("Each line is a review", "--split=line"),
        Answer("Each paragraph is a review", "--split=paragraph"),
        Answer("It is one review", "--split=file"),
    ),
)


def refuse_unless_reviews(texts: Sequence[str], reading: Reading, trusted: int = 2) -> None:
    """`texts` have no stars or profiles to vouch for them. Up to `trusted` lines always pass."""
    if texts and all(_ADDRESSES.fullmatch(text) for text in texts):
        raise NoReviewsError(
            f"{reading.name}: it is only a web address. Open the page, and copy the reviews on it"
        )
    # A page's menus and labels outnumber its sentences, however its lines are grouped.
    sample = [text.split("\n")[:_LOOKED_AT] for text in texts[:_LOOKED_AT]]
    lines = [line[:_LOOKED_AT] for text in sample for line in text if line.strip()]
    if len(lines) > trusted and 2 * sum(map(_is_opinion, lines)) < len(lines):
        raise NoReviewsError(
            f"{reading.name}: it does not look like reviews, as most lines are menus or labels. "
            "To add it all the same, give `twocents corpus add` --split line, paragraph or file",
            _ALL_THE_SAME,
        )


def _is_opinion(line: str) -> bool:
    return is_sentence(line) or is_ended(line.rstrip(")")) or judges(line)
