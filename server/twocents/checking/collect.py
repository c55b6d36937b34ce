"""Reads the reviews among some files and folders, each with its settings."""
# Paths are strings here, since pathlib would take most of the time.
# ruff: noqa: PTH100, PTH109, PTH110, PTH112, PTH118, PTH120, PTH123

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from twocents.checking.walk import DOCUMENTS, documents
from twocents.drafts.draft import Draft, has_review_name, is_review, parse_draft
from twocents.drafts.reading import read_text, whole
from twocents.errors import TwocentsError
from twocents.paths import STDIN
from twocents.settings.config import Config
from twocents.settings.load import find_config
from twocents.settings.model import Settings


class Document(NamedTuple):
    """A review, and its name in reports."""

    name: str
    draft: Draft
    settings: Settings


class Collector:
    """Gathers reviews. `overrides` have the settings file's keys, and beat it."""

    def __init__(
        self,
        overrides: Mapping[str, object] | None = None,
        product: str | None = None,
        category: str | None = None,
        *,
        only_reviews: bool = False,
    ) -> None:
        self._only_reviews = only_reviews
        self.reviews: dict[str, Document] = {}
        # Files that could not be read, and files that were named but are no reviews.
        self.errors: list[str] = []
        self.skipped: list[str] = []
        # The settings of the folders that were read.
        self.configs: dict[Config, None] = {}
        self._config = cache(lambda folder: find_config(folder, overrides))
        self._flagged = cache(lambda found: replace(found, product=product, category=category))
        self._here = os.path.join(os.getcwd(), "")

    def add_paths(self, paths: Iterable[str]) -> None:
        """Files, and all that folders hold."""
        for given in sorted(paths):
            path = os.path.abspath(given)
            if os.path.isdir(path):
                # A broken settings file is an error even where the folder has no documents.
                self.configs[self._config(path)] = None
                for found in sorted(documents(path)):
                    self.configs[self._config(os.path.dirname(found))] = None
                    self._add_file(found, named=False)
            elif os.path.exists(path):
                self._add_file(path, named=True)
            elif Path(path).suffix and self._is_unwanted(path):
                # A change that CI passes on may be a deletion.
                self.skipped.append(self._name(path))
            else:
                self.errors.append(f"{given}: no such file or folder")

    def add_stream(self, stream: BinaryIO, filename: str | None) -> None:
        """A draft that is treated as the file of this name, if there is one."""
        if filename:
            path = os.path.abspath(filename)
            self._add(self._name(path), stream, Path(path), self._settings(path), named=True)
        else:
            settings = replace(self._settings(self._here), included=None, excluded=False)
            self._add(STDIN, stream, None, settings, named=True)

    def _settings(self, path: str) -> Settings:
        settings: Settings = self._flagged(self._config(os.path.dirname(path)).settings(path))
        return settings

    def _is_unwanted(self, path: str) -> bool:
        return self._settings(path).included is False and not has_review_name(Path(path))

    def _name(self, path: str) -> str:
        return path.removeprefix(self._here).replace(os.sep, "/")

    def _add_file(self, path: str, *, named: bool) -> None:
        name, settings = self._name(path), self._settings(path)
        if name in self.reviews:
            return
        try:
            with open(path, "rb") as stream:
                self._add(name, stream, Path(path), settings, named=named)
        except OSError as error:
            if not settings.excluded:
                self.errors.append(f"{name}: {error.strerror}")

    def _add(
        self, name: str, stream: BinaryIO, path: Path | None, settings: Settings, *, named: bool
    ) -> None:
        # With `include`, CI can pass every changed file, pictures and all.
        taken = named and settings.included is None and not self._only_reviews
        draft = None
        if not settings.excluded and (taken or name.lower().endswith(DOCUMENTS)):
            try:
                draft = _read(stream, path, settings, taken=taken)
            except TwocentsError as error:
                self.errors.append(f"{name}: {error}")
                return
        if draft:
            self.reviews[name] = Document(name, draft, settings)
        elif named:
            self.skipped.append(name)


def _read(stream: BinaryIO, path: Path | None, settings: Settings, *, taken: bool) -> Draft | None:
    """The draft, if the document is a review."""
    text = read_text(stream, expected=bool(taken or settings.included or has_review_name(path)))
    if not is_review(text, path, settings, taken):
        return None
    return parse_draft(whole(text), path, settings)
