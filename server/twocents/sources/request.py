"""What the user said about a source."""

from dataclasses import dataclass

ROLES = ("text", "title", "product", "product_name", "category", "rating", "helpful", "status")
SPLITS = ("file", "heading", "paragraph", "line")


@dataclass(frozen=True, slots=True)
class Request:
    """`product` and `category` beat the source's own. `columns` pairs a role with a column."""

    columns: tuple[tuple[str, str], ...] = ()
    product: str | None = None
    category: str | None = None
    # What makes one review in plain text: one of SPLITS, or None to tell from the text.
    split: str | None = None
