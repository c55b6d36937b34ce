"""Calls each topic what this product's reviewers call it."""

from collections import Counter
from collections.abc import Sequence

from twocents.coverage.matcher import TERM
from twocents.guides.topic import Topic
from twocents.mining.topics.discovery import FILLER
from twocents.mining.topics.fragments import Passage
from twocents.text.lexicon import entry
from twocents.text.words import lemmas

# A term replaces the guide's name if it is used this often, and this many times as often.
_LEAST_USES = 5
_TIMES = 3
# It must also stand for the topic: this part of all that covers it.
_LEAST_PART = 0.25
# A name that this many of all reviews use, such as "price", needs no replacing.
_EVERYDAY = 0.035


def usual_name(topic: Topic, passages: Sequence[Passage]) -> str:
    """The topic's name or, where reviewers seldom use that, the term they do: "wifi", "manual"."""
    uses = Counter(
        tuple(sentence.lemmas[hit.start : hit.end])
        for sentence, hit, _ in passages
        if hit.kind == TERM
    )
    name = lemmas(topic.name)
    if all(entry(word).background >= _EVERYDAY for word in name):
        return topic.name
    terms = {tuple(lemmas(term)): term for term in reversed(topic.other_names())}
    # "Pictures" is no better a name than "picture quality", and is a use of it.
    named = sum(count for words, count in uses.items() if not set(name).isdisjoint(words))
    least = max(_LEAST_USES, _TIMES * named, _LEAST_PART * len(passages))
    for words, count in uses.most_common(1):
        if count >= least and words in terms and _is_a_name(words):
            return terms[words]
    return topic.name


def _is_a_name(words: tuple[str, ...]) -> bool:
    return entry(words[-1]).part not in ("verb", "adverb") and not FILLER.issuperset(words)
