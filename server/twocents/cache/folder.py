"""The one folder that derived values are written to, so that no other code copes without one."""

import os
from functools import cache
from pathlib import Path

# Tells a worker the folder that the process which started it chose.
INHERITED = "TWOCENTS_WORKER_CACHE"


def cache_folder() -> Path:
    """The user's cache folder or, if that cannot be written, one that lasts for this process."""
    if inherited := os.environ.get(INHERITED):
        return Path(inherited)
    return _chosen(os.environ.get("TWOCENTS_HOME"), os.getpid())


def corpora_folder() -> Path:
    """Where each settings `corpus` has its library."""
    return cache_folder() / "corpora"


@cache
def _chosen(home: str | None, process: int) -> Path:
    folder = Path(home).expanduser().absolute() / "cache" if home else _usual()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Permissions do not tell: the disk may be read-only, and Windows has rules of its own.
        (probe := folder / f".probe-{process}").touch()
        probe.unlink(missing_ok=True)
    except OSError:
        return _temporary(process)
    return folder


def _usual() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("twocents", appauthor=False)


def _temporary(process: int) -> Path:
    import atexit
    import shutil
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="twocents-"))

    @atexit.register
    def remove() -> None:
        # A forked child inherits this handler.
        if os.getpid() == process:
            shutil.rmtree(folder, ignore_errors=True)

    return folder
