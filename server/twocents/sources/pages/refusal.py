"""Refuses text that is not reviews, such as a page that has none or its address."""

import re
from collections.abc import Sequence

from twocents.sources.pages.boilerplate import FREE, first_line
from twocents.sources.pages.wording import is_ended, is_sentence, judges
from twocents.sources.records import Reading
from twocents.sources.report import Answer, NoReviewsError, Question

_ADDRESSES = re.compile(r"(?:(?:https?://|www\.)\S++\s*+)++", re.IGNORECASE)
_LOOKED_AT = 1_000
_MOST_LABELS = 0.2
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
    lines = _sampled(texts)
    if len(lines) > trusted and 2 * sum(map(_is_opinion, lines)) < len(lines):
        raise NoReviewsError(
            f"{reading.name}: it does not look like reviews, as most lines are menus or labels. "
            "To add it all the same, give `twocents corpus add` --split line, paragraph or file",
            _ALL_THE_SAME,
        )


def refuse_if_from_page(texts: Sequence[str], reading: Reading) -> None:
    """A list of reviews has few labels. A page's has many, and some of them are names."""
    lines = _sampled(texts)
    kinds = [first.kind if (first := first_line(line)) else "noise" for line in lines]
    labels = sum(k != FREE or not _is_opinion(line) for k, line in zip(kinds, lines, strict=True))
    # Among verdicts of a word or two, "Works well" is no label.
    many = labels > max(1, _MOST_LABELS * len(lines)) and any(map(is_sentence, lines))
    if many or "reply" in kinds:
        refusal = mixed_up(reading, "it seems to be from a page whose layout is not known")
        raise NoReviewsError(
            f"{refusal}. If it holds only reviews, give `twocents corpus add` --split line, "
            "paragraph or file",
            _ALL_THE_SAME._replace(text="This may hold names or replies. Add it all the same?"),
        )


def mixed_up(reading: Reading, cause: str) -> NoReviewsError:
    """The error for copied text in which reviews cannot be told from what stands round them."""
    return NoReviewsError(
        f"{reading.name}: {cause}, so reviewers' names and the shop's replies cannot be kept out. "
        "Use the twocents browser extension on the page, or save the page and add that file"
    )


def _sampled(texts: Sequence[str]) -> list[str]:
    sample = [text.split("\n")[:_LOOKED_AT] for text in texts[:_LOOKED_AT]]
    return [line[:_LOOKED_AT] for text in sample for line in text if line.strip()]


def _is_opinion(line: str) -> bool:
    return is_sentence(line) or is_ended(line.rstrip(")")) or judges(line)
