"""Tells a review page's own lines, such as dates and buttons, from the reviewer's."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from twocents.paths import PACKAGE
from twocents.sources import limits
from twocents.sources.columns.values import STARS, rating_of, votes_of

FREE = "free"
# Longer lines are prose, but for a reply that shares its line with its heading.
_LONGEST = 330
_CACHE_SIZE = 2048
_ICONS = re.compile("[\ue000-\uf8ff\u200b\u200e\u200f\ufffc]|(?<=[⭐★])\ufe0f")
_STARRED_DATE = re.compile(r"((?:[★☆⭐] ?){1,5}|[1-5]/5 ?)(?=\S)(.{1,40})")
# Google's text, its buttons and the reply can all arrive on one line.
_RUN_ON = re.compile(r"(?=Response from the owner)|(?:(?<=More)|(?<=[.!…] ))(?=Like ?Share)")
_CUT_SHORT = re.compile(
    r"(?:…|\.\.\.) ?(?:More|more|(?:Read|See|Show) more)$"
    r"|(?<=[.!?]) ?(?:(?:Read|READ) (?:more|MORE)|more)$"
)
_HELPFUL = re.compile(r"found this(?: review)? helpful|^(?:helpful|useful)\W*\d", re.IGNORECASE)
_HALF = re.compile(r"^(?:Liked|Disliked) ?[·:] ?")


class Line(NamedTuple):
    """`kind` is FREE, or a kind in boilerplate.toml. A rating's `text` is the title beside it."""

    number: int
    kind: str
    text: str
    rating: float | None = None


def classified(text: str) -> Iterator[Line]:
    """Each line that is not blank or noise."""
    for number, whole in enumerate(text.split("\n"), 1):
        # Past the limit, a line only needs to stay too long.
        whole = whole.strip()[: 2 * limits.REVIEW_CHARACTERS]
        for part in _RUN_ON.split(" ".join(_ICONS.sub(" ", whole).split())):
            starred = _STARRED_DATE.fullmatch(part)
            if starred and is_date(starred[2]):
                yield Line(number, "rating", "", rating_of(starred[1]))
                part = starred[2]
            line = _classify(number, part.strip())
            if line.kind != "noise" and (line.text or line.kind != FREE):
                yield line


@lru_cache(_CACHE_SIZE)
def first_line(text: str) -> Line | None:
    """What a short text is, or None for noise. A page says "Helpful" many times."""
    return next(classified(text), None)


def is_date(text: str) -> bool:
    """Whether a line is a review's date."""
    return any(pattern.fullmatch(text) for pattern in _patterns()["date"])


def without_button(text: str) -> str:
    """A review without the "Read more" that cuts it short."""
    return (text[:-_LONGEST] + _CUT_SHORT.sub("", text[-_LONGEST:])).strip()


def helpful_votes(lines: Iterable[str]) -> int | None:
    """How many found a review helpful, if one of its lines says."""
    return next((votes_of(line) for line in lines if _HELPFUL.search(line[:60])), None)


def _classify(number: int, text: str) -> Line:
    for kind, patterns in _patterns().items():
        if len(text) > _LONGEST and kind != "reply":
            break
        for pattern in patterns:
            if match := pattern.fullmatch(text[:_LONGEST]):
                if kind not in ("rating", "score"):
                    return Line(number, kind, text)
                rating = rating_of(match["stars"].replace("●", "★"))
                if rating and (rating > STARS or text.lower().startswith("scored")):
                    rating /= 2
                return Line(number, kind, (match.groupdict().get("title") or "").strip(), rating)
    return Line(number, FREE, without_button(_HALF.sub("", text)))


@cache
def _patterns() -> dict[str, list[re.Pattern[str]]]:
    data = tomllib.loads(
        (PACKAGE / "sources" / "pages" / "boilerplate.toml").read_text(encoding="utf-8")
    )

    def expanded(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda part: expanded(data["parts"][part[1]]), pattern)

    return {
        kind: [re.compile(expanded(pattern), re.IGNORECASE) for pattern in patterns]
        for kind, patterns in data["lines"].items()
    }
