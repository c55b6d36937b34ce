"""The core behind one door: what the server, the command line and the Python API all call."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from twocents.assess.assess import assess
from twocents.assess.assessment import Assessment
from twocents.cache.store import Cache
from twocents.drafts.draft import Draft
from twocents.guides.catalog import Catalog
from twocents.library.corpus import open_library
from twocents.library.matching import Match, match_product, variants
from twocents.profiles.resolve import resolve
from twocents.profiles.store import Profiles
from twocents.profiles.subject import Subject
from twocents.review import Product
from twocents.settings.model import Settings

if TYPE_CHECKING:
    from twocents.profiles.tips import Tips

# A category's tips come from this many of its most reviewed products.
_PEERS = 12
_CACHE_SIZE = 256


class Workspace:
    """One library and one set of guides, for all settings with the same `corpus` and `guides`.

    Opening it brings the cache of a `corpus` up to date, which can be slow. It follows the user's
    library by itself; make a new one when the corpus files or the user's guides change.
    """

    def __init__(self, settings: Settings) -> None:
        self.library = open_library(settings.corpus)
        self.catalog = Catalog(settings.guides)
        self.cache = Cache()
        self.profiles = Profiles(self.library, self.catalog, self.cache)
        self._matches = lru_cache(_CACHE_SIZE)(self._match)
        self._peers_of = lru_cache(_CACHE_SIZE)(self._peers)

    @cached_property
    def tips(self) -> "Tips":
        """Where tips come from."""
        from twocents.profiles.tips import Tips

        return Tips(self.library, self.cache)

    def resolve(self, draft: Draft, settings: Settings) -> tuple[Subject, Settings]:
        """The draft's subject, and the settings with the overrides for its category. Quick."""
        return resolve(draft, settings, self.catalog, self.match)

    def match(self, name: str) -> Match:
        """The products that an id or a loose name means."""
        return self._matches(name, self.library.version())

    def assess(self, draft: Draft, settings: Settings) -> Assessment:
        """Resolves, profiles and assesses a draft. Slow only if the profile must be mined."""
        subject, settings = self.resolve(draft, settings)
        return assess(draft, self.profiles.get(subject), settings)

    def peers(self, subject: Subject) -> tuple[Product, ...]:
        """The products whose tips stand for the subject's category."""
        return self._peers_of(subject.guide, self.library.version())

    def close(self) -> None:
        """Lets go of the library."""
        self.library.close()

    def _match(self, name: str, version: Hashable) -> Match:
        return match_product(name, self.library)

    def _peers(self, guide: str, version: Hashable) -> tuple[Product, ...]:
        for category in (guide, *self.catalog.guide(guide).parents):
            if found := self.library.products(category, 4 * _PEERS):
                return tuple(group[0] for group in variants(found, self.library, _PEERS))
        return ()
