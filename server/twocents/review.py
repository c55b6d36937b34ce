"""Past reviews and the products that they are about."""

from typing import NamedTuple


class Review(NamedTuple):
    """One past review. `source` is the absolute path or the URL that it was imported from."""

    product: str
    text: str
    title: str = ""
    product_name: str = ""
    category: str = ""
    rating: float | None = None
    helpful: int | None = None
    source: str = ""


class Product(NamedTuple):
    """A product in the library. `revision` digests its set of reviews, whatever their order."""

    id: str
    name: str
    category: str
    reviews: int
    revision: str
    # Whether `category` is only inferred from its name and reviews, as no source states one.
    guessed: bool = False

    @property
    def title(self) -> str:
        """Its name, or its id if it has none."""
        return self.name or self.id


class TipLabel(NamedTuple):
    """The user's own verdict on a sentence. `review` is its review's digest, if that is known."""

    sentence: str
    tip: bool
    product: str = ""
    review: int | None = None
    position: int | None = None
    type: str | None = None
    standalone: bool | None = None
    timing: str | None = None
    extends: str | None = None
    # Seconds since 1970.
    labelled: int = 0
