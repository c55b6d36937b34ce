"""The paper's knowledge base: its filtering, mapping and extracting."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

import numpy as np

from twocents.review import Review
from twocents.text.language import is_english
from twocents.text.nouns import Phrase, Tagged, content_words, noun_phrases, nouns, tag
from twocents.text.sentences import sentences

NEAREST = 50
HELPFUL_VOTES = 5


class Case:
    """A past review. Tagging is slow, so it waits until the review is first near a draft."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.helpful = review.helpful or 0

    @cached_property
    def sentences(self) -> list[str]:
        """The sentences, as written."""
        return sentences(self.review.text)

    @cached_property
    def nouns(self) -> list[str]:
        """Every occurrence of a noun."""
        return [noun for sentence in self._tagged for noun in nouns(sentence)]

    @cached_property
    def transactions(self) -> list[frozenset[str]]:
        """The nouns of each sentence."""
        return [frozenset(nouns(sentence)) for sentence in self._tagged]

    @cached_property
    def phrases(self) -> list[Phrase]:
        """Every occurrence of a noun phrase."""
        return [phrase for sentence in self._tagged for phrase in noun_phrases(sentence)]

    @cached_property
    def _tagged(self) -> list[Tagged]:
        return tag(self.review.text)


class KnowledgeBase:
    """Past reviews, most helpful first, indexed by their words."""

    def __init__(self, reviews: Iterable[Review]) -> None:
        english = (Case(review) for review in reviews if is_english(review.text))
        self.cases = sorted(english, key=lambda case: -case.helpful)
        # The paper keeps reviews with five votes. Here that must leave enough to choose from.
        voted = sum(case.helpful >= HELPFUL_VOTES for case in self.cases)
        self._eligible = voted if voted > NEAREST else len(self.cases)
        holders = defaultdict(list)
        sizes = []
        for index, case in enumerate(self.cases):
            words = content_words(case.review.text)
            sizes.append(len(words))
            for word in words:
                holders[word].append(index)
        self._holders = {word: np.array(found, np.int32) for word, found in holders.items()}
        self._sizes = np.array(sizes[: self._eligible])

    def nearest(self, words: Collection[str], without: Case | None = None) -> list[Case]:
        """The fifty reviews most like a draft's words by Jaccard's coefficient, ties by votes."""
        shared = self._shared(words)[: self._eligible]
        similarity = shared / np.maximum(1, self._sizes + len(words) - shared)
        order = np.argsort(-similarity, kind="stable")[: NEAREST + 1].tolist()
        return [self.cases[i] for i in order if self.cases[i] is not without][:NEAREST]

    def holding(self, phrase: str) -> list[Case]:
        """The reviews that hold a word or a phrase."""
        words = content_words(phrase)
        found = np.flatnonzero(self._shared(words) == len(words)).tolist()
        cases = [self.cases[i] for i in found]
        return [c for c in cases if phrase in c.review.text.lower()] if " " in phrase else cases

    def _shared(self, words: Collection[str]) -> np.ndarray:
        holders = [self._holders[word] for word in words if word in self._holders]
        return np.bincount(np.concatenate([np.empty(0, int), *holders]), minlength=len(self.cases))
