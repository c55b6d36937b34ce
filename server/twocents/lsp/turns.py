"""Commands that edit a draft take turns.

An editor reports an edit some time after it has made it. Until then the server has the old text,
from which the second half of a double click would make the same edit again.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

# In seconds. An edit that changed nothing is never reported.
_PATIENCE = 2
_RETRY = 0.01


class Turns:
    """One for each server."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._is_reported: Callable[[], bool] = lambda: True
        self._deadline = 0.0

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        """Begins once the editor has reported the last edit."""
        async with self._lock:
            while not self._is_reported() and time.monotonic() < self._deadline:
                await asyncio.sleep(_RETRY)
            yield

    def edited(self, is_reported: Callable[[], bool]) -> None:
        """Hears that the editor has made an edit."""
        self._is_reported, self._deadline = is_reported, time.monotonic() + _PATIENCE
