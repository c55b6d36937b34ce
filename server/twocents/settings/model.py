"""The settings in force for one draft."""

from dataclasses import dataclass
from pathlib import Path

ASPECTS = "aspects"
STRATEGIES = (ASPECTS, "gw-np", "ra-n", "ra-df", "ra-ans-n", "ra-ans-df")


@dataclass(frozen=True, slots=True)
class CorpusEntry:
    """Review files that stand in for the user's library. `path` is absolute, and may be a glob."""

    path: str
    columns: tuple[tuple[str, str], ...] = ()
    product: str | None = None
    category: str | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    """Hashable, with overrides by path already applied."""

    corpus: tuple[CorpusEntry, ...] = ()
    guides: tuple[Path, ...] = ()
    # --product and --category, which beat the front matter.
    product: str | None = None
    category: str | None = None
    must_cover: tuple[str, ...] = ()
    ignore_topics: tuple[str, ...] = ()
    min_coverage: int = 30
    strategy: str = ASPECTS
    phrases: bool = False

    def for_category(self, categories: tuple[str, ...]) -> "Settings":
        """These settings with the overrides for a guide and for those that it extends."""
        return self
