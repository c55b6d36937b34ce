"""The topics paper's live study, from writing logs: Figure 6's relevance and Figure 7's times."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import fmean

from twocents.errors import TwocentsError
from twocents.files import decode, read_whole
from twocents.session.sitting import Record

# The paper's bands of length, in words.
_BANDS = {"up to 40": 40, "41-80": 80, "81-120": 120, "over 120": math.inf}
_LARGEST = 1e9


@dataclass(frozen=True, slots=True)
class Relevance:
    """Means over the reviews that were given suggestions of this kind."""

    reviews: int
    precision: float
    recall: float


@dataclass(frozen=True, slots=True)
class Band:
    """The reviews of some length, by the paper's nouns and by topics."""

    words: str
    reviews: int
    nouns: Relevance | None
    topics: Relevance | None


@dataclass(frozen=True, slots=True)
class Times:
    """Mean seconds: on nouns before any phrases, on phrases, and on nouns again."""

    group: str
    reviews: int
    nouns: float
    phrases: float
    nouns_after: float


@dataclass(frozen=True, slots=True)
class Study:
    """All that `twocents evaluate sessions` reports."""

    simulated: int
    overall: Band
    by_length: list[Band]
    times: list[Times]


def read_log(places: Iterable[Path]) -> list[Record]:
    """The sittings in some files, and in the folders beneath some others. A copy counts once."""
    files = (f for p in places for f in (sorted(p.rglob("[!.]*.json")) if p.is_dir() else [p]))
    named = ((file.name, _read(file)) for file in files)
    return list({(name, repr(record)): record for name, record in named}.values())


def study(records: Sequence[Record]) -> Study:
    """Bands and groups that have no review are left out."""
    bands: dict[str, list[Record]] = {name: [] for name in _BANDS}
    groups: dict[str, list[Record]] = {"kept to nouns": [], "used phrases": []}
    for record in records:
        bands[next(name for name, most in _BANDS.items() if record.words <= most)].append(record)
        groups["used phrases" if record.seconds_phrases else "kept to nouns"].append(record)
    return Study(
        sum(record.simulated for record in records),
        _band("all", records),
        [_band(name, held) for name, held in bands.items() if held],
        [_times(name, held) for name, held in groups.items() if held],
    )


def _band(name: str, records: Sequence[Record]) -> Band:
    nouns = [(r.nouns_shared, r.nouns_suggested, r.nouns_written) for r in records]
    topics = [
        (len({*r.suggested} & {*r.covered}), len(r.suggested), len(r.covered)) for r in records
    ]
    return Band(name, len(records), _relevance(nouns), _relevance(topics))


def _relevance(counts: Sequence[tuple[int, int, int]]) -> Relevance | None:
    """From what was both suggested and written, what was suggested, and what was written."""
    scores = [(both / shown, both / max(written, 1)) for both, shown, written in counts if shown]
    return Relevance(len(scores), *map(fmean, zip(*scores, strict=True))) if scores else None


def _times(name: str, records: Sequence[Record]) -> Times:
    seconds = [(r.seconds_nouns, r.seconds_phrases, r.seconds_nouns_after) for r in records]
    return Times(name, len(records), *map(fmean, zip(*seconds, strict=True)))


def _read(file: Path) -> Record:
    with file.open("rb") as stream:
        text = decode(read_whole(stream, str(file)))
    try:
        record = Record(**json.loads(text))
        if all(_fits(getattr(record, field.name), field.type) for field in fields(Record)):
            return record
    except (ValueError, TypeError, RecursionError):
        pass
    raise TwocentsError(f"{file}: this is no sitting of a writing log")


def _fits(value: object, kind: object) -> bool:
    if kind in (int, float):
        return isinstance(value, int | float) and 0 <= value < _LARGEST
    if kind == list[str]:
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    return type(value) is kind
