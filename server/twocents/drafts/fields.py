"""What a draft's front matter and file name tell twocents."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from twocents.settings.model import Settings
from twocents.text.front_matter import Field, FrontMatter, Problem, Value
from twocents.text.lexicon import entry
from twocents.text.phrasing import nearest
from twocents.text.span import Span

# The keys that twocents reads, each with a line of help.
KEYS = {
    "product": "The product's id, or its name.",
    "category": "The kind of product, such as camera. It is inferred if left out.",
    "must-cover": "Topics that this review has to cover.",
    "ignore-topics": "Topics that do not apply to this review.",
    "covered": "Topics that you have covered, in words that twocents missed.",
    "published": "true if the past reviews include this one, so that it is no copy of itself.",
    "twocents": "false to leave this document alone.",
}
LISTS = ("must-cover", "ignore-topics", "covered")
MOST_TOPICS = 100
LONGEST_VALUE = 300

# Sites have keys of their own that are a letter away from these: `publisher`, `cover_id`.
_OFTEN_RESEMBLED = ("published", "covered")
_SHORTEST_SLIP = 5
# A word that this share of reviews use was typed on purpose.
_EVERYDAY = 0.0005
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ITEM = re.compile(r"[^,;\s][^,;\n]*(?<!\s)")
_DATE = re.compile(r"^\d{4}-\d\d-\d\d-")
_TITLE_PARTS = re.compile(
    r"[:|(),]|\s[-–—]\s|\b(?:with|at)\s(?:the|my|an?)\b"
    r"|\b(?:(?:my|our|an?|long.term|hands.on)\s)*review(?:ed|s)?\b(?:\sof\b)?(?:\sthe\b)?",
    re.IGNORECASE,
)


class Fields:
    """Front matter by key, in any letter case and with or without dashes or underscores."""

    def __init__(self, matter: FrontMatter | None, product_keys: tuple[str, ...] = ()) -> None:
        self._fields: dict[str, Field] = {}
        self.problems = list(matter.problems) if matter else []
        for field in matter.fields if matter else ():
            name = _plain(field.key.text)
            if name in self._fields and name in _OWN:
                self._report(f"'{field.key.text}' is given twice.", field.key.span)
            self._fields.setdefault(name, field)
        # Hugo asks for a site's own keys to be under `params`.
        for name, field in list(self._fields.items()):
            self._fields.setdefault(name.removeprefix("params."), field)
        # The keys that were meant by those that are mistyped.
        self.meant: list[str] = []
        for name, field in self._fields.items():
            meant = _mistyped(name, product_keys)
            if meant and (meant in LISTS or not self.has(meant)):
                self.meant.append(meant)
                message = f"Unknown key '{field.key.text}'. Did you mean '{meant}'?"
                self._report(message, field.key.span)

    def get(self, key: str) -> Field | None:
        """A key's field."""
        return self._fields.get(_plain(key))

    def others(self, key: str) -> dict[str, list[str]]:
        """The values of every key but one."""
        left_out = self.get(key)
        fields = (field for field in self._fields.values() if field is not left_out)
        return {field.key.text: [value.text for value in field.values] for field in fields}

    def holds(self, key: str, value: str) -> bool:
        """Whether a key has a value, alone or in a list, in any letter case."""
        field = self.get(key)
        return bool(field and value.casefold() in (each.text.casefold() for each in field.values))

    def has(self, key: str) -> bool:
        """Whether the key is there, even with an empty or broken value."""
        return _plain(key) in self._fields

    def first(self, key: str) -> Value | None:
        """The value of a key that sites also use in ways of their own, so no shape is wrong."""
        field = self.get(key)
        return next((v for v in field.values if v.text), None) if field else None

    def product(self, key: str) -> Value | None:
        """The one product that a key names, by itself or in a table with an `id` or a `name`."""
        field = self.get(key)
        if not field:
            return None
        nested = (self.first(f"{key}.{part}") for part in ("id", "sku", "name", "title"))
        value = next(filter(None, nested), None) if field.shape == "table" else self.first(key)
        if len(field.values) > 1 or (field.shape == "table" and not value):
            self._report(f"'{field.key.text}' should be one product's id or name.", field.key.span)
        return value and value._replace(text=value.text[:LONGEST_VALUE])

    def topics(self, key: str) -> tuple[Value, ...]:
        """A list of topics, or topics with commas between them."""
        field = self.get(key)
        if not field:
            return ()
        values = field.values
        if field.shape == "scalar" and values:
            values = tuple(_items(values[0]))
        values = tuple(value for value in values if value.text)
        if field.shape == "table":
            self._report(f"'{key}' should be a list, such as [battery, price].", field.key.span)
        if len(values) > MOST_TOPICS:
            self._report(f"'{key}' has more than {MOST_TOPICS} topics.", field.key.span)
        return tuple(Value(v.text[:LONGEST_VALUE], v.span) for v in values[:MOST_TOPICS])

    def truth(self, key: str) -> bool | None:
        """None unless the value is true or false. Some sites give `published` a date."""
        value = self.first(key)
        truth = _TRUTH.get(value.text.lower()) if value else None
        if key == "twocents" and value and truth is None:
            self._report("'twocents' should be true or false.", value.span)
        return truth

    def _report(self, message: str, span: Span) -> None:
        self.problems.append(Problem(message, span))


