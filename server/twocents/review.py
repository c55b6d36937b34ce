"""Past reviews and the products that they are about."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Review:
    """One past review. `source` is the absolute path or the URL that it was imported from."""

    product: str
    text: str
    title: str = ""
    product_name: str = ""
    category: str = ""
    rating: float | None = None
    helpful: int | None = None
    source: str = ""


@dataclass(frozen=True, slots=True)
class Product:
    """A product in the library. `revision` digests its set of reviews, whatever their order."""

    id: str
    name: str
    category: str
    reviews: int
    revision: str

    @property
    def title(self) -> str:
        """Its name, or its id if it has none."""
        return self.name or self.id
