"""The changes that the server offers to make to a draft."""

from lsprotocol.types import Position, TextEdit

from twocents.drafts.editing import Editor
from twocents.drafts.template import comment_prompt
from twocents.guides.topic import Topic
from twocents.lsp.view import View
from twocents.text.front_matter import Value
from twocents.text.span import Span


def prompt(snapshot: View, topic: Topic) -> tuple[TextEdit | None, Position]:
    """Ends the draft with a topic's question, in a comment, so that it covers nothing.

    It gives the place for the answer too. A question that is there already is not added again.
    """
    text, lines = snapshot.draft.text, snapshot.positions
    comment = f"<!-- {comment_prompt(topic)} -->"
    end = lines.position(len(text))
    # Neovim takes the last line break for the end of the file, so the answer's line needs its own.
    if (found := text.rfind(comment)) < 0:
        breaks = text[len(text.rstrip()) :].count(lines.newline)
        gap = "\n" * max(0, 2 - breaks) if text.strip() else ""
        added, answer = f"{gap}{comment}\n\n", Position(end.line + len(gap) + 1, 0)
    else:
        answer = Position(lines.position(found).line + 1, 0)
        if (start := lines.offset(answer)) < len(text):
            return None, lines.position(lines.line(start).end)
        added = "\n" * (answer.line + 1 - end.line)
    return lines.edit(Span(len(text), len(text)), added), answer


def set_key(snapshot: View, key: str, old: Value | None, value: str) -> TextEdit | None:
    """Gives a front matter key one value, in the place of `old` if that stands in the text."""
    change = Editor(snapshot.draft.text).set_key(key, old, value)
    return snapshot.positions.edit(*change) if change else None


def set_product(snapshot: View, product: str) -> TextEdit | None:
    """Names the product, under the first of the settings' keys."""
    key = snapshot.assessment.settings.product_keys[0]
    return set_key(snapshot, key, snapshot.draft.product, product)


def add_topic(snapshot: View, key: str, topic: Topic) -> TextEdit | None:
    """Adds a topic to one of the front matter's lists, in the style of the list that is there."""
    change = Editor(snapshot.draft.text).add_topic(key, topic.name)
    return snapshot.positions.edit(*change) if change else None


def remove_topic(snapshot: View, key: str, topic: Value) -> TextEdit | None:
    """Takes a topic off one of the front matter's lists."""
    change = Editor(snapshot.draft.text).remove_topic(key, topic)
    return snapshot.positions.edit(*change) if change else None
