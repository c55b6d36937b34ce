"""Which output layer is in force: a team's, else the user's own, else the shipped one."""

import json
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from twocents.cache.keys import TIPS, cache_key
from twocents.cache.store import Cache
from twocents.errors import TwocentsError
from twocents.files import replacing
from twocents.library.store import Library
from twocents.library.tip_labels import tip_labels
from twocents.mining.tips.tip import weights_version
from twocents.paths import data_folder
from twocents.review import TipLabel
from twocents.sources.transport.locations import stamp

if TYPE_CHECKING:
    from twocents.mining.tips.heads import Refit


def own_file() -> Path:
    """Where `labels train` keeps what it fitted."""
    return data_folder() / "tips-refit.json"


def keep(refit: "Refit") -> None:
    """Makes a refit the user's own."""
    with replacing(own_file()) as file:
        json.dump({"weights": weights_version(), "rows": refit}, file)


def refit_version(team: Path | None) -> str:
    """Changes when `refit_in_force` may, and needs no fitting. Empty for the shipped layer."""
    file = team or own_file()
    return _digest(file, stamp(str(file))) if team or file.exists() else ""


def refit_in_force(team: Path | None) -> "Refit":
    """The outputs that replace the shipped ones. A team's are fitted at first use, in seconds."""
    return _refit(team, version) if (version := refit_version(team)) else ()


@lru_cache(8)
def _digest(file: Path, _: Hashable) -> str:
    if not file.is_file():
        raise TwocentsError(f"the settings' labels are not at {file}")
    return blake2b(file.read_bytes(), digest_size=16).hexdigest()


@lru_cache(8)
def _refit(team: Path | None, version: str) -> "Refit":
    from twocents.labels.exchange import by_sentence
    from twocents.labels.table import read_labelled

    if team:
        return _fitted(version, lambda: list(by_sentence(read_labelled(team)).values()))
    with suppress(ValueError, LookupError, TypeError):
        kept = json.loads(own_file().read_bytes())
        if kept["weights"] == weights_version():
            return _rows(kept["rows"])
    # It is damaged, or was fitted to an earlier release's encoder. The labels are still there.
    return _fitted(version, lambda: tip_labels(Library()))


def _fitted(version: str, labels: Callable[[], list[TipLabel]]) -> "Refit":
    cache, key = Cache(), cache_key(TIPS, version)
    if (stored := cache.get("tip-refits", key)) is None:
        from twocents.labels.training import train

        stored = json.dumps(train(labels()).refit).encode()
        cache.put("tip-refits", key, stored)
    return _rows(json.loads(stored))


def _rows(rows: Sequence[tuple[int, Sequence[float]]]) -> "Refit":
    return tuple((int(output), tuple(map(float, weights))) for output, weights in rows)
