"""A draft as it is pasted into a shop's form."""

from typing import TypedDict

from twocents.drafts.draft import readable
from twocents.drafts.fields import Fields
from twocents.text.front_matter import read_front_matter
from twocents.text.rendering import render


class Posting(TypedDict):
    """A review as plain text. `title` is empty if it has none."""

    title: str
    text: str


def posting(draft: str) -> Posting:
    """The title is the front matter's, or else the heading that the text starts with."""
    source = readable(draft).removeprefix("\ufeff")
    matter = read_front_matter(source)
    heading, text = render(source[matter.span.end :] if matter else source)
    given = Fields(matter).first("title")
    title = " ".join(given.text.split()) if given else heading
    if heading.casefold() not in ("", title.casefold()):
        text = f"{heading}\n\n{text}".strip()
    return {"title": title, "text": text}
