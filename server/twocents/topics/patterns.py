"""The patterns that guides are written in.

A pattern is a run of words, compared by their keys, so case, spelling and inflection do not matter.

    battery life          these words, in a row
    big|large screen      either word
    =lasted               only this form of the word
    hold .. up            up to two words between
    last ... <duration>   up to five words or commas between
    <money>, <number>     an amount, a number; `classes.txt` lists the other classes
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from twocents.paths import PACKAGE, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import MONEY, NUMBER, PUNCTUATION, fold, key, tokens

GAPS = {"..": 2, "...": 5}
_REMEMBERED = 20_000
_MOST_STEPS = 12
# A word this long is taken to be rare, and a function word to be this many times as common.
_LONG_WORD = 8
_COMMON = 200


class Choice(NamedTuple):
    """The words that may stand at one place in a pattern."""

    # The key of every such word.
    keys: frozenset[str]
    # The keys that only count in one of `forms`.
    bound: frozenset[str]
    forms: frozenset[str]
    # A guess at how often a sentence holds one of them.
    frequency: int


class Step(NamedTuple):
    """A choice, at most `gap` tokens beyond the one before it."""

    choice: Choice
    gap: int


@lru_cache(_REMEMBERED)
def steps_of(pattern: str) -> tuple[Step, ...]:
    """A pattern's steps; none if it holds no word."""
    steps = []
    gap = 0
    for part in pattern.split():
        if part in GAPS:
            gap = GAPS[part]
            continue
        for choice in _choices(part):
            steps.append(Step(choice, gap))
            gap = 0
    return tuple(steps)


def reach(steps: tuple[Step, ...], written: list[str], words: list[str], at: int, way: int) -> int:
    """Follows steps from the token `at`, right (1) or left (-1), to their last token, or else -1."""
    places = [at]
    edge = len(words) if way > 0 else -1
    for (keys, bound, forms, _), gap in steps:
        found = []
        for place in places:
            for i in range(place + way, edge, way)[: gap + 1]:
                word = words[i]
                if word in keys and i not in found:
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
    if len(steps := steps_of(pattern)) > _MOST_STEPS:
        return f"a pattern may hold at most {_MOST_STEPS} words"
    return None if steps else "it holds no word"


@lru_cache(_REMEMBERED)
def _choices(part: str) -> tuple[Choice, ...]:
    if part.isalpha():
        return (_choice([part]),)
    if "|" in part or part[0] in "<=":
        return (_choice(list(_spelled_out(part.split("|")))),)
    return tuple(_choice([word]) for word in literal(part).split())


def _spelled_out(words: list[str]) -> Iterator[str]:
    for word in words:
        if word in _classes():
            yield from _classes()[word]
        elif word.lstrip("="):
            yield word


def _choice(words: list[str]) -> Choice:
    free, bound, forms = set(), set(), set()
    frequency = 0
    for word in words:
        if word[0] == "=":
            word = word[1:]
            bound.add(key(word))
            forms.add(fold(word))
        else:
            free.add(word if word in (MONEY, NUMBER) else key(word))
        common = word in STOPWORDS or word == NUMBER
        frequency += _COMMON if common else 1 << max(0, _LONG_WORD - len(word))
    return Choice(frozenset(free | bound), frozenset(bound - free), frozenset(forms), frequency)


@cache
def _classes() -> dict[str, list[str]]:
    classes: dict[str, list[str]] = {}
    for name, *words in map(str.split, read_lines(PACKAGE / "topics" / "classes.txt")):
        classes.setdefault(name, []).extend(words)
    return classes
