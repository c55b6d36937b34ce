"""What a draft is about, and what `assess` needs to know of that."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from twocents.coverage.mentions import Finder
from twocents.coverage.ranking import Strategy
from twocents.guides.topic import Topic
from twocents.profiles.fingerprints import Fingerprints
from twocents.review import Product
from twocents.settings.model import ASPECTS

CategoryFrom = Literal["stated", "library", "name", "text"]


class Subject(NamedTuple):
    """All that a profile is made from, so equal subjects share a profile."""

    # The guide in use; "anything" where the category is not known.
    guide: str
    # Most reviewed first. Several where they are variants of one product.
    products: tuple[Product, ...] = ()
    # The product as the writer named it, known or not.
    name: str = ""
    # True if the category is a guess, or is not known.
    inferred: bool = False
    must_cover: tuple[str, ...] = ()
    ignore_topics: tuple[str, ...] = ()
    covered: tuple[str, ...] = ()
    strategy: str = ASPECTS
    phrases: bool = False
    # Why a named product is not in `products`. None if it is, or if the library is empty.
    problem: Literal["ambiguous", "typo", "unknown"] | None = None
    candidates: tuple[Product, ...] = ()
    # A category that was given and that no guide knows.
    unknown_category: str | None = None
    # None where the category is not sure. Then there are up to three candidates, best first.
    category_from: CategoryFrom | None = None
    category_candidates: tuple[str, ...] = ()
    # The words of `must_cover` that only the overrides for a guessed category ask for.
    guessed_must_cover: tuple[str, ...] = ()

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


class Profile(NamedTuple):
    """Immutable, and never pickled: it is rebuilt from the cache."""

    subject: Subject
    # Best first, without those that are ignored. Hits and mentions index into this.
    topics: tuple[Topic, ...]
    # How many of `topics` may be suggested. The rest are only there because they were asked for.
    suggestible: int
    finder: Finder
    # Each `must-cover` word as it was given, and the index of its topic.
    required: Mapping[str, int]
    # How many past reviews the topics were counted in; 0 where they are the guide's alone.
    reviews: int
    fingerprints: Fingerprints
    # None for the default strategy.
    strategy: Strategy | None = None
    # Each word of the front matter's `covered` that means one of `topics`, and that one's index.
    claimed: Mapping[str, int] = {}
