"""Has the encoder read the sentences of many texts, in shared batches and only as far as needed.

Where only the ticks are wanted, a topic needs one sentence that gives a detail of it. So each
topic's likeliest sentence is read first, and then those that leave a topic without one in doubt:

    sentence                            in doubt          read
    The staff knew our names by noon.   staff             first, and it covers staff
    They found us a cot at midnight.    staff             never
    They let us stay on until three.    staff, check-in   second, if check-in is still open

The ticks are those that reading every sentence gives. Only the list of spans is shorter.
"""

from collections.abc import Sequence

import numpy as np

from twocents.coverage.evidence import Sentence
from twocents.coverage.reader import Reader
from twocents.coverage.static import Matrix
from twocents.coverage.substance import is_only_a_verdict


class Text:
    """Some sentences, and what is known so far of the topics that they cover."""

    def __init__(self, reader: Reader, sentences: Sequence[Sentence]) -> None:
        self.reader, self.sentences = reader, sentences
        self.features = reader.features(sentences)
        # Those of a sentence go once it has been read.
        self._doubts = reader.doubts(self.features)
        self._cosines = np.full_like(self._doubts, -1)

    def scores(self) -> Matrix:
        """Above 0 where a sentence covers a topic. One that is still in doubt does not."""
        return self.reader.settled(self.features, self._cosines)

    def in_doubt(self) -> list[int]:
        """The sentences that may yet cover any topic."""
        return np.flatnonzero(np.isfinite(self._doubts).any(axis=1)).tolist()

    def likeliest(self) -> list[int]:
        """For each topic, the sentence that is most likely to cover it."""
        doubted = np.isfinite(self._doubts).any(axis=0)
        return sorted(set(self._doubts.argmax(axis=0)[doubted].tolist()))

    def still_needed(self) -> list[int]:
        """The sentences that may yet cover a topic of which no detail has been given."""
        pairs = zip(self.sentences, self.features.evidence, strict=True)
        details = [not is_only_a_verdict(each.lemmas, found.hits) for each, found in pairs]
        wanted = (self.scores()[details] <= 0).all(axis=0)
        return np.flatnonzero(np.isfinite(self._doubts[:, wanted]).any(axis=1)).tolist()

    def answer(self, rows: list[int], cosines: Sequence[Matrix]) -> None:
        """Takes what the encoder made of these sentences."""
        self._cosines[rows] = np.where(np.isfinite(self._doubts[rows]), cosines, -1)
        self._doubts[rows] = -np.inf


def settle(texts: Sequence[Text], *, every_span: bool = True) -> None:
    """Reads what is in doubt or, without `every_span`, what can change a tick."""
    for chosen in (Text.in_doubt,) if every_span else (Text.likeliest, Text.still_needed):
        if asked := [(text, rows) for text in texts if (rows := chosen(text))]:
            _read(asked)


def _read(asked: list[tuple[Text, list[int]]]) -> None:
    from twocents.coverage.contextual import contextual_model

    model = contextual_model()
    readers = dict.fromkeys(text.reader for text, _ in asked)
    # The topics that are new share their batches too.
    model.topics(list(dict.fromkeys(each for reader in readers for each in reader.meanings)))
    topics = {reader: model.topics(reader.meanings) for reader in readers}
    pairs = [
        (text.sentences[row].text, topics[text.reader]) for text, rows in asked for row in rows
    ]
    cosines = iter(model.scores_of_each(pairs))
    for text, rows in asked:
        text.answer(rows, [next(cosines) for _ in rows])
