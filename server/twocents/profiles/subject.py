"""What a draft is about."""

from typing import Literal, NamedTuple

from twocents.review import Product
from twocents.settings.model import ASPECTS


class Subject(NamedTuple):
    """All that a profile is made from, so equal subjects share a profile."""

    # The guide in use; "general" where the category is not known.
    guide: str
    # Most reviewed first. Several where they are variants of one product.
    products: tuple[Product, ...] = ()
    # The product as the writer named it, known or not.
    name: str = ""
    # True if the category is a guess from the name or the text.
    inferred: bool = False
    must_cover: tuple[str, ...] = ()
    ignore_topics: tuple[str, ...] = ()
    strategy: str = ASPECTS
    phrases: bool = False
    # Why a named product is not in `products`. None if it is, or if the library is empty.
    problem: Literal["ambiguous", "typo", "unknown"] | None = None
    candidates: tuple[Product, ...] = ()
    # A category that was given and that no guide knows.
    unknown_category: str | None = None

    @property
    def product(self) -> Product | None:
        """The product that stands for all of `products`."""
        return self.products[0] if self.products else None

    @property
    def product_id(self) -> str | None:
        """The product's id, or else its name as it was given."""
        return self.product.id if self.product else self.name or None

    @property
    def title(self) -> str:
        """What to call the product; empty if none was named."""
        return self.product.title if self.product else self.name
