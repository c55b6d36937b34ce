"""The paper's strategies as a profile uses them."""

from collections.abc import Sequence
from functools import lru_cache

from twocents.coverage.matcher import Matcher
from twocents.coverage.ranking import Strategy
from twocents.guides.catalog import GENERAL
from twocents.guides.topic import Fragment, Topic
from twocents.mining.paper.knowledge import Case, KnowledgeBase
from twocents.mining.paper.phrased import PhrasedTopics
from twocents.mining.paper.rankers import rank
from twocents.mining.topics.fragments import pick_fragments
from twocents.mining.topics.past import prepare
from twocents.review import Review
from twocents.settings.model import ASPECTS
from twocents.text.nouns import Phrase, content_words

_CACHE_SIZE = 2_000
# Fragments come from this many reviews, since a keystroke may be waiting for them.
_QUOTED = 40


def paper_strategy(
    name: str,
    reviews: Sequence[Review],
    *,
    phrases: bool,
    topics: Sequence[Topic] = (),
    guide: str = GENERAL,
) -> Strategy:
    """The named strategy over these reviews. The default one is here to phrase its `topics`."""
    base = KnowledgeBase(reviews)
    if name != ASPECTS:
        return _Nearest(name, base, phrases)
    return PhrasedTopics(topics, guide, base) if topics else _Nearest("gw-np", base, phrases)


class _Nearest:
    """Suggests from the reviews nearest to the draft."""

    def __init__(self, name: str, base: KnowledgeBase, phrases: bool) -> None:
        self._name = name
        self._base = base
        self._phrases = phrases
        self._topic = lru_cache(_CACHE_SIZE)(self._describe)
        # Tagging these loads NLTK, which would otherwise hold up the first keystroke.
        self.suggest("", 1)

    def suggest(self, prose: str, count: int) -> list[Topic]:
        """The best nouns or phrases that a draft does not hold yet, best first."""
        written = content_words(prose)
        found = rank(self._name, self._base.nearest(written), written, count, phrases=self._phrases)
        return list(map(self._topic, found))

    def _describe(self, phrase: Phrase) -> Topic:
        holders = self._base.holding(phrase.text)
        return Topic(
            phrase.text,
            terms=tuple(dict.fromkeys((phrase.text, *phrase.nouns))),
            share=round(len(holders) / len(self._base.cases), 3),
            fragments=_fragments(phrase.text, holders[:_QUOTED]),
        )


def _fragments(phrase: str, cases: Sequence[Case]) -> tuple[Fragment, ...]:
    excerpts = (
        case.review._replace(text="\n".join(s for s in case.sentences if phrase in s.lower()))
        for case in cases
    )
    matcher = Matcher([Topic(phrase, (phrase,))])
    return pick_fragments(
        (sentence, hit, review.rating)
        for review, sentences in prepare(excerpts)
        for sentence in sentences
        for hit in matcher.find(sentence.tokens, sentence.lemmas)
    )
