"""The cache of a settings `corpus`: a library that follows those files as they change."""

import hashlib
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from twocents.cache.keys import CORPORA, cache_key
from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.library.database import DamagedError, LibraryError, delete
from twocents.library.store import Library
from twocents.paths import cache_folder
from twocents.settings.model import CorpusEntry
from twocents.sources.transport.locations import files_at, public, stamp

if TYPE_CHECKING:
    from twocents.library.writer import Writer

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
    key = cache_key(CORPORA, [entry.path for entry in corpus], Catalog().digest())
    return cache_folder() / "corpora" / f"{key}.sqlite"


def _held(library: Library) -> dict[str, str]:
    """Each file's quick stamp, which stands on the line above the digest of its contents."""
    rows = library.rows("SELECT location, stamp FROM sources")
    return {location: stamps.partition("\n")[0] for location, stamps in rows}


def _stamps(files: Mapping[str, CorpusEntry]) -> dict[str, str]:
    return {public(file): f"{stamp(file)} {entry}" for file, entry in files.items()}


def _follow(path: Path, files: Mapping[str, CorpusEntry]) -> Library:
    library = Library(path, pinned=True)
    held, wanted = _held(library), _stamps(files)
    if held != wanted:
        library.close()
        from twocents.library.writer import Writer

        with Writer(path) as writer:
            for location in held.keys() - wanted.keys():
                writer.remove_source(location)
            for file, entry in files.items():
                if held.get(public(file)) != wanted[public(file)]:
                    _update(writer, file, entry, wanted[public(file)])
        _prune(path.parent)
    with suppress(OSError):
        os.utime(path)
    library.version()
    return library


def _update(writer: "Writer", file: str, entry: CorpusEntry, quick: str) -> None:
    """A fresh checkout gives every file a new time, so its contents have the last word."""
    try:
        with Path(file).open("rb") as stream:
            digest = f"{hashlib.file_digest(stream, 'sha256').hexdigest()} {entry}"
    except OSError as error:
        raise TwocentsError(f"{file}: {error.strerror}") from error
    stamps, problems = writer.noted(public(file))
    if stamps.partition("\n")[2] != digest:
        from twocents.library.importing import replace_file

        problems = "\n".join(replace_file(writer, file, entry))
    writer.note(public(file), f"{quick}\n{digest}", problems)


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
