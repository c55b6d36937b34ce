"""The cache of a settings `corpus`: a library that follows those files as they change."""

import hashlib
import os
import time
from collections.abc import Hashable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from twocents.cache.folder import corpora_folder
from twocents.cache.keys import CORPORA, cache_key
from twocents.cache.sqlite import delete
from twocents.errors import TwocentsError
from twocents.library.database import DamagedError, lock_path
from twocents.library.store import Library
from twocents.settings.model import CorpusEntry
from twocents.sources.transport.locations import files_at, is_draft, public, stamp

if TYPE_CHECKING:
    from twocents.library.writer import Writer

_KEPT = 16
# A source that was not read itself, but that an export named as a review's own post.
_NAMED_POST = "is_draft AND stamp = ''"
_KEPT_SECONDS = 30 * 86_400


def open_library(corpus: tuple[CorpusEntry, ...] = ()) -> Library:
    """The user's library or, given a corpus, a cache of it. Only changed files are read again."""
    if not corpus:
        return Library()
    files, path = _files(corpus), _path(corpus)
    try:
        return _follow(path, files)
    except DamagedError:
        delete(path)
        return _follow(path, files)


def corpus_is_current(corpus: tuple[CorpusEntry, ...]) -> bool:
    """Whether `open_library` has no file to read, and so will be quick."""
    try:
        return not corpus or _held(Library(_path(corpus))) == _stamps(_files(corpus))
    except TwocentsError:
        return False


def corpus_stamp(corpus: tuple[CorpusEntry, ...]) -> Hashable:
    """Changes when the corpus's files do. It only looks at their names, sizes and times."""
    return tuple((path, stamp(path)) for entry in corpus for path in files_at(entry.path))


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
    key = cache_key(CORPORA, [entry.path for entry in corpus])
    return corpora_folder() / f"{key}.sqlite"


def _held(library: Library) -> dict[str, str]:
    """Each file's quick stamp, which stands on the line above the digest of its contents."""
    rows = library.rows(f"SELECT location, stamp FROM sources WHERE NOT ({_NAMED_POST})")
    return {location: stamps.partition("\n")[0] for location, stamps in rows}


def _stamps(files: Mapping[str, CorpusEntry]) -> dict[str, str]:
    return {public(file): f"{stamp(file)} {entry}" for file, entry in files.items()}


def _follow(path: Path, files: Mapping[str, CorpusEntry]) -> Library:
    library = Library(path, pinned=True)
    held, wanted = _held(library), _stamps(files)
    if held != wanted:
        clashed = _has_clashes(library)
        has_posts = library.rows(f"SELECT 1 FROM sources WHERE {_NAMED_POST} LIMIT 1")
        library.close()
        # Nothing records which file named a post, so its copies cannot be dropped one by one.
        if has_posts:
            delete(path)
            held = {}
        _read(path, files, held)
        # Which of two products keeps their id depends on their order, so that must be the files'.
        if held and (clashed or _has_clashes(library)):
            library.close()
            delete(path)
            _read(path, files, {})
        _prune(path.parent)
    with suppress(OSError):
        os.utime(path)
    library.version()
    return library


def _read(path: Path, files: Mapping[str, CorpusEntry], held: Mapping[str, str]) -> None:
    from twocents.library.writer import Writer

    wanted = _stamps(files)
    with Writer(path) as writer:
        for location in held.keys() - wanted.keys():
            writer.remove_source(location)
        # Naming a post clears its stamp, so the posts that are read themselves come last.
        for file, entry in sorted(files.items(), key=lambda pair: is_draft(pair[0])):
            if held.get(public(file)) != wanted[public(file)]:
                _update(writer, file, entry, wanted[public(file)])


def _has_clashes(library: Library) -> bool:
    from twocents.library.clashes import HELD_APART

    return any(HELD_APART in problem for problem in library.problems())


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
                lock_path(path).unlink(missing_ok=True)
