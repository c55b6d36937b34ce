"""The files that a path, a folder or a glob stands for."""

import glob
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from twocents.paths import STDIN

DRAFT_SUFFIXES = (".md", ".markdown", ".review", ".txt")
_PACKED = (".gz", ".zip")
_DATA = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet", ".html", ".htm")
_NOT_REVIEWS = ("readme", "license", "licence", "notice", "changelog", "contributing")
# The names of parameters that let someone in, or that change with each signed link.
_SECRET = re.compile(
    r"token|secret|passw|pwd|auth(?!or\b)|credential|signature|session|expir|jwt|hmac|^x-(?:amz|goog)-"
    r"|(?:key|keyid)$|^(?:sig|s[eptv]|code|pass|policy|key-pair-id)$",
    re.IGNORECASE,
)
_LONGEST_PLAIN = 15


def is_url(location: str) -> bool:
    """Whether a location is on the web."""
    return location.lower().startswith(("http://", "https://"))


def public(location: str) -> str:
    """A location as it is stored: a URL loses its secrets, and a path its undecodable bytes."""
    if is_url(location):
        address, _, query = location.partition("#")[0].partition("?")
        query = "&".join(filter(None, map(_public_parameter, query.split("&"))))
        address = re.sub(r"(?<=://)[^/]*@", "", address, count=1)
        return f"{address}?{query}" if query else address
    return location.encode(errors="backslashreplace").decode()


def shown(location: str) -> str:
    """A location as messages name it."""
    if location == STDIN:
        return "standard input"
    return public(location).removeprefix(f"{Path.cwd()}{os.sep}")


def is_draft(location: str) -> bool:
    """Whether a source could be a file that a writer also checks."""
    return not is_url(location) and location.lower().endswith(DRAFT_SUFFIXES)


def may_hold_reviews(name: str) -> bool:
    """Whether a file that was found in a folder or an archive is worth reading."""
    name = name.lower()
    if name.startswith((".", "~$")) or name.partition(".")[0] in _NOT_REVIEWS:
        return False
    return name.endswith(_DATA + DRAFT_SUFFIXES + _PACKED)


def files_at(pattern: str) -> list[str]:
    """The absolute paths of a file, of the review files in a folder, or of a glob's matches."""
    path = Path(pattern).expanduser()
    if os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return sorted(_within(path)) if path.is_dir() else [_absolute(path)]
    # The folders above a glob may have brackets in their names.
    root = next((p for p in path.parents if os.path.isdir(p)), Path())  # noqa: PTH112
    matches = glob.glob(str(path.relative_to(root)), root_dir=root, recursive=True)  # noqa: PTH207
    found: set[str] = set()
    for match in (root / name for name in matches):
        if match.is_dir():
            found.update(_within(match))
        elif match.is_file() and (may_hold_reviews(match.name) or _is_singled_out(match, path)):
            found.add(_absolute(match))
    return sorted(found)


def stamp(path: str) -> str:
    """Changes when a file does."""
    try:
        found = Path(path).stat()
    except OSError:
        return "gone"
    return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def _public_parameter(parameter: str) -> str:
    """A long value may be a secret under any name. Its digest still tells two exports apart."""
    name, sign, value = parameter.partition("=") if "=" in parameter else ("", "", parameter)
    if _SECRET.search(name):
        return ""
    if len(value) > _LONGEST_PLAIN:
        value = "~" + hashlib.blake2b(value.encode(errors="replace"), digest_size=4).hexdigest()
    return name + sign + value


def _is_singled_out(match: Path, pattern: Path) -> bool:
    """Whether a glob asks for an unusual suffix by name, as `*.dat` does."""
    return match.suffix == pattern.suffix != "" and not may_hold_reviews("a" + match.suffix)


def _absolute(path: Path) -> str:
    # A pipe, such as /dev/stdin, has no name to resolve to.
    return str(path.resolve() if path.is_file() else path.absolute())


def _within(folder: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        # A browser keeps a saved page's scripts and frames in a folder named after the page.
        pages = {f"{Path(name).stem}_files" for name in files if name.endswith((".html", ".htm"))}
        folders[:] = [f for f in folders if f[0] != "." and f not in {"node_modules", *pages}]
        paths = (Path(parent, name) for name in files if may_hold_reviews(name))
        yield from (_absolute(path) for path in paths if path.is_file())
