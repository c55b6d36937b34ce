"""The shipped guides, with the user's own."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.guides.files import GuideFile, guide_name, parse, read_text
from twocents.guides.inherit import extended, topics_of
from twocents.guides.names import Names
from twocents.paths import PACKAGE
from twocents.text.words import keys
from twocents.topics.topic import Topic

GENERAL = "general"
CATEGORIES = PACKAGE / "guides" / "categories"
_SHARED = PACKAGE / "guides" / "shared.toml"
_DEEPEST = 16
_REMEMBERED = 1024


@dataclass(frozen=True, slots=True)
class Guide:
    """A category's topics, best first, with everything that it inherits."""

    name: str
    topics: tuple[Topic, ...]
    # The guides that it extends, nearest first.
    parents: tuple[str, ...] = ()
    # Words for the product itself ("camera", "cam"), which are never topics.
    kind: tuple[str, ...] = ()


class Catalog:
    """Every guide, each read when it is first needed."""

    def __init__(self, user_guides: tuple[Path, ...] = ()) -> None:
        self._user_guides = user_guides
        self._guides: dict[str, Guide] = {}
        self._matched = lru_cache(_REMEMBERED)(self._match)

    def digest(self) -> str:
        """Changes when any guide does. Cheap."""
        return self._digest

    def names(self) -> list[str]:
        """Every guide's name."""
        return sorted({*_shipped_texts(), *(file.name for file in self._own)})

    def lookup(self, category: str) -> str | None:
        """The guide that a category or an everyday alias of it means."""
        if category in _shipped_texts():
            return category
        phrase = _phrase(category)
        return self._aliases.get(phrase) or self._names.exact(phrase)

    def match_name(self, product_name: str, within: str | None = None) -> str | None:
        """The most specific guide for a product of this name, among those that extend `within`."""
        return self._matched(product_name, within) if product_name else None

    def guide(self, name: str) -> Guide:
        """The guide of this name."""
        if name not in self._guides:
            files = self._files(name)
            parents = tuple(self._ancestors(name))
            parent = self.guide(parents[0]) if parents else Guide("", ())
            kind = (*(word for file in files for word in file.kind), *parent.kind)
            topics = topics_of(files, parent.topics, shared_topics())
            self._guides[name] = Guide(name, topics, parents, tuple(dict.fromkeys(kind)))
        return self._guides[name]

    def _files(self, name: str) -> list[GuideFile]:
        shipped = [_shipped(name)] if name in _shipped_texts() else []
        if files := shipped + [file for file in self._own if file.name == name]:
            return files
        raise TwocentsError(f"there is no guide named {name!r}")

    def _ancestors(self, name: str) -> Iterator[str]:
        for _ in range(_DEEPEST):
            file = self._extending.get(name)
            if file is None:
                return
            if (parent := self.lookup(file.extends)) is None:
                raise TwocentsError(f"{file.path}: extends {file.extends!r}, which is not a guide")
            if parent == name:
                return
            yield (name := parent)
        raise TwocentsError(f"the guide {name!r} extends itself, or more than {_DEEPEST} others")

    def _match(self, product_name: str, within: str | None) -> str | None:
        if within is None:
            return self._names.match(product_name, None)
        allowed = {name for name in self._extending if within in self._ancestors(name)}
        return self._names.match(product_name, allowed | {within})

    @cached_property
    def _own_texts(self) -> dict[Path, str]:
        found = (sorted(p.glob("*.toml")) if p.is_dir() else [p] for p in self._user_guides)
        return {path: read_text(path) for paths in found for path in paths}

    @cached_property
    def _own(self) -> list[GuideFile]:
        return [parse(text, path) for path, text in self._own_texts.items()]

    @cached_property
    def _heads(self) -> list[GuideFile]:
        return [*_shipped_heads(), *self._own]

    @cached_property
    def _extending(self) -> dict[str, GuideFile]:
        return {file.name: file for file in self._heads if file.extends}

    @cached_property
    def _aliases(self) -> dict[str, str]:
        aliases = {_phrase(alias): file.name for file in self._heads for alias in file.aliases}
        return aliases | {_phrase(file.name): file.name for file in self._heads}

    @cached_property
    def _names(self) -> Names:
        return Names(self._heads)

    @cached_property
    def _digest(self) -> str:
        own = [(path.name, text) for path, text in self._own_texts.items()]
        texts = (*_shipped_texts().values(), read_text(_SHARED), repr(own))
        return hashlib.sha1("\0".join(texts).encode(), usedforsecurity=False).hexdigest()


@cache
def shared_topics() -> dict[str, Topic]:
    """The topics that any guide can name without defining them."""
    entries = parse(read_text(_SHARED), _SHARED).topics
    return {name: extended(Topic(name, (name,)), entry) for name, entry in entries.items()}


def _phrase(category: str) -> str:
    return " ".join(word for word in keys(guide_name(category)) if word not in ("and", ","))


@cache
def _shipped_texts() -> dict[str, str]:
    return {path.stem: read_text(path) for path in sorted(CATEGORIES.glob("*.toml"))}


@cache
def _shipped(name: str) -> GuideFile:
    return parse(_shipped_texts()[name], CATEGORIES / f"{name}.toml")


@cache
def _shipped_heads() -> list[GuideFile]:
    """Each shipped file up to its first table, which is all that choosing a guide needs."""
    heads = ((name, text.partition("\n[")[0]) for name, text in _shipped_texts().items())
    return [parse(head, CATEGORIES / f"{name}.toml") for name, head in heads]
