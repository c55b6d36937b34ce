"""The reviews that drafts are compared with."""

from collections.abc import Hashable, Sequence

from twocents.review import Product, Review
from twocents.settings.model import CorpusEntry


class Library:
    """Reads one SQLite library. One that does not exist yet reads as empty, until it does."""

    def version(self) -> Hashable:
        """Changes whenever the reviews do, in any process. Cheap enough for every keystroke."""
        return 0

    def is_empty(self) -> bool:
        """Whether no review was added."""
        return True

    def product(self, product_id: str) -> Product | None:
        """The product with exactly this id."""
        return None

    def products(self, category: str | None = None, limit: int | None = None) -> list[Product]:
        """Products, most reviewed first."""
        return []

    def find_products(self, name: str, limit: int = 20) -> list[Product]:
        """Products whose name or id is like `name` (any case, a prefix, a typo), best first."""
        return []

    def reviews(self, product_ids: Sequence[str], limit: int | None = None) -> list[Review]:
        """The products' distinct reviews, in the order of their digests: a limit takes a fair sample."""
        return []

    def overlap(self, first: str, second: str) -> float:
        """The fraction of the smaller product's reviews that the other holds too."""
        return 0.0

    def close(self) -> None:
        """Lets go of the file."""


def open_library(corpus: tuple[CorpusEntry, ...] = ()) -> Library:
    """The user's library or, given a corpus, a cache of those files as they are now."""
    return Library()


def corpus_stamp(corpus: tuple[CorpusEntry, ...]) -> Hashable:
    """Changes when the corpus's files do. It only looks at their names, sizes and times."""
    return 0
