"""Whether a shop published a row, by every status column that the file has."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

from twocents.sources.columns.headers import listed, meaning, squashed, words_of
from twocents.sources.columns.values import is_date, text_of

UNPUBLISHED = "not published"
UNKNOWN = "unknown status"

_Verdict = Literal["published", "unpublished", "undecided", "blank", "irrelevant", "unknown"]
_LONGEST = 40
_CACHE_SIZE = 4096


def is_status(column: str, cells: Iterable[object]) -> bool:
    """Whether a column that is named like a status is one. A `state` may be Oklahoma's "OK"."""
    values = set(map(_spelled, cells)) - {""}
    if meaning(column) not in listed("statuses", "doubtful") or not values:
        verdicts = {_verdict(column, value) for value in values}
        return verdicts - {"unknown"} != {"irrelevant"}
    spelled_out = (value for value in values if len(value) > 3)
    return any(_verdict(column, value) in ("published", "unpublished") for value in spelled_out)


class Statuses:
    """Judges rows. A blank counts against a row only where other rows say that they are public."""

    def __init__(self) -> None:
        self._stated: set[str] = set()

    def learn(self, row: Mapping[str, object], columns: Iterable[str]) -> None:
        """Notes the columns in which a row says that it is published."""
        for column in columns:
            if not _hides(column) and _verdict(column, _spelled(row.get(column))) == "published":
                self._stated.add(column)

    def objection(
        self, row: Mapping[str, object], columns: Iterable[str]
    ) -> tuple[str, str] | None:
        """Why a row is skipped, as a cause and its detail, or None if it is not."""
        values = {column: _spelled(row[column]) for column in columns if column in row}
        verdicts = {column: _verdict(column, value) for column, value in values.items()}
        published = any(v == "published" and not _hides(c) for c, v in verdicts.items())
        for column, verdict in verdicts.items():
            if verdict == "unpublished" or (verdict == "undecided" and not published):
                return UNPUBLISHED, f"{column} is {values[column]}"
        for column, verdict in verdicts.items():
            if verdict == "unknown" or (
                verdict == "blank" and column in self._stated and not published
            ):
                said = f"'{values[column]}'" if values[column] else "blank"
                return UNKNOWN, f"{column} is {said}; to add such rows, give --column status="
        return None


def _spelled(value: object) -> str:
    return (str(value).lower() if isinstance(value, bool) else text_of(value))[:_LONGEST].strip()


@lru_cache(_CACHE_SIZE)
def _hides(column: str) -> bool:
    """Whether "true" in this column takes a review down."""
    return meaning(column) in listed("statuses", "hiding")


@lru_cache(_CACHE_SIZE)
def _verdict(column: str, value: str) -> _Verdict:
    word = value if value.startswith("-") else squashed(value.removesuffix(".0"))
    if not word or word.startswith("00000000"):
        return "blank"
    if word in listed("statuses", "no"):
        return "published" if _hides(column) else "unpublished"
    if word in listed("statuses", "yes") or is_date(value):
        return "unpublished" if _hides(column) else "published"
    for verdict in ("published", "undecided"):
        if word in listed("statuses", verdict):
            return verdict
    rest = word.removeprefix("not").removeprefix("un").removeprefix("in").removeprefix("dis")
    negated = rest in listed("statuses", "published")
    words = set(words_of(value))
    if negated or words.intersection(listed("statuses", "unpublished")):
        return "unpublished"
    return "irrelevant" if words.intersection(listed("statuses", "irrelevant")) else "unknown"
