"""The paper's switch from nouns to noun phrases, for the default strategy's topics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from twocents.coverage.matcher import TERM, Matcher
from twocents.coverage.mentions import Finder
from twocents.coverage.ranking import open_topics
from twocents.guides.topic import Topic
from twocents.mining.paper.knowledge import KnowledgeBase
from twocents.text.lexicon import entry
from twocents.text.sentences import sentence_spans
from twocents.text.tone import tone
from twocents.text.words import lemmas_of, tokens

_TAGGED_CHARACTERS = 250_000
_FEWEST_REVIEWS = 2
_LEAST_SHARE = 0.012
# "Picture quality" asks for the writer's opinion, where "great pictures" hands them one.
_OPINIONATED = 0.15
# A phrase that is itself a term of the topic surely names it.
_KNOWN = 4


class PhrasedTopics:
    """Suggests what the default strategy does, each topic by the phrase that most reviews use."""

    def __init__(self, topics: Sequence[Topic], guide: str, base: KnowledgeBase) -> None:
        self._topics = topics
        self._finder = Finder(topics, guide)
        self._phrased = list(topics)
        for index, phrase in _best_phrases(_shares(base), Matcher(topics)).items():
            terms = tuple(dict.fromkeys((topics[index].name, *topics[index].terms)))
            self._phrased[index] = replace(topics[index], name=phrase, terms=terms)

    def suggest(self, prose: str, count: int) -> list[Topic]:
        """The topics that a draft does not cover yet, best first."""
        found = self._finder.mentions(prose, sentence_spans(prose))
        covered = {mention.topic for mention in found if mention.said != "nothing"}
        return [self._phrased[i] for i in open_topics(self._topics, covered)[:count]]


def _shares(base: KnowledgeBase) -> dict[str, float]:
    """The fraction of a sample of reviews that use each phrase."""
    counts: Counter[str] = Counter()
    reviews = characters = 0
    for case in base.cases:
        if characters < _TAGGED_CHARACTERS:
            counts.update({phrase.text for phrase in case.phrases})
            reviews += 1
            characters += len(case.review.text)
    return {phrase: count / reviews for phrase, count in counts.items() if count >= _FEWEST_REVIEWS}


def _best_phrases(shares: dict[str, float], matcher: Matcher) -> dict[int, str]:
    """The best phrase for each topic that has one of its own."""
    scored = []
    for phrase, share in shares.items():
        written = tokens(phrase)
        words = lemmas_of(written)
        if any(entry(word).part == "name" for word in words[:-1]):
            continue
        hits = matcher.find(written, words)
        if len({hit.topic for hit in hits}) == 1 and any(hit.kind == TERM for hit in hits):
            whole = any(hit.end - hit.start == len(words) for hit in hits)
            weight = share * (_KNOWN if whole else 1)
            if weight >= _LEAST_SHARE:
                scored.append(
                    (weight * (_OPINIONATED if tone(words) else 1), phrase, hits[0].topic)
                )
    return {topic: phrase for _, phrase, topic in sorted(scored)}
