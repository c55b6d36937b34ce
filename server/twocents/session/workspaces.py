"""The workspaces that the open reviews use, kept in step with the files behind them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.library.corpus import corpus_is_current, corpus_stamp
from twocents.library.matching import Match
from twocents.profiles.subject import Subject
from twocents.review import Product
from twocents.session.jobs import ImportCorpus, Origin, lost_its_corpus
from twocents.session.scheduler import Ask
from twocents.settings.model import Settings
from twocents.workspace import Workspace


class Opened(NamedTuple):
    """A workspace, and what a worker needs to open the same one."""

    origin: Origin
    workspace: Workspace


class _GuidesOnly(Workspace):
    """Stands in for a library that is not ready, or cannot be read."""

    def match(self, name: str) -> Match:
        return Match()

    def peers(self, subject: Subject) -> tuple[Product, ...]:
        return ()


class Workspaces:
    """One workspace for each `corpus` and `guides` in use."""

    def __init__(self) -> None:
        self._origins: dict[Settings, Origin] = {}
        self._opened: dict[Settings, Opened] = {}
        self._stand_in = lru_cache(4)(lambda o: Opened(o, _GuidesOnly(o.settings)))

    def get(self, settings: Settings, ask: Ask) -> tuple[Opened, bool]:
        """The workspace to use, and whether it is current or only fills in until that is ready."""
        origin = self._origin(settings)
        opened = self._opened.get(origin.settings)
        if opened and lost_its_corpus(*opened):
            del self._opened[origin.settings]
            opened = None
        if opened and opened.origin == origin:
            return opened, True
        workspace = self._open(origin, ask)
        if workspace is None:
            return opened or self.guides_only(settings), False
        self._opened[origin.settings] = opened = Opened(origin, workspace)
        return opened, True

    def guides_only(self, settings: Settings) -> Opened:
        """A workspace that knows no product."""
        origin = self._origin(settings)
        return self._stand_in(Origin(replace(origin.settings, corpus=()), origin.stamp))

    async def follow(self, in_use: Iterable[Settings]) -> None:
        """Looks at the files again, and forgets the workspaces that nobody uses."""
        keys = {_key(settings) for settings in in_use}
        for key in self._origins.keys() - keys:
            del self._origins[key]
            self._opened.pop(key, None)
        for key in keys:
            # A glob can name many files.
            self._origins[key] = await asyncio.to_thread(_look_at, key)

    def state(self, settings: Settings) -> object:
        """Changes when the settings' workspace would give other answers."""
        origin = self._origin(settings)
        opened = self._opened.get(origin.settings)
        with suppress(TwocentsError):
            return origin, opened and opened.workspace.library.version()
        return origin

    def _origin(self, settings: Settings) -> Origin:
        key = _key(settings)
        if key not in self._origins:
            self._origins[key] = _look_at(key)
        return self._origins[key]

    def _open(self, origin: Origin, ask: Ask) -> Workspace | None:
        if corpus_is_current(origin.settings.corpus) or ask(
            ImportCorpus(origin, "Reading past reviews")
        ):
            return Workspace(origin.settings)
        return None


@lru_cache(64)
def _key(settings: Settings) -> Settings:
    return Settings(corpus=settings.corpus, guides=settings.guides)


def _look_at(settings: Settings) -> Origin:
    try:
        guides = Catalog(settings.guides).digest() if settings.guides else None
        return Origin(settings, (corpus_stamp(settings.corpus), guides))
    except (TwocentsError, OSError) as error:
        return Origin(settings, str(error))
