"""English function words, and which language a text is in."""

import unicodedata
from collections import Counter
from pathlib import Path

from twocents.paths import PACKAGE, read_lines
from twocents.text.words import lemmas, lemmas_of

_SAMPLE = 600
# A language is named on this many of its different words, or letters.
_FEWEST_WORDS, _FEWEST_LETTERS = 3, 8


def listed(path: Path) -> frozenset[str]:
    """The lemmas of a shipped word list."""
    return frozenset(lemmas_of(" ".join(read_lines(path)).split()))


def _table(name: str) -> dict[str, str]:
    return dict(line.split(": ") for line in read_lines(PACKAGE / "text" / name))


STOPWORDS = listed(PACKAGE / "text" / "stopwords.txt")
_LANGUAGES = {
    name: frozenset(lemmas_of(words.split())) for name, words in _table("languages.txt").items()
}
_FOREIGN = frozenset().union(*_LANGUAGES.values()) - STOPWORDS


def is_english(text: str, known_lemmas: list[str] | None = None) -> bool:
    """False where another script or another language's function words prevail."""
    sample = text[:_SAMPLE]
    if _other_letters(sample):
        return False
    words = (known_lemmas or lemmas(sample))[:100]
    foreign = sum(map(_FOREIGN.__contains__, words))
    return foreign < 2 or foreign <= sum(map(STOPWORDS.__contains__, words))


def other_language(text: str) -> str | None:
    """The name of a text's language. None if it is English, or too short to tell."""
    if is_english(text):
        return None
    sample = text[:_SAMPLE]
    if letters := _other_letters(sample):
        return _written_in(letters) if len(letters) >= _FEWEST_LETTERS else None
    words = set(lemmas(sample)) - STOPWORDS
    name = max(_LANGUAGES, key=lambda name: len(words & _LANGUAGES[name]))
    return name if len(words & _LANGUAGES[name]) >= _FEWEST_WORDS else None


def _other_letters(text: str) -> list[str]:
    """The letters that are not ASCII, if most are not."""
    if text.isascii():
        return []
    letters = [c for c in text if c.isalpha()]
    others = [c for c in letters if not c.isascii()]
    return others if 2 * len(others) > len(letters) else []


def _written_in(letters: list[str]) -> str | None:
    scripts = Counter(unicodedata.name(letter, "LATIN").split()[0] for letter in letters)
    # Japanese is written mostly in Chinese characters.
    script = "HIRAGANA" if scripts["HIRAGANA"] else scripts.most_common(1)[0][0]
    if script in ("LATIN", "MATHEMATICAL", "FULLWIDTH"):
        return None
    return _table("scripts.txt").get(script, script.title())
