"""The paper's switch from nouns to noun phrases, for the default strategy's topics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from twocents.text.sentences import sentence_spans
from twocents.text.tone import tone
from twocents.text.words import keys, keys_of, tokens
from twocents.topics.coverage import mentions
from twocents.topics.matcher import TERM, Matcher
from twocents.topics.paper.knowledge import KnowledgeBase
from twocents.topics.ranking import open_topics
from twocents.topics.topic import Topic

_TAGGED_CHARACTERS = 250_000
_FEWEST_REVIEWS = 2
# "Picture quality" asks for the writer's opinion, where "great pictures" hands them one.
_OPINIONATED = 0.15


class PhrasedTopics:
    """Suggests what the default strategy does, each topic by the phrase that most reviews use."""

    def __init__(self, topics: Sequence[Topic], base: KnowledgeBase) -> None:
        self._topics = topics
        self._matcher = Matcher(topics)
        self._phrased = list(topics)
        done = set()
        for phrase in _common_phrases(base):
            written = tokens(phrase)
            hits = self._matcher.find(written, keys_of(written))
            named = {hit.topic for hit in hits if hit.kind == TERM}
            if len(named) == 1 and (index := named.pop()) not in done:
                done.add(index)
                terms = tuple(dict.fromkeys((topics[index].name, *topics[index].terms)))
                self._phrased[index] = replace(topics[index], name=phrase, terms=terms)

    def suggest(self, prose: str, count: int) -> list[Topic]:
        """The topics that a draft does not cover yet, best first."""
        found = mentions(prose, sentence_spans(prose), self._matcher)
        covered = {mention.topic for mention in found if not mention.bare}
        return [self._phrased[i] for i in open_topics(self._topics, covered)[:count]]


def _common_phrases(base: KnowledgeBase) -> list[str]:
    counts: Counter[str] = Counter()
    tagged = 0
    for case in base.cases:
        counts.update({phrase.text for phrase in case.phrases})
        tagged += len(case.review.text)
        if tagged > _TAGGED_CHARACTERS:
            break
    scores = {
        phrase: count * (_OPINIONATED if tone(keys(phrase)) else 1)
        for phrase, count in counts.items()
        if count >= _FEWEST_REVIEWS
    }
    return sorted(scores, key=lambda phrase: (-scores[phrase], phrase))
