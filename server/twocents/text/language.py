"""English function words, and whether a text is English."""

from pathlib import Path

from twocents.paths import PACKAGE, read_lines
from twocents.text.words import lemmas, lemmas_of


def listed(path: Path) -> frozenset[str]:
    """The lemmas of a shipped word list."""
    return frozenset(lemmas_of(" ".join(read_lines(path)).split()))


STOPWORDS = listed(PACKAGE / "text" / "stopwords.txt")
_FOREIGN = listed(PACKAGE / "text" / "foreign.txt")


def is_english(text: str, known_lemmas: list[str] | None = None) -> bool:
    """False where another script or another language's function words prevail."""
    sample = text[:600]
    if not sample.isascii():
        letters = [c for c in sample if c.isalpha()]
        if 2 * sum(c.isascii() for c in letters) < len(letters):
            return False
    words = (known_lemmas or lemmas(sample))[:100]
    foreign = sum(map(_FOREIGN.__contains__, words))
    return foreign < 2 or foreign <= sum(map(STOPWORDS.__contains__, words))
