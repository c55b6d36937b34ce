"""The shipped guides, with the user's own."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from twocents.errors import TwocentsError
from twocents.guides.files import GuideFile, checked, guide_name, parse, read_text
from twocents.guides.inherit import blank, extended, topics_of
from twocents.guides.names import Names, plain_words
from twocents.guides.topic import Topic
from twocents.paths import MODELS, PACKAGE
from twocents.text.words import lemmas

GENERAL = "general"
# The guide for what is not known yet.
ANYTHING = "anything"
UNSPECIFIC = (GENERAL, ANYTHING)
# What choosing a guide needs of each shipped file, so that only the chosen ones are read.
INDEX = MODELS / "guides" / "index.json"
CATEGORIES = PACKAGE / "guides" / "categories"
_SHARED = PACKAGE / "guides" / "shared.toml"
_REQUESTED = PACKAGE / "guides" / "requested.toml"
_DEEPEST = 16
_CACHE_SIZE = 1024


class Guide(NamedTuple):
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
        self._matched = lru_cache(_CACHE_SIZE)(self._match)
        self._naming_within = cache(self._names_within)

    def digest(self) -> str:
        """Changes when a guide of the user's does. Cache keys digest the shipped ones."""
        return self._digest

    def names(self) -> list[str]:
        """Every guide's name."""
        return sorted({*_index(), *(file.name for file in self.own)})

    def lookup(self, category: str) -> str | None:
        """The guide that a category or an everyday alias of it means."""
        if category in _index():
            return category
        if found := self._aliases.get(_phrase(category)):
            return found
        words = plain_words(category.replace("_", " "))
        # "Earbud" is a fair category, although only "earbuds" names a product.
        return self.naming.exact(words) or self.naming.exact(plain_words(f"{category}s"))

    def match_name(self, product_name: str, within: str | None = None) -> str | None:
        """The most specific guide for a product of this name, among those that extend `within`."""
        return self._matched(product_name, within) if product_name else None

    def guide(self, name: str) -> Guide:
        """The guide of this name."""
        if name not in self._guides:
            files = self._files(name)
            parents = tuple(self.parents(name))
            parent = self.guide(parents[0]) if parents else Guide("", ())
            if not parents and not any(file.topics or file.order for file in files):
                raise TwocentsError(f"{files[-1].path}: the guide has no topics, and extends none")
            kind = (*(word for file in files for word in file.kind), *parent.kind)
            topics = topics_of(files, parent.topics, shared_topics())
            self._guides[name] = Guide(name, topics, parents, tuple(dict.fromkeys(kind)))
        return self._guides[name]

    def topics_like(self, stem: str) -> Iterator[Topic]:
        """Topics from every guide, among them all whose name or terms hold these letters."""
        yield from shared_topics().values()
        yield from requested_topics().values()
        heading = re.compile(rf"\n(?:\[topics|terms|like)[^\n]*{re.escape(stem)}")
        shipped = (name for name in _index() if heading.search(_shipped_text(name)))
        for name in dict.fromkeys((*shipped, *(file.name for file in self.own))):
            written = {topic for file in self._files(name) for topic in file.topics}
            yield from (topic for topic in self.guide(name).topics if topic.name in written)

    def _files(self, name: str) -> list[GuideFile]:
        shipped = [_shipped(name)] if name in _index() else []
        if files := shipped + [file for file in self.own if file.name == name]:
            return files
        raise TwocentsError(f"there is no guide named {name!r}")

    def parents(self, name: str) -> Iterator[str]:
        """The guides that a guide extends, nearest first."""
        for _ in range(_DEEPEST):
            file = self._extending(name)
            if file is None:
                return
            if (parent := self.lookup(file.extends)) is None:
                raise TwocentsError(f"{file.path}: extends {file.extends!r}, which is not a guide")
            if parent == name:
                return
            yield (name := parent)
        if file := self._extending(name):
            raise TwocentsError(f"{file.path}: the guide extends itself, or over {_DEEPEST} others")

    def family(self, guide: str) -> list[str]:
        """A guide and all those that extend it."""
        own = [file.name for file in self.own]
        near = dict.fromkeys((*(n for each in (guide, *own) for n in _shipped_family(each)), *own))
        return [name for name in near if guide in (name, *self.parents(name))]

    def _extending(self, name: str) -> GuideFile | None:
        """The last file that says what a guide extends."""
        shipped = [_shipped_head(name)] if name in _index() else []
        files = reversed((*shipped, *self.own))
        return next((file for file in files if file.name == name and file.extends), None)

    def _match(self, product_name: str, within: str | None) -> str | None:
        return (self.naming if within is None else self._naming_within(within)).match(product_name)

    def _names_within(self, guide: str) -> Names:
        """The names of a guide and of those that extend it."""
        family = self.family(guide)
        return Names(file for file in self.heads if file.name in family)

    @cached_property
    def _own_texts(self) -> dict[Path, str]:
        found = (sorted(p.glob("*.toml")) if p.is_dir() else [p] for p in self._user_guides)
        return {path: read_text(path) for paths in found for path in paths}

    @cached_property
    def own(self) -> list[GuideFile]:
        """The user's files."""
        return [checked(parse(text, path)) for path, text in self._own_texts.items()]

    @cached_property
    def heads(self) -> list[GuideFile]:
        """What selects each guide, and what it extends."""
        return [*map(_shipped_head, _index()), *self.own]

    @cached_property
    def _aliases(self) -> dict[str, str]:
        aliases = {_phrase(alias): file.name for file in self.heads for alias in file.aliases}
        return aliases | {_phrase(file.name): file.name for file in self.heads}

    @cached_property
    def naming(self) -> Names:
        """The phrases in a product's name that select each guide."""
        return Names(self.heads)

    @cached_property
    def _digest(self) -> str:
        own = [(path.name, text) for path, text in self._own_texts.items()]
        return hashlib.sha1(repr(own).encode(), usedforsecurity=False).hexdigest()


def shared_topics() -> dict[str, Topic]:
    """The topics that any guide can name without defining them."""
    return _topics_in(_SHARED)


def requested_topics() -> dict[str, Topic]:
    """The topics, and additions to topics, that only count when `must-cover` asks for them."""
    return _topics_in(_REQUESTED)


@cache
def _topics_in(path: Path) -> dict[str, Topic]:
    entries = parse(read_text(path), path).topics
    return {name: extended(blank(name, entry), entry) for name, entry in entries.items()}


def forget() -> None:
    """Reads the shipped files anew; training calls this once it has written them."""
    for cached in (_shipped_text, _shipped):
        cached.cache_clear()


def _phrase(category: str) -> str:
    return " ".join(word for word in lemmas(guide_name(category)) if word not in ("and", ","))


@cache
def _index() -> dict[str, dict[str, Any]]:
    index: dict[str, dict[str, Any]] = json.loads(INDEX.read_bytes())
    return index


@cache
def _shipped_text(name: str) -> str:
    return (CATEGORIES / f"{name}.toml").read_bytes().decode()


@cache
def _shipped(name: str) -> GuideFile:
    return parse(_shipped_text(name), CATEGORIES / f"{name}.toml")


@cache
def _shipped_head(name: str) -> GuideFile:
    return GuideFile(INDEX, name, **_index()[name])


@cache
def _shipped_family(guide: str) -> tuple[str, ...]:
    """A shipped guide and those that extend it."""
    if guide not in _index():
        return ()
    children = (name for name, head in _index().items() if head.get("extends") == guide)
    return (guide, *(each for child in children for each in _shipped_family(child)))
