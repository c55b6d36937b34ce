"""Reads and checks guide files."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from twocents.errors import TwocentsError
from twocents.files import decode, read_toml
from twocents.guides.patterns import fault

MAX_BYTES = 1_000_000
PATTERN_KEYS = ("terms", "cues", "hints", "unless")
_HEAD_LISTS = ("aliases", "names", "brands", "kind", "signs", "order", "drop")
_TOPIC_LISTS = (*PATTERN_KEYS, "related", "examples")
_TOPIC_TEXTS = ("like", "question", "pointer")


class Entry(NamedTuple):
    """What one file says of a topic."""

    terms: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    like: str | None = None
    question: str = ""
    pointer: str = ""
    examples: tuple[str, ...] = ()


class GuideFile(NamedTuple):
    """One file, before anything is inherited."""

    path: Path
    name: str
    extends: str = ""
    aliases: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    kind: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    topics: Mapping[str, Entry] = {}
    shares: Mapping[str, float] = {}


def guide_name(text: str) -> str:
    """The name that a guide goes by: "Air Fryer" and "air_fryer" are "air-fryer"."""
    return "-".join(re.split(r"[\s_-]+", text.strip().lower()))


def read_text(path: Path) -> str:
    """The text of a guide file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise TwocentsError(f"{path}: a guide may hold at most {MAX_BYTES:,} bytes")
        return unicodedata.normalize("NFC", decode(data))
    except OSError as error:
        raise TwocentsError(f"cannot read the guide {path}: {error.strerror}") from error


def parse(text: str, path: Path) -> GuideFile:
    """The guide in this text. `path` gives its default name, and is named in errors."""
    try:
        table = read_toml(text)
    except ValueError as error:
        raise TwocentsError(f"{path}: not valid TOML: {error}") from error
    topics = _table(table.pop("topics", {}), f"{path}: topics")
    shares = _table(table.pop("shares", {}), f"{path}: shares")
    head = _fields(table, _HEAD_LISTS, ("name", "extends"), str(path))
    for name, share in shares.items():
        if type(share) not in (int, float) or not 0 <= share <= 1:
            raise TwocentsError(f"{path}: the share of {name!r} must be a number from 0 to 1")
    entries = {}
    for name, value in topics.items():
        where = f"{path}: topic {name!r}"
        if not any(map(str.isalnum, name)):
            raise TwocentsError(f"{where} needs a name with a word in it")
        fields = _fields(_table(value, where), _TOPIC_LISTS, _TOPIC_TEXTS, where)
        entries[name.strip().lower()] = Entry(**fields)
    head["name"] = guide_name(head.get("name") or path.stem)
    shares = {name.strip().lower(): float(share) for name, share in shares.items()}
    return GuideFile(path, **head, topics=entries, shares=shares)


def checked(file: GuideFile) -> GuideFile:
    """The file, once every pattern in it is known to make sense."""
    for name, entry in file.topics.items():
        for key in PATTERN_KEYS:
            for pattern in getattr(entry, key):
                if why := fault(pattern):
                    raise TwocentsError(f"{file.path}: topic {name!r}: {key}: {pattern!r}: {why}")
    return file


def _table(value: object, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TwocentsError(f'{where} must be a table, as in [topics."battery life"]')
    return value


def _fields(
    table: dict[str, Any], lists: tuple[str, ...], texts: tuple[str, ...], where: str
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, value in table.items():
        key = written.lower()
        if key == "examples" and key in lists:
            fields[key] = _sentences(value, f"{where}: {key}")
        elif key in lists:
            fields[key] = _list(value, f"{where}: {key}")
        elif key not in texts:
            known = ", ".join(sorted(lists + texts))
            raise TwocentsError(f"{where}: unknown key {written!r}; the keys are {known}")
        elif isinstance(value, str):
            fields[key] = value.strip()
        else:
            raise TwocentsError(f"{where}: {key} must be text")
    return fields


def _sentences(value: object, where: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise TwocentsError(f'{where} must be a list of sentences, as in ["It ran for a week."]')
    return tuple(filter(None, map(str.strip, value)))


def _list(value: object, where: str) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ",".join(value)
    if not isinstance(value, str):
        raise TwocentsError(f"{where} must be a list of texts, or one text with commas")
    return tuple(filter(None, map(str.strip, value.lower().replace("\n", ",").split(","))))
