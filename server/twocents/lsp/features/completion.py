"""Completion of topics in the prose."""

import re

from lsprotocol import types

from twocents.lsp.features.front_matter import front_matter_items, in_front_matter
from twocents.lsp.markup import Markup, share_of
from twocents.lsp.server import Server
from twocents.lsp.view import View
from twocents.text.lexicon import entry
from twocents.text.markdown import LABEL_END
from twocents.text.span import Span
from twocents.text.words import lemmas

# These open the list in front matter only. A space or a full stop would open it at the end of
# every paragraph, where Enter would accept a topic.
TRIGGERS = [":", "[", ","]

_MOST = 20
_SHORTEST_PREFIX = 2
_LOOK_BACK = 80
# A word is one that this fraction of reviews hold. Rarer ones include clippings such as "batt".
_COMMON = 0.0005
_WORD_END = re.compile(r"[\w'’-]*\Z")
_SENTENCE_START = rf"(?:[.!?…][\"”')]* +|(?P<line>^|\n|{LABEL_END})[\s>#*+-]*)"
_OPENING = re.compile(_SENTENCE_START + r"(?P<article>(?:the|its|their|my|our)\s+)?\Z", re.I)


def completion(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    """The list is filtered here, since an editor's loose matching finds a topic in any word."""
    snapshot = ls.snapshot(params.text_document.uri)
    if snapshot is None:
        return None
    offset = snapshot.positions.offset(params.position)
    kind = params.context.trigger_kind if params.context else types.CompletionTriggerKind.Invoked
    asked = kind == types.CompletionTriggerKind.Invoked
    if in_front_matter(snapshot, offset):
        items = front_matter_items(snapshot, offset, asked)
    else:
        items = _topic_items(ls, snapshot, offset, asked)
    for rank, item in enumerate(items):
        item.sort_text = f"{rank:03}"
    # A list that was asked for between words is whole, and the editor may narrow it by itself.
    between_words = asked and not snapshot.draft.text[:offset][-1:].isalnum()
    return types.CompletionList(not between_words or in_front_matter(snapshot, offset), items)


def _topic_items(
    ls: Server, snapshot: View, offset: int, asked: bool
) -> list[types.CompletionItem]:
    """Every open topic if asked between words; as one types, those that begin a sentence."""
    text, coverage = snapshot.draft.text, snapshot.assessment.coverage
    window = slice(max(0, offset - _LOOK_BACK), offset)
    before = text[window]
    typed = _WORD_END.search(before)[0].lstrip("'’-")  # type: ignore[index]
    start = offset - len(typed)
    # In the prose, markup is blank and a line that merely wraps has no break.
    opening = _OPENING.search(snapshot.draft.prose[window.start : start] if typed else before)
    topics = list({t.name: t for t in (*coverage.missing, *coverage.suggestions)}.values())
    if typed:
        own_words = snapshot.draft.prose[start:offset] == typed
        if (
            not (own_words and opening and _may_go_on(typed, opening))
            or text[offset:][:1].isalnum()
        ):
            return []
        topics = [topic for topic in topics if _continues(topic.name, typed)]
    elif not asked:
        return []

    after_stop = not typed and before.endswith(tuple(".!?…,;:"))
    if typed:
        capital = typed[0].isupper()
    else:
        capital = before.endswith(tuple(".!?…")) or bool(opening and not opening["article"])
    markup = Markup(ls.supports("text_document.completion.completion_item.documentation_format"))
    subject, at_hand = snapshot.assessment.subject, ls.session.documents[snapshot.uri].tips
    items = []
    for topic in topics[:_MOST]:
        name = topic.name[0].upper() + topic.name[1:] if capital else topic.name
        item = types.CompletionItem(
            label=topic.name,
            kind=types.CompletionItemKind.Keyword,
            detail=share_of(topic),
            documentation=markup.topics([topic], subject, at_hand),
            filter_text=name,
            text_edit=snapshot.positions.edit(Span(start, offset), " " * after_stop + name),
        )
        if ls.supports("text_document.completion.completion_item.label_details_support"):
            item.label_details = types.CompletionItemLabelDetails(description=item.detail)
        items.append(item)
    return items


def _may_go_on(typed: str, opening: re.Match[str]) -> bool:
    """False for a line of one whole word, such as "Con", where Enter is likely to come next."""
    alone = opening["line"] is not None and not opening["article"]
    is_word = any(entry(lemma).background >= _COMMON for lemma in lemmas(typed))
    return len(typed) >= _SHORTEST_PREFIX and not (alone and is_word)


def _continues(name: str, typed: str) -> bool:
    """Whether the name's first word starts with what was typed, and is not yet all there."""
    return name.casefold().startswith(typed.casefold()) and name[len(typed) :][:1].isalpha()
