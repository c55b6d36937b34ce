"""YAML and TOML front matter, as text with offsets. Reading it never fails."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from twocents.files import read_toml
from twocents.text.span import Span

LONGEST = 100_000
DEEPEST = 32

_OPENING = re.compile(r"\ufeff?\s*+(---|\+\+\+)[ \t]*+\r?\n")
_CLOSING = {
    "---": re.compile(r"^(?:---|\.\.\.)[ \t]*+\r?$", re.MULTILINE),
    "+++": re.compile(r"^\+\+\+[ \t]*+\r?$", re.MULTILINE),
}
_KEY = re.compile(r"""^["']?(\w[\w.-]*+)["']?[ \t]*+[:=]""", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t]*+\r?\n")
_NULL = ("", "~", "null", "Null", "NULL")


class Value(NamedTuple):
    """A value in the front matter, as it was typed, and where it stands."""

    text: str
    span: Span


class Problem(NamedTuple):
    """Something wrong, and where."""

    message: str
    span: Span


class Field(NamedTuple):
    """A key with its values. The key of a nested field has dots: `params.product`."""

    key: Value
    values: tuple[Value, ...] = ()
    # "scalar", "list", "table", or "broken" where the value could not be read.
    shape: str = "scalar"


class FrontMatter(NamedTuple):
    """`span` includes the fences."""

    span: Span
    fields: tuple[Field, ...]
    problems: tuple[Problem, ...]


class _Broken(Exception):
    """Holds a cause and an offset."""


def read_front_matter(text: str) -> FrontMatter | None:
    """The front matter that a text starts with. What is broken does not spoil the rest."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    fence, start = opening.group(1), opening.end()
    if closing := _CLOSING[fence].search(text, start):
        end, after = closing.span()
    else:
        blank = _BLANK_LINE.search(text, start)
        end = after = blank.start() if blank else len(text)
    # Prose after a horizontal rule.
    if not _KEY.search(text, start, end) and (not closing or _BLANK_LINE.search(text, start, end)):
        return None
    first = Span(*opening.span(1))
    if end - start > LONGEST:
        problem = Problem(f"The front matter is longer than {LONGEST:,} characters.", first)
        return FrontMatter(Span(first.start, after), (), (problem,))
    fields, problems = _read(text[start:end], start, fence == "+++")
    if not closing:
        problems = (Problem(f"The front matter has no closing '{fence}' line.", first),)
    return FrontMatter(Span(first.start, after), fields, problems)


@lru_cache(64)
def _read(source: str, offset: int, toml: bool) -> tuple[tuple[Field, ...], tuple[Problem, ...]]:
    read = _toml_fields if toml else _yaml_fields
    try:
        return tuple(read(source, offset)), ()
    except _Broken as broken:
        whole = _problem(broken, source, offset, toml)
    fields: list[Field] = []
    problems = []
    keys = list(_KEY.finditer(source))
    for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(source)], strict=False):
        entry, start = source[key.start() : end], offset + key.start()
        try:
            fields += list(read(entry, start))
        except _Broken as broken:
            problems.append(_problem(broken, entry, start, toml))
            name = Value(key.group(1), Span(offset + key.start(1), offset + key.end(1)))
            fields.append(Field(name, (), "broken"))
    return tuple(fields), (problems[0] if problems else whole,)


def _problem(broken: _Broken, source: str, offset: int, toml: bool) -> Problem:
    cause, at = broken.args
    at = max(0, min(at, len(source.rstrip()) - 1))
    rest = source[at:].partition("\n")[0].rstrip()
    message = f"The front matter is not valid {'TOML' if toml else 'YAML'}: {cause}."
    return Problem(message, Span(offset + at, offset + at + max(1, len(rest))))


def _yaml_fields(source: str, offset: int) -> Iterator[Field]:
    """Works from the parser's events, so no value is converted and no alias is multiplied."""
    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        events: Any = yaml.parse(source.encode("utf-8", "replace"), loader)
        for event in events:
            if isinstance(event, yaml.MappingStartEvent):
                yield from _yaml_mapping(events, offset, "", {}, 0)
            elif isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise _Broken("each line should be 'key: value'", _start(event))
    except yaml.MarkedYAMLError as error:
        cause = " ".join(filter(None, (error.problem, error.context)))
        if "mapping values" in cause or "cannot start" in cause:
            cause += "; put the value in quotes, and indent with spaces"
        raise _Broken(cause, error.problem_mark.index if error.problem_mark else 0) from None
    except yaml.YAMLError:
        raise _Broken("it holds a control character", 0) from None


def _yaml_mapping(
    events: Iterator[Any], offset: int, prefix: str, anchors: dict[str, Field], depth: int
) -> Iterator[Field]:
    for event in events:
        if _kind(event) == "MappingEnd":
            return
        names = _yaml_node(event, events, offset, anchors, depth)[0].values
        key = names[0] if names else Value("", Span(offset, offset))
        key = key._replace(text=prefix + key.text[:100])
        yield from _yaml_node(next(events), events, offset, anchors, depth, key)


def _yaml_node(
    event: Any,
    events: Iterator[Any],
    offset: int,
    anchors: dict[str, Field],
    depth: int,
    key: Value = Value("", Span(0, 0)),  # noqa: B008
) -> list[Field]:
    """The field of a node, and then the fields within it."""
    kind = _kind(event)
    if depth > DEEPEST:
        raise _Broken(f"it is nested more than {DEEPEST} deep", _start(event))
    if kind == "Alias":
        if event.anchor not in anchors:
            raise _Broken(f"no anchor is named '{event.anchor}'", _start(event))
        return [anchors[event.anchor]._replace(key=key)]
    within: list[Field] = []
    if kind == "Scalar":
        quoted = event.style in ("'", '"')
        end = event.end_mark.index - quoted
        # An anchor or a tag is part of the node, but not of the value.
        start = end - len(event.value) if event.anchor or event.tag else _start(event) + quoted
        span = Span(offset + max(0, start), offset + end)
        null = not event.style and event.value in _NULL
        field = Field(key, () if null else (Value(event.value.strip(), span),))
    elif kind == "MappingStart":
        field = Field(key, (), "table")
        within = list(_yaml_mapping(events, offset, key.text + ".", anchors, depth + 1))
    else:
        items = []
        while _kind(item := next(events)) != "SequenceEnd":
            items.append(_yaml_node(item, events, offset, anchors, depth + 1)[0])
        values = tuple(value for item in items if item.shape == "scalar" for value in item.values)
        field = Field(key, values, "list" if all(i.shape == "scalar" for i in items) else "table")
    if event.anchor:
        anchors[event.anchor] = field
    return [field, *within]


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _start(event: Any) -> int:
    return int(event.start_mark.index)


def _toml_fields(source: str, offset: int) -> Iterator[Field]:
    try:
        table = read_toml(source.removesuffix("\r"), parse_float=str)
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (source.count("\n") + 1, 1))
        at = sum(len(before) + 1 for before in source.split("\n")[: line - 1]) + column - 1
        raise _Broken(cause[:1].lower() + cause[1:], at) from None
    return _toml_table(table, source, offset, "", 0)


def _toml_table(
    table: Mapping[str, Any], source: str, offset: int, prefix: str, at: int
) -> Iterator[Field]:
    """`tomllib` gives no places, so each key and value is looked for after the one before it."""

    def located(item: object) -> Value:
        nonlocal at
        text = str(item).lower() if isinstance(item, bool) else str(item)
        found = source.find(text, at, at + len(text) + 2_000)
        if found < 0:
            return Value(text.strip(), Span(offset + at, offset + min(at + 1, len(source))))
        at = found + len(text)
        return Value(text.strip(), Span(offset + found, offset + at))

    for name, value in table.items():
        key = located(name)._replace(text=prefix + name[:100])
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, dict | list) for item in items):
            yield Field(key, (), "table")
            if isinstance(value, dict) and prefix.count(".") < DEEPEST:
                yield from _toml_table(value, source, offset, key.text + ".", at)
        else:
            yield Field(key, tuple(map(located, items)), "list" if items is value else "scalar")
