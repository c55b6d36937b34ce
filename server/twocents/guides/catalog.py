"""The shipped guides, with the user's own."""

from dataclasses import dataclass
from pathlib import Path

from twocents.topics.topic import Topic

GENERAL = "general"


@dataclass(frozen=True, slots=True)
class Guide:
    """A category's topics, best first, with everything that it inherits."""

    name: str
    topics: tuple[Topic, ...]
    # The guides that it extends, nearest first.
    parents: tuple[str, ...] = ()
    # Words for the product itself ("camera", "cam"), which are never topics.
    kind: tuple[str, ...] = ()


class Catalog:
    """Every guide, each read when it is first needed."""

    def __init__(self, user_guides: tuple[Path, ...] = ()) -> None:
        self._user_guides = user_guides

    def digest(self) -> str:
        """Changes when any guide does. Cheap."""
        return "0"

    def names(self) -> list[str]:
        """Every guide's name."""
        return [GENERAL]

    def lookup(self, category: str) -> str | None:
        """The guide that a category or an everyday alias of it means."""
        return category if category in self.names() else None

    def match_name(self, product_name: str, within: str | None = None) -> str | None:
        """The most specific guide for a product of this name, among those that extend `within`."""
        return None

    def guide(self, name: str) -> Guide:
        """The guide of this name."""
        return Guide(name, (Topic("price", ("price", "cost"), ("<money>",)),))
