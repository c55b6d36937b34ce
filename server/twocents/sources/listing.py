"""What a metadata file says of a product."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Listing:
    """A product's name and category, with no review. Only a backup gives its `source`."""

    product: str
    name: str
    category: str = ""
    source: str = ""
