"""Learns cues from reviews that nobody labelled.

A guide's own patterns label the sentences. A word becomes a cue if it is close to one of the
topic's words in both spaces, and a logistic regression finds that it predicts those labels.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from training.guides.usage import Spaces
from twocents.coverage.matcher import Matcher
from twocents.guides.catalog import Guide
from twocents.guides.patterns import steps_of
from twocents.guides.topic import Topic
from twocents.mining.topics.past import Sentence
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import entry
from twocents.text.words import keys

_LEAST_COUNT = 8
_LEAST_LABELLED = 50
# The least cosine with one of the topic's words, in both spaces.
_CLOSE = 0.5
_LEAST_WEIGHT = 1.0
# Of a cue's sentences, at least this many must already be known to cover the topic.
_LEAST_SHARE = 0.4
# A word that reviews of every kind use has too many senses.
_COMMONEST = 0.004


def learned_cues(
    guide: Guide, sentences: Sequence[Sentence], spaces: Spaces
) -> Iterator[tuple[str, list[str]]]:
    """Each topic's name and its new cues, strongest first."""
    matcher = Matcher(guide.topics)
    labels = np.zeros((len(sentences), len(guide.topics)), bool)
    taken = STOPWORDS | set(keys(" ".join(guide.kind)))
    taken |= {word for topic in guide.topics for word in _words_of(topic)}
    rest = []
    for row, sentence in enumerate(sentences):
        hits = matcher.find(sentence.tokens, sentence.keys)
        labels[row, [hit.topic for hit in hits]] = True
        used = {i for hit in hits for i in range(hit.start, hit.end)}
        rest.append([w for i, w in enumerate(sentence.keys) if i not in used and w not in taken])
    vectorizer = CountVectorizer(analyzer=list, binary=True, min_df=_LEAST_COUNT)
    matrix = vectorizer.fit_transform(rest).tocsc()
    words = vectorizer.get_feature_names_out()
    columns = np.flatnonzero([_is_fit(word, spaces) for word in words])
    rows = [spaces.rows[word] for word in words[columns]]

    best: dict[str, tuple[float, str]] = {}
    for topic, covered in zip(guide.topics, labels.T, strict=True):
        seeds = sorted(spaces.rows[word] for word in _words_of(topic) if word in spaces.rows)
        if not seeds or covered.sum() < _LEAST_LABELLED:
            continue
        cosines = [space[rows] @ space[seeds].T for space in (spaces.meaning, spaces.usage)]
        close = columns[np.minimum(*cosines).max(axis=1) >= _CLOSE]
        if not len(close):
            continue
        features = matrix[:, close]
        weights = LogisticRegression(C=3).fit(features, covered).coef_[0]
        shares = (features.T @ covered.astype(int)) / np.asarray(features.sum(axis=0))[0]
        for word, weight, share in zip(words[close], weights, shares, strict=True):
            if weight >= _LEAST_WEIGHT and share >= _LEAST_SHARE:
                best[word] = max(best.get(word, (0.0, "")), (weight, topic.name))
    for topic in guide.topics:
        if found := [word for word, (_, name) in best.items() if name == topic.name]:
            yield topic.name, sorted(found, key=lambda word: -best[word][0])


def _words_of(topic: Topic) -> set[str]:
    """The keys that cover a topic by themselves."""
    compiled = map(steps_of, (*topic.terms, *topic.cues))
    return {word for steps in compiled if len(steps) == 1 for word in steps[0].choice.keys}


def _is_fit(word: str, spaces: Spaces) -> bool:
    known = entry(word)
    return (
        word in spaces.rows
        and known.part not in ("name", "other")
        and known.background < _COMMONEST
    )
