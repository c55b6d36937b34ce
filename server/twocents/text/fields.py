"""The keys and values of YAML and TOML, as text with offsets."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from twocents.files import read_toml
from twocents.text.span import Span

DEEPEST = 32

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
    # Where the value ends as it is written, which for an alias is not where its values stand.
    end: int = 0


class BrokenError(Exception):
    """Holds a cause and an offset."""


def yaml_fields(source: str, offset: int) -> Iterator[Field]:
    """Works from the parser's events, so no value is converted and no alias is multiplied."""
    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        events: Any = yaml.parse(source.encode("utf-8", "replace"), loader)
        for event in events:
            if isinstance(event, yaml.MappingStartEvent):
                yield from _yaml_mapping(events, offset, "", {}, 0)
            elif isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise BrokenError("each line should be 'key: value'", _start(event))
    except yaml.MarkedYAMLError as error:
        cause = " ".join(filter(None, (error.problem, error.context)))
        if "mapping values" in cause or "cannot start" in cause:
            cause += "; put the value in quotes, and indent with spaces"
        raise BrokenError(cause, error.problem_mark.index if error.problem_mark else 0) from None
    except yaml.YAMLError:
        raise BrokenError("it holds a control character", 0) from None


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
        raise BrokenError(f"it is nested more than {DEEPEST} deep", _start(event))
    if kind == "Alias":
        if event.anchor not in anchors:
            raise BrokenError(f"no anchor is named '{event.anchor}'", _start(event))
        return [anchors[event.anchor]._replace(key=key, end=offset + event.end_mark.index)]
    within: list[Field] = []
    if kind == "Scalar":
        quoted = event.style in ("'", '"')
        end = event.end_mark.index - quoted
        # An anchor or a tag is part of the node, but not of the value.
        start = end - len(event.value) if event.anchor or event.tag else _start(event) + quoted
        span = Span(offset + max(0, start), offset + end)
        null = not event.style and event.value in _NULL
        field = Field(key, () if null else (Value(event.value.strip(), span),))
        field = field._replace(end=span.end + quoted)
    elif kind == "MappingStart":
        field = Field(key, (), "table")
        within = list(_yaml_mapping(events, offset, key.text + ".", anchors, depth + 1))
    else:
        items = []
        while _kind(item := next(events)) != "SequenceEnd":
            items.append(_yaml_node(item, events, offset, anchors, depth + 1)[0])
        values = tuple(value for item in items if item.shape == "scalar" for value in item.values)
        field = Field(key, values, "list" if all(i.shape == "scalar" for i in items) else "table")
        field = field._replace(
            end=offset + item.end_mark.index if event.flow_style else items[-1].end
        )
    if event.anchor:
        anchors[event.anchor] = field
    return [field, *within]


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _start(event: Any) -> int:
    return int(event.start_mark.index)


def toml_fields(source: str, offset: int) -> Iterator[Field]:
    """Every field of a TOML document that starts at an offset."""
    try:
        table = read_toml(source.removesuffix("\r"), parse_float=str)
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (source.count("\n") + 1, 1))
        at = sum(len(before) + 1 for before in source.split("\n")[: line - 1]) + column - 1
        raise BrokenError(cause[:1].lower() + cause[1:], at) from None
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
