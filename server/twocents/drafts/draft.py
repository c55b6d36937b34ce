"""A review that is being written."""

import re
from pathlib import Path
from typing import NamedTuple

from twocents.drafts.fields import Fields, find_product
from twocents.settings.model import Settings
from twocents.text.front_matter import Problem, Value, read_front_matter
from twocents.text.labels import labelled_sentences
from twocents.text.markdown import plain_prose, to_prose
from twocents.text.span import Span

__all__ = ["LONGEST", "Draft", "Value", "has_review_name", "is_review", "parse_draft"]

# In characters: about 350,000 words.
LONGEST = 2_000_000

_REVIEW_NAMES = (".review.md", ".review.txt", ".review")
_NO_INDENTED_CODE = (".txt", ".review", ".mdx", ".html")
_LONE_RETURN = re.compile(r"\r(?!\n)")


class Draft(NamedTuple):
    """`prose` has the offsets of `text`, with spaces for all that is not the writer's own words."""

    text: str
    prose: str
    # The sentences of `prose` that can cover a topic: each only once, and a heading or a label
    # joined to the sentence beneath it.
    sentences: tuple[Span, ...]
    path: Path | None = None
    front_matter: Span | None = None
    # What the draft is about: the `product` key, or the key that the settings name.
    # The span of this and of `category` is empty where the value is not in the text.
    product: Value | None = None
    # Weaker signs of the product, best first, such as a slug or a title. No finding if none fits.
    product_hints: tuple[str, ...] = ()
    category: Value | None = None
    # What a page or the front matter says of the product. It only helps to guess the category.
    description: str = ""
    must_cover: tuple[Value, ...] = ()
    ignore_topics: tuple[Value, ...] = ()
    covered: tuple[Value, ...] = ()
    # `twocents: true` or `twocents: false`.
    opted_in: bool | None = None
    published: bool = False
    problems: tuple[Problem, ...] = ()
    comments: tuple[Span, ...] = ()


def parse_draft(text: str, path: Path | None, settings: Settings) -> Draft:
    """Never fails: what is wrong with a draft becomes a finding. It reads `LONGEST` characters."""
    source = readable(text)
    matter = None if settings.plain else read_front_matter(source)
    start = matter.span.end if matter else int(source.startswith("\ufeff"))
    if settings.plain:
        prose, headings, comments = plain_prose(source)
    else:
        code = not (path and path.name.lower().endswith(_NO_INDENTED_CODE))
        prose, headings, comments = to_prose(source, start, indented_code=code)
    titles = (prose[slice(*heading.span)].strip() for heading in headings if heading.level == 1)
    fields = Fields(matter, settings.product_keys)
    product, hints = find_product(fields, path, next(titles, ""), settings)
    category = fields.first("category")
    if not category and settings.default_category:
        category = Value(settings.default_category, Span(0, 0))
    prose, sentences = labelled_sentences(source, prose, headings)
    return Draft(
        text=text,
        prose=prose.ljust(len(text)),
        sentences=tuple(sentences),
        path=path,
        front_matter=matter.span if matter else None,
        product=product,
        product_hints=hints,
        category=category,
        description=described.text if (described := fields.first("description")) else "",
        must_cover=fields.topics("must-cover"),
        ignore_topics=fields.topics("ignore-topics"),
        covered=fields.topics("covered"),
        opted_in=fields.truth("twocents"),
        published=bool(fields.truth("published")),
        problems=tuple(fields.problems),
        comments=tuple(comments),
    )


def is_review(text: str, path: Path | None, settings: Settings, named: bool = False) -> bool:
    """Whether a document is a review. One that the user `named` as such is, unless it opts out.

    It reads only the front matter, so that other documents cost next to nothing. A form's text is
    always a review.
    """
    if settings.plain:
        return True
    fields = Fields(read_front_matter(readable(text)), settings.product_keys)
    opted_in = fields.truth("twocents")
    if opted_in is False or (settings.excluded and not named):
        return False
    by_text = (
        opted_in
        or any(map(fields.has, settings.product_keys))
        or any(fields.holds(key, value) for key, value in settings.include_where)
        # A slip of the fingers must not take a review out of the check. It is reported there.
        or any(key in fields.meant for key in (*settings.product_keys, "twocents"))
    )
    return named or by_text or bool(settings.included) or has_review_name(path)


def has_review_name(path: Path | None) -> bool:
    """Whether a file's name alone makes it a review."""
    return path is not None and path.name.lower().endswith(_REVIEW_NAMES)


def readable(text: str) -> str:
    """As much as is read, with line ends that the parsers know."""
    return _LONE_RETURN.sub("\n", text[:LONGEST]) if "\r" in text else text[:LONGEST]
