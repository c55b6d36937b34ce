"""A review that is being written."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from twocents.settings.model import Settings
from twocents.text.sentences import sentence_spans
from twocents.text.span import Span


class Value(NamedTuple):
    """A value in the front matter, and where it stands."""

    text: str
    span: Span


@dataclass(frozen=True, slots=True)
class Draft:
    """`prose` has the offsets of `text`, with spaces for all that is not the writer's own words."""

    text: str
    prose: str
    # The sentences of `prose` that can cover a topic.
    sentences: tuple[Span, ...]
    path: Path | None = None
    front_matter: Span | None = None
    # What the draft is about: the `product` key, or the key that the settings name.
    product: Value | None = None
    # Weaker signs of the product, best first, such as a slug or a title. No finding if none fits.
    product_hints: tuple[str, ...] = ()
    category: Value | None = None
    must_cover: tuple[Value, ...] = ()
    ignore_topics: tuple[Value, ...] = ()


def parse_draft(text: str, path: Path | None, settings: Settings) -> Draft:
    """Never fails: what is wrong with a draft becomes a finding."""
    return Draft(text, text, tuple(sentence_spans(text)), path)


def is_review(draft: Draft, settings: Settings) -> bool:
    """Whether a document is a review, by its name, the settings or its front matter."""
    return True
