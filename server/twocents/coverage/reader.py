"""Decides which topics a sentence covers, from the patterns and the two models.

For a vacuum, and "I haven't tried the crevice tool, but the baby sleeps right through it":

    topic         patterns   quick score   encoder   result
    accessories   a cue      doubtful      no        not covered
    noise         nothing    doubtful      yes       covered
    price         nothing    very low      no        not covered

The quick score blends the static model with the patterns. It counts past reviews and answers
keystrokes. The settled score adds the encoder, and is what a draft is finally judged by. The
encoder skips a sentence in which every quick score is very low.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from twocents.coverage.evidence import Evidence, Patterns, Sentence
from twocents.coverage.matcher import TERM
from twocents.coverage.meaning import FOLDER, Blend, Meaning, decision
from twocents.coverage.static import Matrix, static_model
from twocents.guides.topic import Topic

if TYPE_CHECKING:
    from twocents.coverage.contextual import ContextualModel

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
        self._meanings = [Meaning.of(topic, guide) for topic in topics]
        self._static = static_model(folder)
        self._static_topics = self._static.topics(self._meanings)
        taught = [
            t.question and not t.own and not t.borrowed and self._static.knows(t.name)
            for t in topics
        ]
        self._bare_words = np.array([not (t.question or t.examples) for t in topics], bool)
        self._untaught = np.array([not each for each in taught], bool)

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

    def settled(self, sentences: Sequence[Sentence]) -> tuple[list[Evidence], Matrix]:
        """The same, with the encoder asked wherever the quick score leaves room for doubt."""
        features, weights = self.features(sentences), decision()
        taught = features.blended(weights.settled)
        scores = np.where(self._untaught, features.blended(weights.untaught), taught)
        scores -= _BARE_WORD * (self._bare_words & (features.term + features.cue == 0))
        likely = (features.blended(weights.quick) > weights.floor) | self._untaught
        doubtful = (likely | (features.term + features.cue > 0)) & (features.decided == 0)
        cosines = np.full_like(scores, -1)
        if rows := np.flatnonzero(doubtful.any(axis=1)).tolist():
            model, topics = self._contextual
            cosines[rows] = model.scores([sentences[row].text for row in rows], topics)
        slopes = np.where(self._untaught, weights.untaught.encoder, weights.settled.encoder)
        vetoes = np.where(features.term > 0, slopes * (cosines - weights.veto), np.inf)
        scores = np.minimum(scores + slopes * cosines, vetoes)
        return features.evidence, np.where(features.decided == 0, scores, features.decided)

    @cached_property
    def _contextual(self) -> "tuple[ContextualModel, Matrix]":
        from twocents.coverage.contextual import contextual_model

        model = contextual_model()
        return model, model.topics(self._meanings)
