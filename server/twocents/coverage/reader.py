"""Decides which topics a sentence covers, from the patterns and the two models.

For a vacuum, and "I haven't tried the crevice tool, but the baby sleeps right through it":

    topic         patterns   quick score   encoder   result
    accessories   a cue      doubtful      no        not covered
    noise         nothing    doubtful      yes       covered
    price         nothing    very low                not covered

The quick score blends the static model with the patterns. It counts past reviews and answers
keystrokes. The settled score adds the encoder, and is what a draft is finally judged by. A very low
quick score is final, so the encoder reads only the sentences that leave some topic in doubt.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from twocents.coverage.evidence import Evidence, Patterns, Sentence
from twocents.coverage.matcher import TERM
from twocents.coverage.meaning import FOLDER, Blend, Meaning, decision
from twocents.coverage.static import Matrix, static_model
from twocents.guides.topic import Topic

# A word with no question or examples is easily taken for its neighbours: "shower" for "toilet". It
# needs this much more to be covered by a sentence that holds none of its forms.
_BARE_WORD = np.float32(1)


class Features(NamedTuple):
    """All that is known without the encoder. Each matrix is by sentence and topic."""

    evidence: list[Evidence]
    static: Matrix
    term: Matrix
    cue: Matrix
    # Plus or minus infinity where the patterns decide, and else 0.
    decided: Matrix

    def blended(self, blend: Blend) -> Matrix:
        """The scores, without the encoder's part."""
        weighed = blend.static * self.static + blend.term * self.term + blend.cue * self.cue
        scores: Matrix = weighed + self.decided + blend.bias
        return scores


class Reader:
    """Reads sentences for the topics of one profile."""

    def __init__(self, topics: Sequence[Topic], guide: str, folder: Path = FOLDER) -> None:
        self._patterns = Patterns(topics)
        self.meanings = [Meaning.of(topic, guide) for topic in topics]
        self._static = static_model(folder)
        self._static_topics = self._static.topics(self.meanings)
        taught = [
            t.question and not t.own and not t.borrowed and self._static.knows(t.name)
            for t in topics
        ]
        self._bare_words = np.array([not (t.question or t.examples) for t in topics], bool)
        self._untaught = np.array([not each for each in taught], bool)
        # The floor holds for a mined topic too, whose share the quick score has counted.
        counted = [t.share is not None and not t.own and not t.borrowed for t in topics]
        self._floorless = self._untaught & ~np.array(counted, bool)

    def features(self, sentences: Sequence[Sentence]) -> Features:
        """What the patterns and the static model find."""
        evidence = [self._patterns.evidence(each.tokens, each.lemmas) for each in sentences]
        static = self._static.scores([each.lemmas for each in sentences], self._static_topics)
        term, cue, decided = np.zeros((3, *static.shape), np.float32)
        for row, found in enumerate(evidence):
            for hit in found.hits:
                (term if hit.kind == TERM else cue)[row, hit.topic] = 1
            for topic, covered in found.decided.items():
                decided[row, topic] = np.inf if covered else -np.inf
        # The static model cannot speak against the words of a topic that it was not taught.
        np.maximum(static, 0, out=static, where=(term + cue > 0) & self._untaught)
        return Features(evidence, static, term, cue, decided)

    def quick(self, sentences: Sequence[Sentence]) -> tuple[list[Evidence], Matrix]:
        """The evidence, and scores that are above 0 where a sentence likely covers a topic."""
        features = self.features(sentences)
        return features.evidence, features.blended(decision().quick)

    def doubts(self, features: Features) -> Matrix:
        """The quick score where the encoder has the last word, and else minus infinity."""
        quick = features.blended(decision().quick)
        likely = (quick > decision().floor) | self._floorless | (features.term + features.cue > 0)
        return np.where(likely & (features.decided == 0), quick, -np.inf)

    def settled(self, features: Features, cosines: Matrix) -> Matrix:
        """The final scores, given the encoder's cosine for each doubt, and -1 elsewhere."""
        weights = decision()
        taught = features.blended(weights.settled)
        scores = np.where(self._untaught, features.blended(weights.untaught), taught)
        scores -= _BARE_WORD * (self._bare_words & (features.term + features.cue == 0))
        slopes = np.where(self._untaught, weights.untaught.encoder, weights.settled.encoder)
        vetoes = np.where(features.term > 0, slopes * (cosines - weights.veto), np.inf)
        scores = np.minimum(scores + slopes * cosines, vetoes)
        return np.where(features.decided == 0, scores, features.decided)
