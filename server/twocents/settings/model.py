"""The settings in force for one draft."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from twocents.review import Product

ASPECTS = "aspects"
STRATEGIES = (ASPECTS, "gw-np", "ra-n", "ra-df", "ra-ans-n", "ra-ans-df")
# The default minimums, which nine in ten helpful reviews reach (tests/benchmarks/fairness.py).
# A guide alone fits a product less well than its own reviews do, so it asks for less.
MIN_COVERAGE = 20
MIN_COVERAGE_BY_GUIDE = 10
ENOUGH_REVIEWS = 20


class CorpusEntry(NamedTuple):
    """Review files that stand in for the user's library. `path` is absolute, and may be a glob."""

    path: str
    columns: tuple[tuple[str, str], ...] = ()
    product: str | None = None
    category: str | None = None


class Aliases:
    """Products by the names that a site uses for them, in any case and punctuation."""

    def __init__(self, products: Mapping[str, str]) -> None:
        self._products = {self._plain(name): product for name, product in products.items()}
        self._hash = hash(frozenset(self._products.items()))

    def get(self, name: str) -> str | None:
        """The product that a name stands for."""
        return self._products.get(self._plain(name))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Aliases) and self._products == other._products

    @staticmethod
    def _plain(name: str) -> str:
        return " ".join(re.findall(r"[^\W_]+", name.casefold()))


# Fields of `Settings`, with their new values.
Changes = tuple[tuple[str, Any], ...]


@dataclass(frozen=True, slots=True)
class Settings:
    """Hashable, with overrides by path already applied."""

    corpus: tuple[CorpusEntry, ...] = ()
    guides: tuple[Path, ...] = ()
    # A team's table of tip labels.
    labels: Path | None = None
    # --product and --category, which beat the front matter.
    product: str | None = None
    category: str | None = None
    # The text is a form's, so it has no front matter, Markdown or comments.
    plain: bool = False
    # `product` and `category` in the file, which the front matter beats.
    default_product: str | None = None
    default_category: str | None = None
    product_keys: tuple[str, ...] = ("product",)
    aliases: Aliases | None = None
    must_cover: tuple[str, ...] = ()
    ignore_topics: tuple[str, ...] = ()
    # `min-coverage` sets both of these; `minimum` picks one.
    min_coverage: int = MIN_COVERAGE
    min_coverage_by_guide: int = MIN_COVERAGE_BY_GUIDE
    suggestions: int = 3
    strategy: str = ASPECTS
    phrases: bool = False
    # Rules whose severity is set, or "off".
    severities: tuple[tuple[str, str], ...] = ()
    # Rules that a draft cannot silence.
    locked: tuple[str, ...] = ()
    # Whether the draft's path matches `include`; None with no `include` or `include-where`.
    included: bool | None = None
    excluded: bool = False
    # Front matter keys, each with a value that makes a document a review.
    include_where: tuple[tuple[str, str], ...] = ()
    baseline: Path | None = None
    # The file that these settings came from.
    file: Path | None = None
    # The overrides that wait for a category, each with the guides that it is for.
    by_category: tuple[tuple[tuple[str, ...], Changes], ...] = ()
    # Flags and editor settings, which beat every override.
    pinned: Changes = ()

    def minimum(self, product: Product | None) -> int:
        """The lowest score that passes, for a review of this product."""
        known = product is not None and product.reviews >= ENOUGH_REVIEWS
        return self.min_coverage if known else self.min_coverage_by_guide

    def for_category(self, categories: tuple[str, ...]) -> "Settings":
        """These settings with the overrides for a guide and for those that it extends."""
        settings = self
        for guides, changes in self.by_category:
            if any(guide in categories for guide in guides):
                settings = settings.overridden(changes)
        return self if settings is self else settings.changed(self.pinned)

    def changed(self, changes: Changes) -> "Settings":
        """With new values. Severities change one rule at a time."""
        values = dict(changes)
        if "min_coverage" in values:
            values["min_coverage_by_guide"] = values["min_coverage"]
        if "severities" in values:
            values["severities"] = tuple(dict(self.severities + values["severities"]).items())
        return replace(self, **values) if values else self

    def overridden(self, changes: Changes) -> "Settings":
        """With an override, whose lists add to these. Its `ignore-topics` lifts a `must-cover`."""
        values = dict(changes)
        lifted = {word.casefold() for word in values.get("ignore_topics", ())}
        required = tuple(word for word in self.must_cover if word.casefold() not in lifted)
        for name, before in (
            ("must_cover", required),
            ("ignore_topics", self.ignore_topics),
            ("locked", self.locked),
        ):
            values[name] = tuple(dict.fromkeys(before + values.get(name, ())))
        return self.changed(tuple(values.items()))
