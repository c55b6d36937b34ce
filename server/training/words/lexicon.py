"""Counts what `twocents.text.lexicon` says of each word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from training.teacher import Sentence
from twocents.review import Review
from twocents.text.lexicon import Word
from twocents.text.words import lemma, lemmas, tokens

_LEAST = 4
_CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}


def entries(
    tagged: Iterable[Sentence], reviews: Mapping[str, Sequence[Review]]
) -> Iterator[tuple[str, Word]]:
    """Each frequent lemma and its entry, most frequent first."""
    classes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in tagged:
        for word, tag in sentence:
            if word.isalpha():
                classes[lemma(word)][_CLASSES.get(tag[:2], "other")] += 1
    every = [review for category in reviews.values() for review in category]
    capitals = _capitals(every)
    counts: Counter[str] = Counter()
    shares: defaultdict[str, float] = defaultdict(float)
    for category in reviews.values():
        held = Counter(word for review in category for word in set(lemmas(review.text)))
        counts.update(held)
        for word, count in held.items():
            shares[word] += count / len(category) / len(reviews)
    for word in sorted(counts, key=lambda word: (-shares[word], word)):
        if counts[word] >= _LEAST and word.isalpha() and word.isascii():
            seen = classes[word] or Counter(noun=1)
            part = "name" if capitals.get(word, 0) > 0.55 else seen.most_common(1)[0][0]
            noun = round(seen["noun"] / seen.total(), 1)
            yield word, Word(part, noun, float(f"{shares[word]:.2g}"))


def _capitals(reviews: Sequence[Review]) -> dict[str, float]:
    """How often each lemma is capitalised after a word in lower case."""
    seen: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for review in reviews:
        if not review.text.islower():
            written = tokens(review.text.replace(". ", "; ").replace("!", ";"))
            for before, word in zip(written, written[1:], strict=False):  # noqa: RUF007
                if before.islower():
                    seen[lemma(word)] += 1
                    capital[lemma(word)] += word.istitle()
    return {word: capital[word] / count for word, count in seen.items()}
