"""The opt-in writing log: a small JSON file for each sitting, beside the user's library."""

import json
import os
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.paths import data_folder
from twocents.session.document import Snapshot
from twocents.session.shapes import Panel
from twocents.session.sitting import Sitting
from twocents.settings.load import wants_writing_log

# Fewer new words are a correction, not a review.
FEWEST_WORDS = 5
# A sitting is saved after this many seconds without a keystroke, so that a crash loses little.
_REST = 2.0


def log_folder() -> Path:
    """Where the log is kept."""
    return data_folder() / "writing-log"


@dataclass(slots=True)
class _Open:
    sitting: Sitting
    file: str
    unsaved: bool = False


class WritingLog:
    """Notes nothing unless the user's own settings ask for it. A simulation brings its `clock`."""

    def __init__(
        self, warn: Callable[[str], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._warn = warn
        self._clock = clock
        self._open: dict[str, _Open] = {}
        self._on: bool | None = None

    def see(self, snapshot: Snapshot, panel: Panel) -> None:
        """Takes what a draft's writer is shown."""
        if not (self._ask() if self._on is None else self._on):
            return
        held = self._open.get(snapshot.uri)
        if held and held.sitting.goes_on(snapshot):
            held.sitting.see(snapshot, panel, self._clock())
            held.unsaved = True
        else:
            self.end(snapshot.uri)
            name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}.json"
            self._open[snapshot.uri] = _Open(Sitting(snapshot, panel, self._clock()), name)

    def poll(self) -> None:
        """Follows the setting, and saves the sittings whose writers are resting."""
        if not self._ask():
            self._open.clear()
        for held in self._open.values():
            if self._clock() - held.sitting.acted >= _REST:
                self._save(held)

    def end(self, uri: str) -> None:
        """Saves a draft's sitting, and forgets it."""
        if (held := self._open.pop(uri, None)) and self._ask():
            self._save(held)

    def stop(self) -> None:
        """Ends every sitting."""
        for uri in list(self._open):
            self.end(uri)

    def _ask(self) -> bool:
        try:
            self._on = wants_writing_log()
        except TwocentsError as error:
            self._on = False
            self._warn(str(error))
        return self._on

    def _save(self, held: _Open) -> None:
        if not held.unsaved:
            return
        held.unsaved = False
        record = held.sitting.record(simulated=self._clock is not time.monotonic)
        file = log_folder() / held.file
        try:
            if record.words < FEWEST_WORDS:
                file.unlink(missing_ok=True)
                return
            file.parent.mkdir(mode=0o700, exist_ok=True)
            part = file.with_suffix(".part")
            part.write_text(json.dumps(asdict(record)) + "\n", encoding="ascii")
            part.replace(file)
        except OSError as error:
            self._warn(f"The writing log cannot be kept in {file.parent}: {error.strerror}")
