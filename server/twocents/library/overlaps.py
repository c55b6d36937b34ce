"""Pastes overlap, and cut reviews short at either end. Each review is still held once."""

from collections import defaultdict
from collections.abc import Sequence

from twocents.library.store import Library
from twocents.paths import STDIN
from twocents.review import Review
from twocents.sources.columns.headers import squashed

# Texts with fewer letters than this are not told apart by one being a part of another.
_LETTERS = 40
_COMPARED = 20_000


def reconciled(pasted: Sequence[Review], library: Library) -> tuple[list[Review], list[Review]]:
    """The reviews to add, each part made whole, and the parts that were held and can now go."""
    held = library.reviews([review.product for review in pasted], _COMPARED)
    known = _Known()
    for review in held:
        known.add(review)
    parts, outgrown = set(held), []
    for review in pasted:
        other = known.find(review)
        if other is None or (
            (_is_pasted(other) or other not in parts) and _size(review) > _size(other)
        ):
            known.add(review)
            outgrown += [other] if other and other in parts else []
    whole = [known.find(review) or review for review in pasted]
    return [
        review._replace(title=best.title, text=best.text, rating=review.rating or best.rating)
        for review, best in zip(pasted, whole, strict=True)
    ], outgrown


def _is_pasted(review: Review) -> bool:
    return review.source == STDIN or review.source.lower().endswith(".txt")


def _size(review: Review) -> tuple[int, int]:
    return len(squashed(review.title + review.text)), len(review.title)


class _Known:
    """Reviews by how their texts start and end."""

    def __init__(self) -> None:
        self._by_end: defaultdict[tuple[str, str], list[Review]] = defaultdict(list)

    def add(self, review: Review) -> None:
        for key in _ends(review):
            self._by_end[key].append(review)

    def find(self, review: Review) -> Review | None:
        """The fullest review that this is a part of, or that is a part of this."""
        near = (other for key in _ends(review) for other in self._by_end.get(key, [])[-20:])
        return max((other for other in near if _are_one(review, other)), key=_size, default=None)


def _ends(review: Review) -> set[tuple[str, str]]:
    start, end = squashed(review.text[: 4 * _LETTERS]), squashed(review.text[-4 * _LETTERS :])
    return {(review.product, start[:_LETTERS]), (review.product, end[-_LETTERS:])}


def _are_one(first: Review, second: Review) -> bool:
    if first.title and second.title and first.title != second.title:
        return False
    part, whole = sorted((squashed(first.text), squashed(second.text)), key=len)
    return part == whole or (
        len(part) >= _LETTERS and (whole.startswith(part) or whole.endswith(part))
    )
