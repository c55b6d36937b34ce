"""The cache of a settings `corpus`: a library that follows those files as they change."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.index.database import DamagedError, LibraryError, delete
from twocents.index.library import Library
from twocents.paths import PACKAGE, cache_folder
from twocents.settings.model import CorpusEntry
from twocents.sources.locations import files_at, public, stamp
from twocents.version import cache_key

_KEPT = 16
_KEPT_SECONDS = 30 * 86_400


def open_corpus(corpus: tuple[CorpusEntry, ...]) -> Library:
    """A library of the corpus's files. Only those that changed are read again."""
    files, path = _files(corpus), _path(corpus)
    try:
        try:
            return _follow(path, files)
        except DamagedError:
            delete(path)
            return _follow(path, files)
    except (LibraryError, OSError):
        return _follow(_scratch_folder() / path.name, files)


def is_current(corpus: tuple[CorpusEntry, ...]) -> bool:
    """Whether the cache has all of the corpus's files as they are now."""
    try:
        return _held(Library(_path(corpus))) == _stamps(_files(corpus))
    except TwocentsError:
        return False


def _files(corpus: tuple[CorpusEntry, ...]) -> dict[str, CorpusEntry]:
    # Where two entries name one file, the later holds: it can single a file out of a glob.
    files: dict[str, CorpusEntry] = {}
    for entry in corpus:
        found = files_at(entry.path)
        if not found:
            raise TwocentsError(f"the settings' corpus has no review file at {entry.path}")
        files |= dict.fromkeys(found, entry)
    return files


def _path(corpus: tuple[CorpusEntry, ...]) -> Path:
    key = cache_key([entry.path for entry in corpus], _readers(), Catalog().digest())
    return cache_folder() / "corpora" / f"{key}.sqlite"


def _held(library: Library) -> dict[str, str]:
    return dict(library.rows("SELECT location, stamp FROM sources"))


def _stamps(files: Mapping[str, CorpusEntry]) -> dict[str, str]:
    return {public(file): f"{stamp(file)} {entry}" for file, entry in files.items()}


def _follow(path: Path, files: Mapping[str, CorpusEntry]) -> Library:
    library = Library(path)
    held, wanted = _held(library), _stamps(files)
    if held != wanted:
        library.close()
        from twocents.index.importing import follow_files

        stamped = ((file, entry, wanted[public(file)]) for file, entry in files.items())
        changed = [
            (file, entry, now) for file, entry, now in stamped if held.get(public(file)) != now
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
                delete(path)


@cache
def _scratch_folder() -> Path:
    """Stands in for a cache folder that cannot be written, until the process ends."""
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix="twocents-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