def find_product(
    fields: Fields, path: Path | None, heading: str, settings: Settings
) -> tuple[Value | None, tuple[str, ...]]:
    """The product that a draft or the settings name, or else hints at one, best first."""
    named = next(filter(None, map(fields.product, settings.product_keys)), None)
    if named:
        return named._replace(text=_aliased(named.text, settings) or named.text), ()
    signs = [value for value in (fields.first("slug"), fields.first("title")) if value]
    signs += [Value(text, Span(0, 0)) for text in (heading, post_name(path)) if text]
    for sign in signs:
        if product := _aliased(sign.text, settings):
            return Value(product, sign.span), ()
    if settings.default_product:
        return Value(settings.default_product, Span(0, 0)), ()
    hints = (hint for sign in signs for hint in _hints(sign.text[:LONGEST_VALUE]))
    return None, tuple(dict.fromkeys(hints))


def _aliased(name: str, settings: Settings) -> str | None:
    return settings.aliases.get(name) if settings.aliases else None


def post_name(path: Path | None) -> str:
    """A post's name as its site would show it, allowing for Hugo's bundles and Jekyll's dates."""
    if not path:
        return ""
    stem = path.stem.removesuffix(".review")
    return _DATE.sub("", path.parent.name if stem in ("index", "_index") else stem)


def _hints(sign: str) -> Iterator[str]:
    """A slug or a title, and its parts. One plain word, such as "draft", could match by chance."""
    spaced = sign if " " in sign else re.sub("[-_]", " ", sign)
    parts = [part.strip() for part in _TITLE_PARTS.split(spaced)]
    for hint in (sign, *parts) if parts != [sign] else parts:
        letters = sum(map(str.isalpha, hint))
        if letters and len(hint) >= 4 and not hint.isalpha():
            yield hint


def _items(value: Value) -> Iterator[Value]:
    start, end = value.span
    for item in _ITEM.finditer(value.text):
        exact = end - start == len(value.text)
        span = Span(start + item.start(), start + item.end()) if exact else value.span
        yield Value(item.group(), span)


@lru_cache(1024)
def _plain(key: str) -> str:
    return key.lower().replace("-", "").replace("_", "").replace(" ", "")


_OWN: Mapping[str, str] = {_plain(key): key for key in KEYS}


@lru_cache(1024)
def _mistyped(name: str, product_keys: tuple[str, ...]) -> str | None:
    """The key that was meant. `products`, `produce` and `category-id` are a site's own."""
    known = {_plain(key).removeprefix("params."): key for key in product_keys} | dict(_OWN)
    if name in known or name.partition(".")[0] in (*_OWN, "params"):
        return None
    for own, key in known.items():
        if own not in _OFTEN_RESEMBLED and _is_slip(name, own):
            return None if entry(name).background > _EVERYDAY else key
    return None


def _is_slip(name: str, own: str) -> bool:
    if sorted(name) == sorted(own):
        return True
    if len(name) < _SHORTEST_SLIP or len(set(name) ^ set(own)) > 2:
        return False
    # A site's own key is often one of these with an ending. A stutter is no ending.
    if name.startswith(own) and name != own + own[-1] and _OWN.get(own) not in LISTS:
        return False
    slack = 1 if _OWN.get(own) not in LISTS else 2
    return len(name) <= len(own) + slack and nearest(name, [own], 0.85) is not None
