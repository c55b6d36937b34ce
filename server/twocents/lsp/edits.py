"""The changes that the server offers to make to a draft."""

import json
import re
from collections.abc import Iterator

from lsprotocol.types import TextEdit

from twocents.drafts.fields import LISTS, Fields
from twocents.drafts.template import comment_prompt, yaml_scalar
from twocents.guides.topic import Topic
from twocents.lsp.view import View
from twocents.text.front_matter import Value, read_front_matter
from twocents.text.span import Span

_Change = tuple[Span, str]


def prompt(snapshot: View, topic: Topic) -> TextEdit:
    """Ends the draft with a topic's question, in a comment, so that it covers nothing."""
    text = snapshot.draft.text
    breaks = text[len(text.rstrip()) :].count(snapshot.positions.newline)
    gap = "\n" * max(0, 2 - breaks) if text.strip() else ""
    comment = f"{gap}<!-- {comment_prompt(topic)} -->\n"
    return snapshot.positions.edit(Span(len(text), len(text)), comment)


def set_key(snapshot: View, key: str, old: Value | None, value: str) -> TextEdit | None:
    """Gives a front matter key one value, in the place of `old` if that stands in the text."""
    text, written = snapshot.draft.text, scalar(snapshot, value)
    if old and old.span.end and (matter := read_front_matter(text)):
        field = next((f for f in matter.fields if old.span in [v.span for v in f.values]), None)
        if field and field.key.text not in ("slug", "title"):
            changes = iter([(old.span, written), (old.span, value)])
            return _first_that_reads(snapshot, changes, field.key.text, [value])
    return _first_that_reads(snapshot, _entry(snapshot, key, written), key, [value])


def add_topic(snapshot: View, key: str, topic: Topic) -> TextEdit | None:
    """Adds a topic to one of the front matter's lists, in the style of the list that is there."""
    listed = Fields(read_front_matter(snapshot.draft.text)).topics(key)
    item = scalar(snapshot, topic.name)
    changes = (
        _appended(snapshot, listed[-1], item) if listed else _entry(snapshot, key, f"[{item}]")
    )
    return _first_that_reads(snapshot, changes, key, [*(v.text for v in listed), topic.name])


def is_toml(snapshot: View) -> bool:
    """Whether the front matter is TOML rather than YAML."""
    matter = snapshot.draft.front_matter
    return matter is not None and snapshot.draft.text.startswith("+++", matter.start)


def scalar(snapshot: View, value: str) -> str:
    """A value as the draft's front matter has to spell it."""
    return json.dumps(value, ensure_ascii=False) if is_toml(snapshot) else yaml_scalar(value)


def _entry(snapshot: View, key: str, written: str) -> Iterator[_Change]:
    """Ways to write a key that has no value yet."""
    text, lines = snapshot.draft.text, snapshot.positions
    entry = f"{key} = {written}" if is_toml(snapshot) else f"{key}: {written}"
    matter = read_front_matter(text)
    if matter is None:
        start = int(text.startswith("\ufeff"))
        yield Span(start, start), f"---\n{entry}\n---\n"
        return
    for field in matter.fields:
        if not field.values and Fields(matter._replace(fields=(field,))).has(key):
            yield lines.line(field.key.span.start), entry
    closing = lines.line(matter.span.end - 1).start
    yield Span(closing, closing), f"{entry}\n"
    # In TOML the last line may belong to a table.
    opening = lines.line(matter.span.start).end
    yield Span(opening, opening), f"\n{entry}"


def _appended(snapshot: View, last: Value, item: str) -> Iterator[_Change]:
    """Ways to follow a list's last value: on a line like its own, or after a comma."""
    text, line = snapshot.draft.text, snapshot.positions.line(last.span.start)
    if bullet := re.match(r"\s*- +", text[line.start : last.span.start]):
        yield Span(line.end, line.end), f"\n{bullet.group()}{item}"
    for end in (last.span.end + text.startswith(("'", '"'), last.span.end), last.span.end):
        yield Span(end, end), f", {item}"


def _first_that_reads(
    snapshot: View, changes: Iterator[_Change], key: str, wanted: list[str]
) -> TextEdit | None:
    """The first change after which the key has these values, and nothing new is broken."""
    text = snapshot.draft.text
    problems = len(Fields(read_front_matter(text)).problems)
    for span, new in changes:
        fields = Fields(read_front_matter(text[: span.start] + new + text[span.end :]))
        values = fields.topics(key) if key in LISTS else filter(None, [fields.first(key)])
        if [value.text for value in values] == wanted and len(fields.problems) <= problems:
            return snapshot.positions.edit(span, new)
    return None
