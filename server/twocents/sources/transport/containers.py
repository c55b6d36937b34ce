"""Opens gzip and zip, within the limits on what they unpack to."""

import gzip
import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

from twocents.errors import TwocentsError
from twocents.sources import limits
from twocents.sources.transport.locations import may_hold_reviews

HEAD_BYTES = 2**18
_READ_BYTES = 2**14
# A line costs about as much to read as this many bytes, so it counts for that much more.
_LINE_BYTES = 32
_BROKEN = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile)
# A damaged zip raises whatever its directory happens to lead to.
_ANY = (Exception,)
_WORKBOOK = "xl/workbook.xml"


class Member(NamedTuple):
    """A file that is no archive. `stream` starts at its first byte; `head` is a look ahead."""

    name: str
    head: bytes
    stream: IO[bytes]


class Meter:
    """Counts the bytes that a source has, and those that they unpack to."""

    def __init__(self, name: str, progress: Callable[[int], None] | None = None) -> None:
        self._name = name
        self._progress = progress
        self._packed = self._unpacked = 0

    def packed(self, count: int) -> None:
        """Notes bytes that were read from the source itself."""
        self._packed += count
        if self._progress:
            self._progress(self._packed)

    def unpacked(self, count: int) -> None:
        """Notes bytes that came out of an archive, and refuses too many."""
        self._unpacked += count
        allowed = limits.EXPANSION_ALLOWANCE + limits.EXPANSION * self._packed
        if self._unpacked > min(allowed, limits.UNPACKED_BYTES):
            raise TwocentsError(
                f"{self._name}: it unpacks to over {limits.EXPANSION} times its size or "
                f"{limits.UNPACKED_BYTES // 2**30} GB, which is the limit"
            )


def members(name: str, file: IO[bytes], meter: Meter) -> Iterator[Member]:
    """The files within a source, each to be read before the next is asked for."""
    yield from _unpack(name, file, meter, 0)


def _unpack(name: str, file: IO[bytes], meter: Meter, depth: int) -> Iterator[Member]:
    def count(data: bytes) -> None:
        if depth:
            meter.unpacked(len(data) + _LINE_BYTES * (data.count(b"\n") + data.count(b"\r")))
        else:
            meter.packed(len(data))

    with _unbroken(name):
        head = file.read(HEAD_BYTES)
    stream = io.BufferedReader(_Counted(name, head, file, count), _READ_BYTES)
    if head.startswith((b"\x1f\x8b", b"PK\3\4", b"PK\5\6")) and depth == limits.ARCHIVE_DEPTH:
        raise TwocentsError(f"{name}: archives are nested over {depth} deep, which is the limit")
    if head.startswith(b"\x1f\x8b"):
        unzipped: Any = gzip.GzipFile(fileobj=stream)
        yield from _unpack(name, unzipped, meter, depth + 1)
    elif head.startswith((b"PK\3\4", b"PK\5\6", b"PAR1")):
        # These keep their contents at the end, so they need a file that can seek.
        with ExitStack() as stack:
            if depth == 0 and file.seekable():
                meter.packed(file.seek(0, io.SEEK_END))
            else:
                file = stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(stream, file)
            file.seek(0)
            if head.startswith(b"PAR1"):
                yield Member(name, head, file)
            else:
                yield from _unzip(Member(name, head, file), meter, depth)
    else:
        yield Member(name, head, stream)


def _unzip(whole: Member, meter: Meter, depth: int) -> Iterator[Member]:
    with _unbroken(whole.name, _ANY):
        archive = zipfile.ZipFile(whole.stream)
    with archive:
        entries = archive.infolist()
        if len(entries) > limits.ARCHIVE_MEMBERS:
            raise TwocentsError(
                f"{whole.name}: it holds over {limits.ARCHIVE_MEMBERS:,} files, which is the limit"
            )
        if {_WORKBOOK, "[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            # An office document. Python's zipfile reads no more of a file than its stated size.
            meter.unpacked(sum(entry.file_size for entry in entries))
            yield whole
            return
        files = [entry for entry in entries if not entry.filename.endswith("/")]
        for entry in files:
            if len(files) > 1 and not may_hold_reviews(PurePosixPath(entry.filename).name):
                continue
            name = f"{whole.name}/{entry.filename}"
            if entry.flag_bits & 1:
                raise TwocentsError(f"{name}: it has a password. Unzip it, and add what is in it")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # The other methods unpack a whole block at once, however large.
                raise TwocentsError(f"{name}: it is packed in an unusual way. Unzip it first")
            with _unbroken(name, _ANY):
                file = archive.open(entry)
            with file:
                yield from _unpack(name, file, meter, depth + 1)


@contextmanager
def _unbroken(name: str, kinds: tuple[type[Exception], ...] = _BROKEN) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        raise TwocentsError(f"{name}: the archive is cut short or damaged ({error})") from error


class _Counted(io.RawIOBase):
    """A stream whose head was read already, which counts its bytes as they are used."""

    def __init__(
        self, name: str, head: bytes, rest: IO[bytes], count: Callable[[bytes], None]
    ) -> None:
        self._name, self._rest, self._count = name, rest, count
        self._head = io.BytesIO(head)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer))
        if not data:
            with _unbroken(self._name):
                data = self._rest.read(len(buffer))
        self._count(data)
        buffer[: len(data)] = data
        return len(data)
