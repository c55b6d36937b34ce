"""Gives a session its workspaces without waiting, and keeps them in step with their files."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from twocents.errors import TwocentsError
from twocents.library.corpus import corpus_is_current
from twocents.session.jobs import ImportCorpus
from twocents.session.scheduler import Ask
from twocents.settings.model import Settings
from twocents.workspace import Origin, Workspaces, shared_part


class Origins:
    """How the files stood at the last poll, since no keystroke can afford to look at them."""

    def __init__(self, workspaces: Workspaces) -> None:
        self._workspaces = workspaces
        self._seen: dict[Settings, Origin] = {}

    def latest(self, settings: Settings) -> Origin:
        """The origin of the settings' workspace."""
        key = shared_part(settings)
        if key not in self._seen:
            self._seen[key] = Origin.of(key)
        return self._seen[key]

    def ready(self, settings: Settings, ask: Ask) -> Origin:
        """The latest origin if it opens at once, or else one that fills in meanwhile."""
        origin = self.latest(settings)
        held = self._workspaces.held(origin)
        quick = held == origin or corpus_is_current(settings.corpus)
        if quick or ask(ImportCorpus(origin, "Reading past reviews")):
            return origin
        return held or origin.without_reviews()

    async def follow(self, in_use: Iterable[Settings]) -> None:
        """Looks at the files again, and forgets those that nobody uses."""
        keys = set(map(shared_part, in_use))
        self._seen = {key: origin for key, origin in self._seen.items() if key in keys}
        for key in keys:
            # A glob can name many files.
            self._seen[key] = await asyncio.to_thread(Origin.of, key)

    def state(self, settings: Settings) -> object:
        """Changes when the settings' workspace would give other answers."""
        origin = self.latest(settings)
        held = self._workspaces.held(origin)
        with suppress(TwocentsError):
            workspace = held and self._workspaces.get(held)
            return origin, workspace and (workspace.library.version(), workspace.tips.labelling())
        return origin
