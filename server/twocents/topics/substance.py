"""Whether a sentence says anything of the topics that it names."""

from twocents.text.language import STOPWORDS
from twocents.text.words import PUNCTUATION
from twocents.topics.matcher import TERM, Hit

# Stands between a heading or a label and the sentence that it heads.
LABEL_END = "•"


def substantial(words: list[str], hits: list[Hit]) -> list[bool]:
    """For each hit in a sentence of these keys, whether something is said of its topic."""
    named = {i for hit in hits if hit.kind == TERM for i in range(hit.start, hit.end)}
    rest = {word for i, word in enumerate(words) if i not in named}
    return [bool(rest - STOPWORDS - PUNCTUATION)] * len(hits)
