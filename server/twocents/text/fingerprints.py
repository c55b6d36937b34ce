"""Fingerprints of past reviews, by which a copied passage is known."""

from collections.abc import Sequence
from dataclasses import dataclass

from twocents.review import Review


@dataclass(frozen=True, slots=True)
class Fingerprints:
    """`data` is what the cache stores, and is used as it is."""

    data: bytes = b""

    @classmethod
    def of(cls, reviews: Sequence[Review]) -> "Fingerprints":
        """The fingerprints of some reviews."""
        return cls()
