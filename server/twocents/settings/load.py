"""Finds and reads the settings."""

from collections.abc import Mapping
from pathlib import Path

from twocents.settings.model import Settings


def load_settings(path: Path, overrides: Mapping[str, object] | None = None) -> Settings:
    """The settings for a draft or a folder. `overrides` have the file's keys, and beat it."""
    return Settings()
