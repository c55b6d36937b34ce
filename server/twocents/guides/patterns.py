"""The patterns that guides are written in.

A pattern is a run of words, compared by lemma, so case, spelling and inflection do not matter.

    battery life          these words, in a row
    big|large screen      either word
    =lasted               only this form of the word
    hold .. up            up to two words between
    last ... <duration>   up to five words or commas between
    <money>, <number>     an amount, a number; `classes.txt` lists the other classes
"""

from functools import cache, lru_cache
from typing import NamedTuple

from twocents.paths import PACKAGE, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import MONEY, NUMBER, PUNCTUATION, fold, lemma, tokens

GAPS = {"..": 2, "...": 5}
_CACHE_SIZE = 20_000
MOST_STEPS = 12
# A word this long is taken to be rare, and a function word to be this many times as common.
_LONG_WORD = 8
_COMMON = 200
_SPELLINGS = (("or", "our"), ("iz", "is"), ("ter", "tre"), ("eled", "elled"), ("eling", "elling"))


class Choice(NamedTuple):
    """The words that may stand at one place in a pattern."""

    # The lemma of every such word.
    lemmas: frozenset[str]
    # The lemmas that only count in one of `forms`.
    bound: frozenset[str]
    forms: frozenset[str]
    # A guess at how often a sentence holds one of them.
    frequency: int


class Step(NamedTuple):
    """A choice, at most `gap` tokens beyond the one before it."""

    choice: Choice
    gap: int


@lru_cache(_CACHE_SIZE)
def steps_of(pattern: str) -> tuple[Step, ...]:
    """A pattern's steps; none if it holds no word."""
    return tuple(Step(_choice(part), gap) for part, gap in _parts(pattern))


def anchor_of(pattern: str) -> tuple[int, frozenset[str]]:
    """Which step is likely to be the rarest, and its lemmas. The other steps are not compiled."""
    parts = _parts(pattern)
    if not parts:
        return 0, frozenset()
    frequencies = [_frequency(part) for part, _ in parts]
    at = frequencies.index(min(frequencies))
    return at, _choice(parts[at][0]).lemmas


def reach(steps: tuple[Step, ...], written: list[str], words: list[str], at: int, way: int) -> int:
    """The last token of the steps, followed right (1) or left (-1) from `at`; or else -1."""
    places = [at]
    edge = len(words) if way > 0 else -1
    for (lemmas, bound, forms, _), gap in steps:
        found = []
        for place in places:
            for i in range(place + way, edge, way)[: gap + 1]:
                word = words[i]
                if word in lemmas and i not in found:
                    if word not in bound or fold(written[i]) in forms:
                        found.append(i)
                elif word in PUNCTUATION and (gap < GAPS["..."] or word != ","):
                    break
        if not found:
            return -1
        places = found
    return places[0]


def is_plain(pattern: str) -> bool:
    """Whether a pattern is just words."""
    return not any(sign in pattern for sign in ("|", "<", "=", ".."))


def literal(text: str) -> str:
    """The pattern for some words, whatever signs they hold. A number stands only for itself."""
    words = [token for token in tokens(text.lower()) if token not in PUNCTUATION]
    return " ".join(w if w[0].isalpha() else "=" + w.replace(" ", "") for w in words)


def fault(pattern: str) -> str | None:
    """Why a pattern cannot mean what its writer meant, if it cannot."""
    for part in pattern.split():
        for word in part.split("|") if not is_plain(part) and part not in GAPS else ():
            if word.startswith("<"):
                if word not in _classes() and word not in (MONEY, NUMBER):
                    return f"there is no class {word}"
            elif len(tokens(word)) != 1 or ".." in word:
                return f"each choice in {part} must be one word, with spaces around any dots"
    if len(steps := steps_of(pattern)) > MOST_STEPS:
        return f"a pattern may hold at most {MOST_STEPS} words"
    return None if steps else "it holds no word"


def _parts(pattern: str) -> list[tuple[str, int]]:
    """The text of each step, and the gap before it. "Wi-Fi" is two steps."""
    parts = []
    gap = 0
    for written in pattern.split():
        if written in GAPS:
            gap = GAPS[written]
        elif written.isalpha() or "|" in written or written[0] in "<=":
            parts.append((written, gap))
            gap = 0
        else:
            for word in literal(written).split():
                parts.append((word, gap))
                gap = 0
    return parts


@lru_cache(_CACHE_SIZE)
def _choice(part: str) -> Choice:
    free, bound, forms = set(), set(), set()
    for word in _spelled_out(part):
        if word[0] == "=":
            bound.add(lemma(word[1:]))
            forms.update(_spellings(fold(word[1:])))
        else:
            free.add(word if word in (MONEY, NUMBER) else lemma(word))
    lemmas = frozenset(free | bound)
    return Choice(lemmas, frozenset(bound - free), frozenset(forms), _frequency(part))


def _spellings(form: str) -> list[str]:
    """A form in American and British spelling. The lemma must match too, so extras are harmless."""
    return [form, *(form.replace(*way) for pair in _SPELLINGS for way in (pair, pair[::-1]))]


@lru_cache(_CACHE_SIZE)
def _frequency(part: str) -> int:
    total = 0
    for word in _spelled_out(part):
        common = word in STOPWORDS or word == NUMBER
        total += _COMMON if common else 2 ** max(0, _LONG_WORD - len(word))
    return total


def _spelled_out(part: str) -> list[str]:
    words = part.split("|")
    if "<" in part:
        words = [member for word in words for member in _classes().get(word, [word])]
    return [word for word in words if word not in ("", "=")]


@cache
def _classes() -> dict[str, list[str]]:
    classes: dict[str, list[str]] = {}
    for name, *words in map(str.split, read_lines(PACKAGE / "guides" / "classes.txt")):
        classes.setdefault(name, []).extend(words)
    return classes
