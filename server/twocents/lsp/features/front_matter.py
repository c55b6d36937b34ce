"""Completion in front matter: keys, products, categories and topics."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lsprotocol import types

from twocents.drafts.editing import Editor
from twocents.drafts.fields import KEYS, LISTS
from twocents.errors import TwocentsError
from twocents.lsp.markup import reviews_of, share_of
from twocents.lsp.view import View
from twocents.profiles.profile import Subject
from twocents.text.phrasing import shortened
from twocents.text.span import Span

_PRODUCTS = 20
_KEY = re.compile(r"^([\w-]+)[ \t]*[:=]", re.MULTILINE)
_FENCES = ("---", "+++", "...")


class _Choice(NamedTuple):
    value: str
    label: str
    detail: str | None = None


def in_front_matter(snapshot: View, offset: int) -> bool:
    """Whether an offset is on one of the front matter's lines, fences included."""
    matter = snapshot.draft.front_matter
    return matter is not None and offset <= matter.end


def front_matter_items(snapshot: View, offset: int, asked: bool) -> list[types.CompletionItem]:
    """Nothing is offered for a value that is complete, so that Enter ends its line."""
    text, line = snapshot.draft.text, snapshot.positions.line(offset)
    before = text[line.start : offset]
    if text.startswith(_FENCES, line.start) or Editor(text).syntax == "JSON":
        return []
    if re.fullmatch(r"(\w[\w-]*)?", before):
        wanted = (before or asked) and not _KEY.match(text, line.start)
        return _key_items(snapshot, Span(line.start, offset)) if wanted else []
    found = list(_KEY.finditer(text, 0, offset))
    if not found:
        return []
    key, start = found[-1][1].lower().replace("_", "-"), found[-1].end()
    if key in LISTS:
        start = max(start, line.start)
        start += len(re.match(r"(?:.*[\[,]|\s*-)?", text[start:offset])[0])  # type: ignore[index]
    if start < line.start or (key in LISTS and "]" in text[start:offset]):
        return []
    return _value_items(snapshot, key, Span(start, offset), line.end)


def _key_items(snapshot: View, typed: Span) -> list[types.CompletionItem]:
    text = snapshot.draft.text
    separator = " = " if Editor(text).syntax == "TOML" else ": "
    present = _KEY.findall(text, *snapshot.draft.front_matter or ())
    return [
        types.CompletionItem(
            label=key,
            kind=types.CompletionItemKind.Property,
            detail=meaning,
            text_edit=snapshot.positions.edit(typed, key + separator),
        )
        for key, meaning in KEYS.items()
        if key not in present and key.startswith(text[slice(*typed)].lower())
    ]


def _value_items(
    snapshot: View, key: str, place: Span, line_end: int
) -> list[types.CompletionItem]:
    text = snapshot.draft.text
    typed = text[slice(*place)].lstrip()
    start = place.end - len(typed)
    # The rest of the value is replaced too, with the quote that an editor may have closed.
    rest = re.match(r"[^,\]#]*" if key in LISTS else "[^#]*", text[place.end : line_end])
    span = Span(start, place.end + len(rest[0].rstrip()))  # type: ignore[index]
    gap = "" if text[start - 1] in " \t[" else " "
    words = typed.strip("\"' ").casefold()
    choices = list(_choices(snapshot, key, words))
    if any(words in (choice.value.casefold(), choice.label.casefold()) for choice in choices):
        return []
    return [
        types.CompletionItem(
            label=choice.label,
            kind=types.CompletionItemKind.Value,
            detail=choice.detail,
            filter_text=typed or None,
            text_edit=snapshot.positions.edit(span, gap + Editor(text).scalar(choice.value)),
        )
        for choice in choices
    ]


def _choices(snapshot: View, key: str, typed: str) -> Iterator[_Choice]:
    workspace, draft = snapshot.workspace, snapshot.draft
    if key in (own.lower().replace("_", "-") for own in snapshot.assessment.settings.product_keys):
        with suppress(TwocentsError):
            for p in workspace.products(typed, _PRODUCTS):
                # A product that is merely like the one typed must not replace it on Enter.
                if all(word in f"{p.name} {p.id}".casefold() for word in typed.split()):
                    yield _Choice(p.id, shortened(p.title), f"{p.id} · {reviews_of(p)}")
    elif key == "category":
        yield from (_Choice(name, name) for name in _categories(snapshot, typed))
    elif key in LISTS:
        values = dict(
            zip(LISTS, (draft.must_cover, draft.ignore_topics, draft.covered), strict=True)
        )
        listed = {value.text.casefold() for value in values[key]} - {typed}
        # Without the lists, since the word being typed is in one of them.
        plain = Subject(snapshot.profiled.guide, snapshot.profiled.products)
        for topic in workspace.profiles.get(plain).topics:
            if topic.name.casefold().startswith(typed) and topic.name.casefold() not in listed:
                yield _Choice(topic.name, topic.name, share_of(topic))


def _categories(snapshot: View, typed: str) -> list[str]:
    """What a search finds or, before anything is typed, every guide with the likeliest first."""
    subject = snapshot.assessment.subject
    likely = (subject.guide,) if subject.category_from else subject.category_candidates
    return list(dict.fromkeys((*(() if typed else likely), *snapshot.workspace.guides(typed))))
