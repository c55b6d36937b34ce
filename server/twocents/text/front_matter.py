"""YAML, TOML and JSON front matter, as text with offsets. Reading it never fails."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from twocents.text.fields import BrokenError, Field, Problem, Value, toml_fields, yaml_fields
from twocents.text.span import Span

__all__ = ["Field", "FrontMatter", "Problem", "Syntax", "Value", "read_front_matter"]

LONGEST = 100_000

_OPENING = re.compile(r"\ufeff?\s*+(---|\+\+\+)(?:json|ya?ml)?[ \t]*+\r?\n")
# Hugo's JSON has no fences.
_JSON_OPENING = re.compile(r'\ufeff?\s*+(\{)\s*+"[^"\n]*+"\s*+:')
_JSON_PART = re.compile(r'"(?:[^"\\\n]|\\.)*+"|[{}]')
_JSON_FOLLOWER = re.compile(r"[ \t]*+(?:\r?\n(?!\s*+\{\s*+\")|\Z)")
# JSON is read as the YAML that it is, but for its way of escaping an emoji.
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_CLOSING = {
    "---": re.compile(r"^(?:---|\.\.\.)[ \t]*+\r?$", re.MULTILINE),
    "+++": re.compile(r"^\+\+\+[ \t]*+\r?$", re.MULTILINE),
}
_KEY = re.compile(r"""^["']?(\w[\w.-]*+)["']?[ \t]*+[:=]""", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t]*+\r?\n")

Syntax = Literal["YAML", "TOML", "JSON"]


class FrontMatter(NamedTuple):
    """`span` includes the fences."""

    span: Span
    fields: tuple[Field, ...]
    problems: tuple[Problem, ...]
    syntax: Syntax = "YAML"


def read_front_matter(text: str) -> FrontMatter | None:
    """The front matter that a text starts with. What is broken does not spoil the rest."""
    opening = _OPENING.match(text)
    if not opening:
        return _bare_json(text)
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
    source = text[start:end]
    syntax: Syntax = "TOML" if fence == "+++" else "JSON" if source.lstrip()[:1] == "{" else "YAML"
    fields, problems = _read(source, start, syntax)
    if not closing:
        problems = (Problem(f"The front matter has no closing '{fence}' line.", first),)
    return FrontMatter(Span(first.start, after), fields, problems, syntax)


def _bare_json(text: str) -> FrontMatter | None:
    """An object that ends its last line, and is not the first of a file of JSON Lines."""
    opening = _JSON_OPENING.match(text)
    if not opening:
        return None
    start, depth = opening.start(1), 0
    for part in _JSON_PART.finditer(text, start, start + LONGEST):
        depth += (part[0] == "{") - (part[0] == "}")
        if not depth:
            end = part.end()
            break
    else:
        if not (blank := _BLANK_LINE.search(text, start, start + LONGEST)):
            return None
        end = blank.start()
    if not _JSON_FOLLOWER.match(text, end):
        return None
    return FrontMatter(Span(start, end), *_read(text[start:end], start, "JSON"), "JSON")


@lru_cache(64)
def _read(
    source: str, offset: int, syntax: Syntax
) -> tuple[tuple[Field, ...], tuple[Problem, ...]]:
    read = toml_fields if syntax == "TOML" else yaml_fields
    if syntax == "JSON":
        source = _SURROGATE.sub(r"\\uff", source)
    try:
        return tuple(read(source, offset)), ()
    except BrokenError as broken:
        whole = _problem(broken, source, offset, syntax)
    fields: list[Field] = []
    problems = []
    if syntax == "JSON":
        return tuple(_json_keys(source, offset)), (whole,)
    keys = list(_KEY.finditer(source))
    for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(source)], strict=False):
        entry, start = source[key.start() : end], offset + key.start()
        try:
            fields += list(read(entry, start))
        except BrokenError as broken:
            problems.append(_problem(broken, entry, start, syntax))
            name = Value(key.group(1), Span(offset + key.start(1), offset + key.end(1)))
            fields.append(Field(name, (), "broken"))
    return tuple(fields), (problems[0] if problems else whole,)


def _json_keys(source: str, offset: int) -> Iterator[Field]:
    """The keys of broken JSON, so that a review is still known as one."""
    for key in re.finditer(r'"(\w[\w.-]*+)"\s*+:', source):
        yield Field(Value(key[1], Span(offset + key.start(1), offset + key.end(1))), (), "broken")


def _problem(broken: BrokenError, source: str, offset: int, syntax: Syntax) -> Problem:
    cause, at = broken.args
    at = max(0, min(at, len(source.rstrip()) - 1))
    rest = source[at:].partition("\n")[0].rstrip()
    message = f"The front matter is not valid {syntax}: {cause}."
    return Problem(message, Span(offset + at, offset + at + max(1, len(rest))))
