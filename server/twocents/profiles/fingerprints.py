"""Fingerprints of past reviews, by which a copied passage is known.

A shingle is a run of `_SHINGLE` words. Every `_STRIDE`th shingle of a review is stored, with the
review's number, in one sorted array. No text can be read back from it. A sieve with a bit set for
each stored shingle turns nearly all others away before they are searched for.
"""

import json
from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, count, islice, pairwise
from re import finditer
from typing import NamedTuple
from zlib import crc32

from twocents.review import Review
from twocents.text.span import Span

_SHINGLE = 6
_STRIDE = 3
# A draft is probed at every second word, which meets one of any two stored shingles in a row.
_PROBE = 2
# A passage has at least this many words in common with one review.
_SHORTEST = 15
# Between two parts of a passage, this many words may have been changed.
_GAP = 10
# A shingle that this many reviews hold is a stock phrase, unless the passage is `_UNMISTAKABLE`.
_STOCK = 3
_UNMISTAKABLE = 40
_MOST_HOLDERS = 16
_NEARLY_ALL = 0.75

_PLAIN = bytes(c if chr(c).isalnum() and c < 128 else 32 for c in range(256)).lower()


class Fingerprints(NamedTuple):
    """`data` is what the cache stores, and is used as it is.

    It holds 64-bit numbers: the sizes of the first three parts, each review's title digest and
    length in words, the shingles, JSON of the files that writers' own posts came from, the sieve.
    """

    data: bytes = b""

    @classmethod
    def of(cls, reviews: Sequence[Review]) -> "Fingerprints":
        """The fingerprints of some reviews. Each is known by its place among them."""
        from twocents.sources.transport.locations import is_draft

        entries: list[int] = []
        lengths = []
        for number, review in enumerate(reviews):
            words = _plain(review.text).split()
            lengths.append(_title_digest(review.title) << 32 | len(words))
            if len(words) >= _SHORTEST:
                entries += {shingle << 32 | number for shingle in _shingles(words, _STRIDE)}
        entries.sort()
        files = [
            (number, each.source) for number, each in enumerate(reviews) if is_draft(each.source)
        ]
        posts = json.dumps(files).encode()
        size = len(posts) // 8 + 1
        numbers = array("Q", [len(lengths), len(entries), size, *lengths, *entries])
        return cls(numbers.tobytes() + posts.ljust(8 * size) + _sieve(entries))

    def copied(self, prose: str, excused: Collection[int] = ()) -> list[Span]:
        """The passages that a past review holds, unless it is one of those `excused`."""
        if not self.data:
            return []
        plain = _plain(prose)
        holders = self._holders(plain.split())
        passages = sorted(
            (run[0], run[-1] + _SHINGLE)
            for review, found in _places(holders).items()
            if len(found) > 1 and review not in excused
            for run in _runs(found)
            if _is_copy(run, holders)
        )
        return _spans(passages, plain) if passages else []

    def alike(self, text: str) -> set[int]:
        """The reviews that are this very text: nearly all of each is in the other."""
        words, lengths = _plain(text).split(), self._parts()[0]
        return {
            review
            for review, found in _places(self._holders(words)).items()
            if _words_in(found) >= _NEARLY_ALL * max(len(words), lengths[review] & 0xFFFFFFFF)
        }

    def has_title(self, review: int, title: str) -> bool:
        """Whether a review has this title, which is not empty."""
        return 0 != _title_digest(title) == self._parts()[0][review] >> 32

    def posts(self) -> dict[int, str]:
        """The file of each review that was read from a writer's own post."""
        return dict(json.loads(bytes(self._parts()[2])))

    def _holders(self, words: list[bytes]) -> dict[int, list[int]]:
        _, entries, _, sieve = self._parts()
        return _holders(words, entries, sieve.cast("B"))

    def _parts(self) -> list[memoryview]:
        numbers = memoryview(self.data).cast("Q")
        edges = [*accumulate(numbers[:3], initial=3), len(numbers)]
        return [numbers[start:end] for start, end in pairwise(edges)]


def _places(holders: dict[int, list[int]]) -> dict[int, list[int]]:
    """For each review, the words at which it holds a shingle."""
    places: dict[int, list[int]] = {}
    for at in sorted(holders):
        for review in holders[at]:
            places.setdefault(review, []).append(at)
    return places


def _plain(text: str) -> bytes:
    """Lower-case letters, digits and spaces, at the text's own offsets."""
    return text.encode("ascii", "replace").translate(_PLAIN)


def _title_digest(title: str) -> int:
    """0 for no title."""
    return crc32(b" ".join(_plain(title).split()))


def _shingles(words: list[bytes], step: int) -> Iterator[int]:
    runs = zip(*(words[i::step] for i in range(_SHINGLE)), strict=False)
    return map(crc32, map(b" ".join, runs))


def _sieve(entries: Sequence[int]) -> bytearray:
    """About sixteen bits for each entry, in whole 64-bit numbers."""
    size = 8 * (len(entries) // 4 + 1)
    sieve = bytearray(size)
    for entry in entries:
        sieve[(entry >> 35) % size] |= 1 << (entry >> 32 & 7)
    return sieve


def _holders(
    words: list[bytes], entries: Sequence[int], sieve: Sequence[int]
) -> dict[int, list[int]]:
    """The reviews that hold the shingle at each word, for the words that matter."""
    probes = zip(count(0, _PROBE), _shingles(words, _PROBE))
    size = len(sieve)
    passed = [(at, found) for at, found in probes if sieve[(found >> 3) % size] >> (found & 7) & 1]
    holders = _looked_up(passed, entries)
    beside = {probed + step for probed in holders for step in (-_STRIDE, _STRIDE)}
    places = (at for at in beside if 0 <= at <= len(words) - _SHINGLE)
    shingles = ((at, crc32(b" ".join(words[at : at + _SHINGLE]))) for at in places)
    return holders | _looked_up(shingles, entries)


def _looked_up(shingles: Iterable[tuple[int, int]], entries: Sequence[int]) -> dict[int, list[int]]:
    holders = {}
    last = len(entries) - 1
    for at, shingle in shingles:
        first = bisect_left(entries, shingle << 32, 0, last)
        if entries[first] >> 32 == shingle:
            near = entries[first : first + _MOST_HOLDERS]
            holders[at] = [entry & 0xFFFFFFFF for entry in near if entry >> 32 == shingle]
    return holders


def _runs(places: list[int]) -> Iterator[list[int]]:
    run = [places[0]]
    for at in places[1:]:
        if at - run[-1] > _SHINGLE + _GAP:
            yield run
            run = []
        run.append(at)
    yield run


def _is_copy(run: list[int], holders: dict[int, list[int]]) -> bool:
    rare = [at for at in run if len(holders[at]) < _STOCK]
    return _words_in(rare) >= _SHORTEST or _words_in(run) >= _UNMISTAKABLE


def _words_in(run: list[int]) -> int:
    return len({at + i for at in run for i in range(_SHINGLE)})


def _spans(passages: list[tuple[int, int]], plain: bytes) -> list[Span]:
    """Passages in words, joined where they meet, as offsets."""
    last = max(end for _, end in passages)
    words = [match.span() for match in islice(finditer(rb"[^ ]+", plain), last)]
    spans: list[Span] = []
    for first, end in passages:
        span = Span(words[first][0], words[end - 1][1])
        if spans and span.start <= spans[-1].end:
            span = Span(spans[-1].start, max(span.end, spans.pop().end))
        spans.append(span)
    return spans
