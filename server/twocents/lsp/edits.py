"""The changes that the server offers to make to a draft."""

from lsprotocol.types import TextEdit

from twocents.drafts.editing import Editor
from twocents.drafts.template import comment_prompt
from twocents.guides.topic import Topic
from twocents.lsp.view import View
from twocents.text.front_matter import Value
from twocents.text.span import Span


def prompt(snapshot: View, topic: Topic) -> TextEdit:
    """Ends the draft with a topic's question, in a comment, so that it covers nothing."""
    text = snapshot.draft.text
    breaks = text[len(text.rstrip()) :].count(snapshot.positions.newline)
    gap = "\n" * max(0, 2 - breaks) if text.strip() else ""
    comment = f"{gap}<!-- {comment_prompt(topic)} -->\n"
    return snapshot.positions.edit(Span(len(text), len(text)), comment)


def set_key(snapshot: View, key: str, old: Value | None, value: str) -> TextEdit | None:
    """Gives a front matter key one value, in the place of `old` if that stands in the text."""
    change = Editor(snapshot.draft.text).set_key(key, old, value)
    return snapshot.positions.edit(*change) if change else None


def add_topic(snapshot: View, key: str, topic: Topic) -> TextEdit | None:
    """Adds a topic to one of the front matter's lists, in the style of the list that is there."""
    change = Editor(snapshot.draft.text).add_topic(key, topic.name)
    return snapshot.positions.edit(*change) if change else None


def remove_topic(snapshot: View, key: str, topic: Value) -> TextEdit | None:
    """Takes a topic off one of the front matter's lists."""
    change = Editor(snapshot.draft.text).remove_topic(key, topic)
    return snapshot.positions.edit(*change) if change else None
