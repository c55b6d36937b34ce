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
_ARTICLE = r"(?:the|its|their|my|our)\s+"
_OPENING = re.compile(rf"{_SENTENCE_START}(?P<article>{_ARTICLE})?\Z", re.I)
_AFTER_ARTICLE = re.compile(rf"\b{_ARTICLE}\Z", re.I)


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
    # A list that was asked for is whole, and the editor may narrow it by itself.
    whole = asked and (bool(items) or not snapshot.draft.text[:offset][-1:].isalnum())
    return types.CompletionList(not whole or in_front_matter(snapshot, offset), items)


def _topic_items(
    ls: Server, snapshot: View, offset: int, asked: bool
) -> list[types.CompletionItem]:
    """Every open topic if asked between words; within one, those that it may be the start of."""
    text, coverage = snapshot.draft.text, snapshot.assessment.coverage
    window = slice(max(0, offset - _LOOK_BACK), offset)
    before = text[window]
    typed = _WORD_END.search(before)[0].lstrip("'’-")  # type: ignore[index]
    start = offset - len(typed)
    # In the prose, markup is blank and a line that merely wraps has no break.
    lead = snapshot.draft.prose[window.start : start] if typed else before
    opening = _OPENING.search(lead)
    # The start of a word, as in "I like the pic", can be enough to tick its topic off.
    ticked = [each.topic for each in coverage.covered if asked and typed]
    topics = list({t.name: t for t in (*coverage.missing, *coverage.suggestions, *ticked)}.values())
    if typed:
        own_words = snapshot.draft.prose[start:offset] == typed
        begun = _may_go_on(typed, opening) if opening else asked and _is_started(typed, lead)
        if not (own_words and begun) or text[offset:][:1].isalnum():
            return []
        topics = [topic for topic in topics if _continues(topic.name, typed, asked)]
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
    return len(typed) >= _SHORTEST_PREFIX and not (alone and _is_word(typed))


def _is_started(typed: str, lead: str) -> bool:
    """In mid-sentence, false for what may be finished: some editors "ask" at every keystroke."""
    return len(typed) >= _SHORTEST_PREFIX and bool(
        _AFTER_ARTICLE.search(lead) or not _is_word(typed)
    )


def _is_word(typed: str) -> bool:
    return any(entry(lemma).background >= _COMMON for lemma in lemmas(typed))


def _continues(name: str, typed: str, asked: bool) -> bool:
    """Whether there is more of the name to come. Unasked, only of its first word."""
    following = name[len(typed) :][:1]
    starts = name.casefold().startswith(typed.casefold())
    return starts and (following.isalpha() or (asked and following == " "))
