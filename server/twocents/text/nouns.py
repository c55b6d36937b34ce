"""Nouns and noun phrases, from NLTK's tagger and chunker with the weights in `models/tagger`."""

import json
import re
import sys
from functools import cache
from typing import Any, NamedTuple

from twocents.paths import MODELS
from twocents.text.language import STOPWORDS
from twocents.text.sentences import sentences
from twocents.text.words import lemma

WEIGHTS = MODELS / "tagger" / "weights.json"
NOUN = "NOUN"

Tagged = list[tuple[str, str]]

# The tagger learned from Treebank tokens, which keep hyphens and split "doesn't" and "hotel's".
_TOKEN = re.compile(
    r"\w{2,6}?(?=n't)|n't|\w++(?:-\w++|(?<=\d)[.,]\d\w*+)*+|'(?:s|re|ve|ll|d|m)\b|\S"
)
_HALVES = frozenset(["ca", "wo", "n't"])
# A bound on the adjectives keeps a long list of them from taking quadratic time.
_GRAMMAR = "NP: {<ADJ>{0,4}<NOUN>+}"
_LONGEST_PHRASE = 4


class Phrase(NamedTuple):
    """A noun or a noun phrase in lower case, and the nouns in it."""

    text: str
    nouns: tuple[str, ...]


def content_words(text: str) -> set[str]:
    """The words of a text that are not stopwords: in lower case, but inflected as written."""
    return set(filter(_is_content, set(_tokens(text))))


def tag(text: str) -> list[Tagged]:
    """Each sentence's tokens in lower case, with their parts of speech."""
    return [_tagger().tag(_tokens(sentence)) for sentence in sentences(text)]


def nouns(sentence: Tagged) -> list[str]:
    """The nouns of a sentence that are not stopwords, in order."""
    return [word for word, part in sentence if part == NOUN and _is_content(word)]


def noun_phrases(sentence: Tagged) -> list[Phrase]:
    """The noun phrases of two to four words in a sentence, without their determiners."""
    if len(sentence) < 2:
        return []
    plain = [(word, part if _is_content(word) else "STOP") for word, part in sentence]
    return [
        Phrase(" ".join(word for word, _ in chunk), tuple(nouns(chunk)))
        for chunk in _chunker().parse(plain)
        if isinstance(chunk, list) and 2 <= len(chunk) <= _LONGEST_PHRASE
    ]


def load_tagger(model: dict[str, Any]) -> Any:
    """NLTK's perceptron tagger with these weights. It reads none of NLTK's data files."""
    tagger = _nltk().PerceptronTagger(load=False)
    known = {word: part for part, words in model["words"].items() for word in words.split()}
    tagger.decode_json_params((model["weights"], known, list(model["words"])))
    return tagger


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower().replace("’", "'"))


def _is_content(word: str) -> bool:
    if len(word) < 2 or not word[0].isalpha() or word in _HALVES:
        return False
    return lemma(word) not in STOPWORDS


@cache
def _tagger() -> Any:
    return load_tagger(json.loads(WEIGHTS.read_text(encoding="utf-8")))


@cache
def _chunker() -> Any:
    return _nltk().RegexpParser(_GRAMMAR)


def _nltk() -> Any:
    """NLTK imports scikit-learn and SciPy wherever it finds them, which would take seconds."""
    hidden = [name for name in ("sklearn", "scipy") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import nltk
    finally:
        for name in hidden:
            del sys.modules[name]
    return nltk
