"""One settings file, checked and ready to give the settings of any path."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from twocents.errors import TwocentsError
from twocents.paths import own_settings
from twocents.settings.keys import BY_PATH, KEYS, WRITING_LOG, json_schema
from twocents.settings.model import Aliases, Changes, CorpusEntry, Settings
from twocents.settings.validate import validate
from twocents.text.phrasing import did_you_mean

BASELINE = "twocents-baseline.json"

Patterns = Callable[[str], bool]


class Config:
    """Paths and patterns are relative to `root`, the folder of the file."""

    def __init__(
        self, table: Mapping[str, Any], file: Path | None, root: Path, pinned: Mapping[str, Any]
    ) -> None:
        for source, values in ((file, table), ("the given settings", pinned)):
            try:
                validate(values, json_schema())
                for override in values.get("overrides", ()):
                    _check_override(override)
                if values.get(WRITING_LOG) and not _is_own(source):
                    raise TwocentsError(f"only {own_settings()} can switch '{WRITING_LOG}' on")
            except TwocentsError as error:
                raise TwocentsError(f"{source}: {error}") from None
        self.root = root
        self.writing_log = bool(table.get(WRITING_LOG))
        self._prefix = os.path.join(root, "")  # noqa: PTH118
        base = Settings(file=file, baseline=root / BASELINE, pinned=self._changes(pinned))
        self._base = base.changed(self._changes(table))
        merged = {**table, **pinned}
        self._by_front_matter = bool(merged.get("include-where"))
        # Each pattern, with the key that it stands under.
        self.patterns = [
            (key, line)
            for each in (merged, *merged.get("overrides", ()))
            for key in ("include", "exclude", "paths")
            for line in _listed(each.get(key, ()))
        ]
        try:
            self._include = matching(merged.get("include"))
            self._exclude = matching(merged.get("exclude"))
            self._overrides = [
                (matching(each.get("paths")), self._guides(each), self._changes(each))
                for each in merged.get("overrides", ())
            ]
        except TwocentsError as error:
            raise TwocentsError(f"{file or 'the given settings'}: {error}") from None
        self._made: dict[object, Settings] = {}

    def settings(self, path: str) -> Settings:
        """The settings for an absolute path. Paths that match alike get the same object."""
        relative = path.removeprefix(self._prefix).replace(os.sep, "/")
        included = self._include(relative) if self._include else None
        if included is None and self._by_front_matter:
            included = False
        excluded = bool(self._exclude and self._exclude(relative))
        applying = tuple(not paths or paths(relative) for paths, _, _ in self._overrides)
        key = (included, excluded, applying)
        if key not in self._made:
            settings = self._base
            waiting = []
            for (_, guides, changes), applies in zip(self._overrides, applying, strict=True):
                if applies and guides:
                    waiting.append((guides, changes))
                elif applies:
                    settings = settings.overridden(changes)
            self._made[key] = replace(
                settings.changed(settings.pinned),
                included=included,
                excluded=excluded,
                by_category=tuple(waiting),
            )
        return self._made[key]

    def _changes(self, table: Mapping[str, Any]) -> Changes:
        fields = ((KEYS[name].field, value) for name, value in table.items() if name in KEYS)
        return tuple((field, self._converted(field, value)) for field, value in fields if field)

    def _converted(self, field: str, value: Any) -> object:
        match field:
            case "corpus":
                return tuple(map(self._corpus_entry, _listed(value)))
            case "guides":
                return tuple(map(self._absolute, _listed(value)))
            case "baseline" | "labels":
                return self._absolute(value)
            case "must_cover" | "ignore_topics":
                words = value.split(",") if isinstance(value, str) else value
                return tuple(filter(None, map(str.strip, words)))
            case "locked":
                return tuple(value)
            case "product_keys":
                return (*_listed(value), "product")
            case "severities":
                return tuple(value.items())
            case "include_where":
                return tuple((key, each) for key in value for each in _listed(value[key]))
            case "aliases":
                return Aliases({name: str(product) for name, product in value.items()})
            case "default_product":
                return str(value)
        return value

    def _corpus_entry(self, entry: str | Mapping[str, Any]) -> CorpusEntry:
        table: Mapping[str, Any] = {"path": entry} if isinstance(entry, str) else entry
        return CorpusEntry(
            str(self._absolute(table["path"])),
            tuple(sorted(table.get("columns", {}).items())),
            str(table["product"]) if "product" in table else None,
            table.get("category"),
        )

    def _absolute(self, path: str) -> Path:
        return Path(os.path.normpath(self.root / os.path.expanduser(path)))  # noqa: PTH111

    def _guides(self, override: Mapping[str, Any]) -> tuple[str, ...]:
        """The guides that an override's categories mean."""
        if "categories" not in override:
            return ()
        from twocents.guides.catalog import Catalog

        catalog = Catalog(self._base.changed(self._base.pinned).guides)
        guides = []
        for category in _listed(override["categories"]):
            if not (guide := catalog.lookup(category)):
                hint = did_you_mean(category, catalog.names())
                raise TwocentsError(f"unknown category '{category}' in overrides. {hint}")
            guides.append(guide)
        return tuple(guides)


def _check_override(override: Mapping[str, Any]) -> None:
    if not override.get("paths") and not override.get("categories"):
        raise TwocentsError("each of [[overrides]] needs 'paths' or 'categories'")
    if "categories" in override and (early := sorted(BY_PATH.keys() & override.keys())):
        raise TwocentsError(f"'{early[0]}' can be overridden by 'paths', but not by 'categories'")


def _is_own(source: Path | str | None) -> bool:
    """An editor's settings do not count, as a folder can set those too."""
    return isinstance(source, Path) and source.resolve() == own_settings().resolve()


def _listed(value: Any) -> Sequence[Any]:
    return [value] if isinstance(value, str) else list(value)


def matching(value: Any) -> Patterns | None:
    """Whether a path matches any of some patterns. None if there are none."""
    if not value:
        return None
    from twocents.settings.patterns import compile_patterns

    lines = [
        line.replace("\\", "/").removeprefix(".") if line[:2] in ("./", ".\\") else line
        for line in _listed(value)
    ]
    matches = compile_patterns(lines, strict=True)
    return lambda path: bool(matches(path))
