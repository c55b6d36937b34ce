"""The text of hovers and completions, in Markdown or plain. Review text stays text in both."""

import re
from collections.abc import Iterable, Sequence

from lsprotocol.types import MarkupContent, MarkupKind

from twocents.guides.topic import Topic
from twocents.mining.tips.tip import Tip
from twocents.output import printable
from twocents.profiles.profile import Subject
from twocents.review import Product
from twocents.session.tips import DraftTips
from twocents.text.phrasing import counted, shortened

_TOPIC_TIPS, _PRODUCT_TIPS, _FRAGMENTS = 3, 5, 4
# Terminal editors show the backslashes, so only what could become markup or a link is escaped.
_SPECIAL = re.compile(r"[\\`*_\[\]<>~|@]|&(?=#?\w+;)|:(?=//)|(?<=www)\.|^[-+#=]", re.I)
_NUMBERED = re.compile(r"^\d+(?=[.)](?: |$))")
_MINING = "Still looking for tips…"


class Markup:
    """Writes in the best format that the editor lists."""

    def __init__(self, formats: Sequence[MarkupKind] | None) -> None:
        self._markdown = MarkupKind.Markdown in (formats or ())

    def topics(
        self, topics: Iterable[Topic], subject: Subject, at_hand: DraftTips, state: str = ""
    ) -> MarkupContent:
        """Each topic's tips, fragments and question, labelled with where they came from."""
        rule = "\n\n---\n\n" if self._markdown else "\n\n\n"
        return self._content(
            rule, (self._topic(topic, subject, at_hand, state) for topic in topics)
        )

    def product(self, subject: Subject, at_hand: DraftTips, unread: str = "") -> MarkupContent:
        """The product's best tips, or else its category's. `unread` is why no review is at hand."""
        if unread:
            name = f"{self._strong(shortened(subject.title))} · {self._text(subject.guide)}"
            return self._content("\n\n", [name, self._text(unread)])
        held = reviews_of(subject.product) if subject.product else "no reviews added"
        if subject.candidates:
            held = "choose the product to see its own tips"
        blocks = [
            f"{self._strong(shortened(subject.title))} · {self._text(subject.guide)} · {held}"
        ]
        tips = (at_hand.own or at_hand.category or ())[:_PRODUCT_TIPS]
        if at_hand.own is None or (at_hand.mining and not tips):
            blocks.append(_MINING)
        elif tips:
            blocks += self._tips(tips, subject, own=bool(at_hand.own))
        elif at_hand.problem:
            blocks.append(self._text(at_hand.problem))
        elif subject.product:
            blocks.append("Its reviews hold no tips yet. Yours could be the first.")
        else:
            blocks.append("Tips come from past reviews. Add some with: twocents corpus add FILE")
        return self._content("\n\n", blocks)

    def _topic(self, topic: Topic, subject: Subject, at_hand: DraftTips, state: str) -> str:
        blocks = [" · ".join(filter(None, [self._strong(topic.name), share_of(topic), state]))]
        tips, own = at_hand.on(topic, subject.guide)
        if tips:
            blocks += self._tips(tips[:_TOPIC_TIPS], subject, own)
        elif at_hand.mining:
            blocks.append(_MINING)
        said = " ".join(tip.text for tip in tips[:_TOPIC_TIPS])
        fragments = [f.text for f in topic.fragments if f.text not in said]
        lines = [f"- {self._text(claim.text())}" for claim in at_hand.claims_on(topic)]
        if lines := lines + [f"- “{self._text(text)}”" for text in fragments[:_FRAGMENTS]]:
            blocks += [self._strong("What other reviewers say"), "\n".join(lines)]
        if topic.pointer:
            blocks.append(self._strong(f"From the {subject.guide} guide"))
        blocks.append(self._text(f"{topic.prompt()} {topic.pointer}"))
        return "\n\n".join(blocks)

    def _tips(self, tips: Sequence[Tip], subject: Subject, own: bool) -> list[str]:
        source = "reviews of this product" if own else f"other {subject.guide} reviews"
        lines = []
        for tip in tips:
            labels = ", ".join(tip.labels())
            note = f" *({labels})*" if self._markdown else f" ({labels})"
            lines.append(f"- {self._text(tip.text)}{note}")
        return [self._strong(f"Tips from {source}"), "\n".join(lines)]

    def _text(self, text: str) -> str:
        line = printable(text).strip()
        if not self._markdown:
            return line
        return _NUMBERED.sub(r"\g<0>\\", _SPECIAL.sub(r"\\\g<0>", line))

    def _strong(self, text: str) -> str:
        return f"**{self._text(text)}**" if self._markdown else self._text(text)

    def _content(self, separator: str, parts: Iterable[str]) -> MarkupContent:
        kind = MarkupKind.Markdown if self._markdown else MarkupKind.PlainText
        return MarkupContent(kind, separator.join(parts))


def share_of(topic: Topic) -> str | None:
    """A topic's share in words, where one was counted."""
    return None if topic.share is None else f"{topic.share:.0%} of reviews"


def reviews_of(product: Product) -> str:
    """How many reviews a product has, in words."""
    return counted(product.reviews, "review")
