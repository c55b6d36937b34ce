"""Table 5 of the tips paper: in which sentences and reviews the tips are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from twocents.labels.table import Labelled
from twocents.mining.tips.filter import normalise
from twocents.review import Review

# Where each of the paper's bins starts. It has none for sentences of under six words.
_WORDS = (1, 6, 10, 14, 18, 22, 26, 30)
_SENTENCES = (1, 3, 4, 5, 7, 10, 16)
_VOTES = (0, 1, 2)
_PLACES = ("first", "middle", "last")


@dataclass(frozen=True, slots=True)
class Bin:
    """`share` is its part of all tips, and `rate` the part of its sentences that are tips."""

    name: str
    sentences: int
    share: float
    rate: float


def characteristics(rows: Sequence[Labelled]) -> dict[str, list[Bin]]:
    """Each part of the table that the rows have the columns for."""
    lengths: dict[tuple[str, str], int] = defaultdict(int)
    placed = [(row, row.position) for row in rows if row.review and row.position is not None]
    # A file may count from 0 or from 1.
    first = min(1, min((position for _, position in placed), default=1))
    for row, position in placed:
        lengths[_review(row)] = max(lengths[_review(row)], position - first + 1)
    places = [
        (0 if at == first else 2 if at - first + 1 == lengths[_review(row)] else 1, row.tip)
        for row, at in placed
    ]
    parts = {
        "words in the sentence": _bins([(len(r.sentence.split()), r.tip) for r in rows], _WORDS),
        "sentences in the review": _bins(
            [(lengths[_review(row)], row.tip) for row, _ in placed], _SENTENCES
        ),
        "place in the review": _bins(places, range(len(_PLACES)), _PLACES),
        "helpful votes": _bins([(r.helpful, r.tip) for r in rows if r.helpful is not None], _VOTES),
    }
    return {name: bins for name, bins in parts.items() if bins}


def with_votes(rows: Sequence[Labelled], reviews: Iterable[Review]) -> list[Labelled]:
    """Gives each labelled review the votes of the one review that holds its longest sentence."""
    products = {row.product for row in rows}
    texts = defaultdict(list)
    for review in reviews:
        if review.product in products:
            texts[review.product].append((normalise(review.text), review.helpful))
    longest = {_review(row): row for row in sorted(rows, key=lambda row: len(row.sentence))}
    votes = {}
    for key, row in longest.items():
        found = {helpful for text, helpful in texts[row.product] if row.sentence in text}
        if len(found) == 1:
            votes[key] = found.pop()
    return [replace(row, helpful=votes.get(_review(row), row.helpful)) for row in rows]


def _review(row: Labelled) -> tuple[str, str]:
    return row.product, row.review or row.sentence


def _bins(
    values: Sequence[tuple[int, bool]], starts: Sequence[int], names: Sequence[str] = ()
) -> list[Bin]:
    ranges = [f"{a}-{b - 1}" if b > a + 1 else str(a) for a, b in pairwise(starts)]
    names = names or [*ranges, f"{starts[-1]}+"]
    binned = [(sum(value >= start for start in starts) - 1, tip) for value, tip in values]
    sentences, tips = Counter(at for at, _ in binned), Counter(at for at, tip in binned if tip)
    return [
        Bin(name, sentences[at], tips[at] / tips.total(), tips[at] / sentences[at])
        for at, name in enumerate(names)
        if sentences[at] and tips
    ]
