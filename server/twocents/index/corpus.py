"""The cache of a settings `corpus`: a library that follows those files as they change."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.index.database import DamagedError, LibraryError
from twocents.index.library import Library
from twocents.paths import PACKAGE, cache_folder
from twocents.settings.model import CorpusEntry
from twocents.sources.locations import files_at, stamp
from twocents.version import cache_key

_KEPT = 16
_KEPT_SECONDS = 30 * 86_400


def open_corpus(corpus: tuple[CorpusEntry, ...]) -> Library:
    """A library of the corpus's files. Only those that changed are read again."""
    # Where two entries name one file, the later holds: it can single a file out of a glob.
    files: dict[str, CorpusEntry] = {}
    for entry in corpus:
        found = files_at(entry.path)
        if not found:
            raise TwocentsError(f"the settings' corpus has no review file at {entry.path}")
        files |= dict.fromkeys(found, entry)
    name = cache_key([entry.path for entry in corpus], _readers(), Catalog().digest()) + ".sqlite"
    path = cache_folder() / "corpora" / name
    try:
        try:
            return _follow(path, files)
        except DamagedError:
            _delete(path)
            return _follow(path, files)
    except (LibraryError, OSError):
        return _follow(_scratch_folder() / name, files)


def _follow(path: Path, files: Mapping[str, CorpusEntry]) -> Library:
    library = Library(path)
    held = dict(library.rows("SELECT location, stamp FROM sources"))
    wanted = {file: f"{stamp(file)} {entry}" for file, entry in files.items()}
    if held != wanted:
        library.close()
        from twocents.index.importing import follow_files

        changed = [
            (file, files[file], now) for file, now in wanted.items() if held.get(file) != now
        ]
        follow_files(path, changed, gone=held.keys() - wanted.keys())
        _prune(path.parent)
    with suppress(OSError):
        os.utime(path)
    return library


def _readers() -> list[str]:
    """Changes with the code that reads and stores reviews."""
    folders = (PACKAGE / "sources", PACKAGE / "index")
    return sorted(stamp(e.path) for folder in folders for e in os.scandir(folder) if e.is_file())


def _prune(folder: Path) -> None:
    """Deletes the caches of corpora that were used least recently."""
    with suppress(OSError):
        used = sorted(((p.stat().st_mtime, p) for p in folder.glob("*.sqlite")), reverse=True)
        for rank, (when, path) in enumerate(used):
            if rank >= _KEPT or (rank and time.time() - when > _KEPT_SECONDS):
                _delete(path)


def _delete(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def _scratch_folder() -> Path:
    """Stands in for a cache folder that cannot be written, until the process ends."""
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="twocents-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
