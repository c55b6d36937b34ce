"""Finds the documents in a folder, as git would see them."""
# Paths are strings here, since pathlib would take most of the time.
# ruff: noqa: PTH110, PTH113, PTH118, PTH120, PTH123

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from twocents.files import decode

DOCUMENTS = (".md", ".markdown", ".mdx", ".mdoc", ".txt", ".review", ".html")


class _Ignore(NamedTuple):
    folder: str
    matches: Callable[[str], bool | None]


def documents(folder: str) -> Iterator[str]:
    """Every document below an absolute folder. Hidden and linked folders are left out."""
    # A folder that was asked for is read, even if git ignores it.
    inherited = [each for each in _above(folder) if not _is_ignored(folder + os.sep, [each])]
    waiting = [(folder, inherited)]
    while waiting:
        here, ignores = waiting.pop()
        ignores = ignores + _read(here)
        with os.scandir(here) as entries:
            for entry in entries:
                if entry.name.startswith(".") or entry.name == "node_modules":
                    continue
                if entry.is_dir(follow_symlinks=False):
                    if not _is_ignored(entry.path + os.sep, ignores):
                        waiting.append((entry.path, ignores))
                elif (
                    entry.name.lower().endswith(DOCUMENTS)
                    and _is_file(entry)
                    and not (entry.is_symlink() and _leads_out(entry.path, folder))
                    and not _is_ignored(entry.path, ignores)
                ):
                    yield entry.path


def _is_file(entry: os.DirEntry[str]) -> bool:
    """False for a link that leads nowhere, or back to itself."""
    return os.path.isfile(entry.path) if entry.is_symlink() else entry.is_file()


def _leads_out(link: str, folder: str) -> bool:
    """A pull request could link to any file on the machine, and have its lines printed."""
    return not os.path.realpath(link).startswith(os.path.join(os.path.realpath(folder), ""))


def _above(folder: str) -> list[_Ignore]:
    """The .gitignore files from the top of the repository down to just above a folder."""
    parents = []
    while not os.path.exists(os.path.join(folder, ".git")):
        if os.path.dirname(folder) == folder:
            return []
        parents.append(folder := os.path.dirname(folder))
    return [ignore for parent in reversed(parents) for ignore in _read(parent)]


def _read(folder: str) -> list[_Ignore]:
    file = os.path.join(folder, ".gitignore")
    if not os.path.isfile(file):
        return []
    from twocents.settings.patterns import compile_patterns

    with open(file, "rb") as stream:
        lines = decode(stream.read()).splitlines()
    return [_Ignore(os.path.join(folder, ""), compile_patterns(lines, strict=False))]


def _is_ignored(path: str, ignores: list[_Ignore]) -> bool:
    for folder, matches in reversed(ignores):
        if (verdict := matches(path.removeprefix(folder).replace(os.sep, "/"))) is not None:
            return verdict
    return False
