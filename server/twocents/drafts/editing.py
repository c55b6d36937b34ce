"""Changes to one key of a draft's front matter, in its own syntax and style.

Several ways to write the change are tried in turn. The first is taken after which the key reads as
wanted, every other key reads as before, and nothing new is broken.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain

from twocents.drafts.fields import LISTS, Fields
from twocents.drafts.template import yaml_scalar
from twocents.text.front_matter import Field, Value, read_front_matter
from twocents.text.span import Span

Change = tuple[Span, str]

_LINE_END = re.compile(r"\r?\n|\Z")
_SEPARATORS = {"YAML": "{}: {}", "TOML": "{} = {}", "JSON": '"{}": {}'}


class Editor:
    """Each change is None where it cannot be made without touching another key."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._matter = read_front_matter(text)
        self._fields = Fields(self._matter)
        self.syntax = self._matter.syntax if self._matter else "YAML"

    def scalar(self, value: str) -> str:
        """A value as this front matter has to spell it."""
        return (
            yaml_scalar(value) if self.syntax == "YAML" else json.dumps(value, ensure_ascii=False)
        )

    def set_key(self, key: str, old: Value | None, value: str) -> Change | None:
        """Gives a key one value, in the place of `old` if that stands in the text."""
        written, in_place = self.scalar(value), []
        if old and old.span.end and self._matter:
            holders = [f for f in self._matter.fields if _holds(f, old.span)]
            # With an alias, the key that has the anchor holds the value too.
            field = self._fields.get(key) if self._fields.get(key) in holders else None
            field = field or next(reversed(holders), None)
            if field and field.key.text not in ("slug", "title"):
                key, in_place = field.key.text, [(old.span, written), (old.span, value)]
        return self._first_sound(chain(in_place, self._entry(key, written)), key, [value])

    def add_topic(self, key: str, topic: str) -> Change | None:
        """Adds a topic to one of the lists."""
        listed = self._fields.topics(key)
        wanted = [*(value.text for value in listed), topic]
        changes = chain(
            self._appended(listed[-1], self.scalar(topic)) if listed else (),
            self._entry(key, f"[{', '.join(map(self.scalar, wanted))}]"),
        )
        return self._first_sound(changes, key, wanted)

    def remove_topic(self, key: str, topic: Value) -> Change | None:
        """Takes a topic off one of the lists. The key goes with its last topic."""
        wanted = [value.text for value in self._fields.topics(key) if value != topic]
        changes = chain(
            self._without(key, topic, last=not wanted),
            self._entry(key, f"[{', '.join(map(self.scalar, wanted))}]"),
        )
        return self._first_sound(changes, key, wanted)

    def _without(self, key: str, topic: Value, last: bool) -> Iterator[Change]:
        """Ways to drop a list's value with its line: the key's, or one of its own."""
        line, field = self._line(topic.span.start), self._fields.get(key)
        start = self._line(field.key.span.start).start if last and field else line.start
        if "#" not in self._text[start : line.end] and self.syntax != "JSON":
            yield Span(start, self._text.find("\n", line.end) + 1), ""

    def _appended(self, last: Value, item: str) -> Iterator[Change]:
        """Ways to follow a list's last value: on a line like its own, or after a comma."""
        text, line = self._text, self._line(last.span.start)
        if bullet := re.match(r"\s*- +", text[line.start : last.span.start]):
            yield Span(line.end, line.end), f"\n{bullet.group()}{item}"
        for end in (last.span.end + text.startswith(("'", '"'), last.span.end), last.span.end):
            yield Span(end, end), f", {item}"

    def _entry(self, key: str, written: str) -> Iterator[Change]:
        """Ways to write a key's whole value."""
        text, matter = self._text, self._matter
        entry = _SEPARATORS[self.syntax].format(key, written)
        if matter is None:
            start = int(text.startswith("\ufeff"))
            yield Span(start, start), f"---\n{entry}\n---\n"
        elif field := self._fields.get(key):
            start = field.key.span.end + text.startswith(("'", '"'), field.key.span.end)
            end = field.end or self._line(start).end
            yield Span(start, end), f"{' = ' if self.syntax == 'TOML' else ': '}{written}"
        elif self.syntax == "JSON":
            start = text.index("{", matter.span.start) + 1
            indent = re.match(r"\s*", text[start : matter.span.end].replace("\r", ""))
            gap = indent[0] if indent else ""
            comma = ("," if gap else ", ") if matter.fields else ""
            yield Span(start, start), f"{gap}{entry}{comma}"
        else:
            closing = self._line(matter.span.end - 1).start
            yield Span(closing, closing), f"{entry}\n"
            # In TOML the last line may belong to a table.
            opening = self._line(matter.span.start).end
            yield Span(opening, opening), f"\n{entry}"

    def _line(self, offset: int) -> Span:
        end = _LINE_END.search(self._text, offset)
        return Span(self._text.rfind("\n", 0, offset) + 1, end.start() if end else offset)

    def _first_sound(self, changes: Iterator[Change], key: str, wanted: list[str]) -> Change | None:
        text, problems = self._text, len(self._fields.problems)
        for span, new in changes:
            fields = Fields(read_front_matter(text[: span.start] + new + text[span.end :]))
            values = fields.topics(key) if key in LISTS else filter(None, [fields.first(key)])
            if (
                [value.text for value in values] == wanted
                and len(fields.problems) <= problems
                and fields.others(key) == self._fields.others(key)
            ):
                return span, new
        return None


def _holds(field: Field, span: Span) -> bool:
    return any(value.span == span for value in field.values)
