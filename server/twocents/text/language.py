"""English function words, and whether a text is English."""

from twocents.paths import PACKAGE, read_lines
from twocents.text.words import keys, keys_of


def _listed(name: str) -> frozenset[str]:
    return frozenset(keys_of(" ".join(read_lines(PACKAGE / "text" / name)).split()))


STOPWORDS = _listed("stopwords.txt")
_FOREIGN = _listed("foreign.txt")


def is_english(text: str) -> bool:
    """False where another script or another language's function words prevail."""
    sample = text[:600]
    if not sample.isascii():
        letters = [c for c in sample if c.isalpha()]
        if 2 * sum(c.isascii() for c in letters) < len(letters):
            return False
    words = keys(sample)
    foreign = sum(map(_FOREIGN.__contains__, words))
    return foreign < 2 or foreign <= sum(map(STOPWORDS.__contains__, words))
