"""Hover: a topic's tips and fragments, or the product's best tips."""

from lsprotocol import types

from twocents.lsp.markup import Markup
from twocents.lsp.server import Server


def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    """On the product, on a word that touches a topic, or on a finding about one."""
    snapshot = ls.snapshot(params.text_document.uri)
    if snapshot is None:
        return None
    offset = snapshot.positions.offset(params.position)
    markup = Markup(ls.supports("text_document.hover.content_format"))
    subject, at_hand = snapshot.assessment.subject, ls.session.documents[snapshot.uri].tips
    product = snapshot.draft.product
    if product and product.span.end and product.span.start <= offset <= product.span.end:
        unread = (
            (snapshot.problem or "Reading past reviews…") if snapshot.origin.guides_only else ""
        )
        shown = markup.product(subject, at_hand, unread)
        return types.Hover(shown, snapshot.positions.range(product.span))
    if touches := snapshot.touches_at(offset):
        span, topics = touches[0][1], [touched.topic for touched, _ in touches]
    else:
        findings = [
            (finding.span, finding.topic)
            for finding in snapshot.assessment.findings
            if finding.topic and finding.span.start <= offset <= finding.span.end
        ]
        if not findings:
            return None
        span, topics = findings[0][0], [topic for _, topic in findings]
    # A finding's place must not seem to cover its topic.
    state = "" if touches else "not covered yet"
    return types.Hover(
        markup.topics(topics, subject, at_hand, state), snapshot.positions.range(span)
    )
