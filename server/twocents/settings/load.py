"""Finds and reads the settings.

Paths are strings here, as this runs for every draft and pathlib would take most of the time.
"""
# ruff: noqa: PTH100, PTH112, PTH113, PTH118, PTH120, PTH123

import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from twocents.errors import TwocentsError
from twocents.files import read_toml
from twocents.paths import own_settings
from twocents.settings.config import Config
from twocents.settings.model import Settings

FILE = "twocents.toml"
PYPROJECT = "pyproject.toml"
LARGEST = 5_000_000


def load_settings(path: Path, overrides: Mapping[str, object] | None = None) -> Settings:
    """The settings for a draft or a folder. `overrides` have the file's keys, and beat it.

    It reads the file each time, so it is never stale, but parses it only when it has changed.
    """
    absolute = os.path.abspath(path)
    if os.path.isdir(absolute):
        return find_config(absolute, overrides).settings(os.path.join(absolute, ""))
    return find_config(os.path.dirname(absolute), overrides).settings(absolute)


def find_config(folder: str, overrides: Mapping[str, object] | None = None) -> Config:
    """The settings file that is nearest above an absolute folder, or else the defaults."""
    given = {key: value for key, value in (overrides or {}).items() if value is not None}
    pinned = json.dumps(given, default=str) if given else "{}"
    here, below = folder, None
    while here != below:
        for name in (FILE, PYPROJECT):
            file = os.path.join(here, name)
            if os.path.isfile(file) and (config := _config(file, _read(file), pinned)):
                return config
        here, below = os.path.dirname(here), here
    return _defaults(os.getcwd(), pinned)  # noqa: PTH109


def wants_writing_log() -> bool:
    """Whether the user's own settings switch it on."""
    file = os.path.abspath(own_settings())
    config = _config(file, _read(file), "{}") if os.path.isfile(file) else None
    return bool(config and config.writing_log)


def _read(file: str) -> bytes:
    try:
        with open(file, "rb") as stream:
            if os.fstat(stream.fileno()).st_size > LARGEST:
                raise TwocentsError(f"{file}: larger than {LARGEST:,} bytes")
            return stream.read()
    except OSError as error:
        raise TwocentsError(f"{file}: {error.strerror}") from None


@lru_cache(16)
def _defaults(root: str, pinned: str) -> Config:
    return Config({}, None, Path(root), json.loads(pinned))


@lru_cache(32)
def _config(file: str, data: bytes, pinned: str) -> Config | None:
    shared = os.path.basename(file) == PYPROJECT  # noqa: PTH119
    # Another tool's pyproject.toml is not ours to parse, or to complain of.
    if shared and b"twocents" not in data:
        return None
    table = _parse(file, data)
    tools = table.get("tool")
    if isinstance(tools, dict) and "twocents" in tools:
        table = tools["twocents"]
    elif shared:
        return None
    return Config(table, Path(file), Path(file).parent, json.loads(pinned))


def _parse(file: str, data: bytes) -> dict[str, Any]:
    try:
        return read_toml(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise TwocentsError(f"{file}: not UTF-8, which TOML has to be. Save it as UTF-8.") from None
    except ValueError as error:
        raise TwocentsError(f"{file}: not valid TOML: {error}") from None
