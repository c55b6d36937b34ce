"""Finds the patterns of a settings file that match no file, which are most likely mistyped."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from twocents.checking.walk import DOCUMENTS
from twocents.drafts.fields import Fields
from twocents.drafts.reading import read_text
from twocents.files import decode
from twocents.settings.config import Config, matching
from twocents.text.front_matter import read_front_matter
from twocents.text.phrasing import nearest


class Slip(NamedTuple):
    """A pattern that matches nothing. It `fails` a check if reviews could be escaping by it."""

    message: str
    fails: bool


def unmatched(config: Config) -> Iterator[Slip]:
    """Every file below the settings counts, whatever is being checked and whatever git ignores."""
    settings = config.settings(str(config.root))
    if not settings.file:
        return
    waiting: dict[tuple[str, str], Callable[[str], bool]] = {
        (key, line): matches
        for key, line in config.patterns
        if not line.startswith(("!", "#")) and (matches := matching(line))
    }
    for key, value in settings.include_where:
        waiting["include-where", f"{key}: {value}"] = partial(_holds, config.root, key, value)
    folders: set[str] = set()
    for path in _files(config.root) if waiting else ():
        folders.add(path.rpartition("/")[0] + "/")
        if not (waiting := {each: test for each, test in waiting.items() if not test(path)}):
            return
    for key, line in waiting:
        near = nearest(line, folders, 0.8) if key != "include-where" else None
        hint = f"Did you mean '{near}'?" if near else "Mend it, or remove it."
        level = "note" if key == "exclude" else "warning"
        message = (
            f"{_place(settings.file, line)}: {level}: '{line}' in {key} matches no file. {hint}"
        )
        yield Slip(message, level == "warning")


def _files(root: Path) -> Iterator[str]:
    """Paths from the root. The folders that are seldom meant, and often huge, come last."""
    for folder, inner, names in os.walk(root):
        wanted = (name for name in inner if name != ".git")
        inner[:] = sorted(wanted, key=lambda name: name[0] == "." or name == "node_modules")
        prefix = Path(folder).relative_to(root).as_posix() + "/"
        yield from ((prefix + name).removeprefix("./") for name in names)


def _holds(root: Path, key: str, value: str, path: str) -> bool:
    file = root / path
    if not (path.lower().endswith(DOCUMENTS) and os.access(file, os.R_OK) and file.is_file()):
        return False
    with file.open("rb") as stream:
        return Fields(read_front_matter(read_text(stream, expected=False))).holds(key, value)


def _place(file: Path, pattern: str) -> str:
    """The settings file, with the first line that holds the pattern."""
    lines = enumerate(decode(file.read_bytes()).split("\n"), 1)
    number = next((n for n, line in lines if pattern in line and line.lstrip()[0] != "#"), None)
    name = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    return name.as_posix() + (f":{number}" if number else "")
