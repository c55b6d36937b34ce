"""Tells a reviewer's words from a name or a label, by the wording alone."""

import re

from twocents.text.language import STOPWORDS
from twocents.text.tone import CRITICAL, FAVOURABLE
from twocents.text.words import lemmas

NAME_WORDS = 5
PROSE_WORDS = 8
_SENTENCE_END = re.compile(r"""(?:[!?…]|\w\w\.+|\))["'”’]?$""")


def is_ended(text: str) -> bool:
    """Whether a text ends as a sentence does, and not with an initial."""
    return bool(_SENTENCE_END.search(text[-8:]))


def is_sentence(text: str) -> bool:
    """Whether a text is running prose, where most words are in lower case."""
    words = text[:500].split()
    plain = sum(word[0].islower() for word in words)
    return len(words) > NAME_WORDS and (2 * plain > len(words) or text.endswith((".", "!")))


def is_name(text: str) -> bool:
    """Whether a line could be a person's name, a handle or a town, and not a verdict."""
    words = text.split()
    if not words or len(words) > NAME_WORDS or text.endswith(("!", "?", ":")) or judges(text):
        return False
    if len(words) == 1:
        return not is_ended(text)
    lower = [word for word in words if word[0].islower()]
    return all(
        word in ("de", "van", "von", "der", "la", "and", "by", "of", "from") for word in lower
    )


def is_worded(text: str) -> bool:
    """Whether a line is surely the reviewer's words. In doubt, a title is lost and no name kept."""
    plain = sum(lemma in STOPWORDS for lemma in lemmas(text.replace(".", " ")) if len(lemma) > 1)
    return judges(text) or (not is_name(text) and (plain > 0 or len(text.split()) > 3))


def judges(text: str) -> bool:
    """Whether a text has a word of praise or blame."""
    return any(lemma in FAVOURABLE or lemma in CRITICAL for lemma in lemmas(text))
