"""Learns each word's base form from how the teacher tagged it."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from twocents.paths import read_lines
from twocents.text.words import singular

Tags = Mapping[str, Counter[str]]

_SPELLINGS = (
    (r"(?<=\w\w\w)our(?=s?$|ed$|ing$|ful|ite|able|hood|less)", "or"),
    (r"(?<=\w\w\w)([iy])s(?=e[sdr]?$|ers$|ing$|ation)", r"\1z"),
    (r"(?<=\w\w\w)tre(?=s?$)", "ter"),
    (r"(?<=\w\w\we)ll(?=ed$|ing$|ers?$)", "l"),
)
_NO_TAGS: Counter[str] = Counter()


def base_forms(counts: Counter[str], tags: Tags) -> dict[str, str]:
    """The base of each word for which dropping a plural ending would not give it."""
    listed: dict[str, str] = {}
    for line in read_lines(Path(__file__).with_name("irregular.txt")):
        base, *forms = line.split()
        listed |= dict.fromkeys([base, *forms], base)

    def base_of(word: str) -> str:
        if word in listed:
            return listed[word]
        shorter = _american(word, counts) or _uninflected(word, counts, tags)
        return base_of(shorter) if shorter else word

    bases = {word: base_of(word) for word in (*counts, *listed)}
    return {word: base for word, base in sorted(bases.items()) if base != singular(word)}


def _american(word: str, counts: Counter[str]) -> str | None:
    for pattern, replacement in _SPELLINGS:
        other = re.sub(pattern, replacement, word)
        # A rare twin is a misspelling ("surprize"), not the American form.
        if other != word and 4 * counts[other] >= counts[word]:
            return other
    return None


def _uninflected(word: str, counts: Counter[str], tags: Tags) -> str | None:
    seen = tags.get(word, _NO_TAGS)

    def part(*names: str) -> float:
        return sum(seen[name] for name in names) / (seen.total() or 1)

    if len(word) < 4:
        return None
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        endings = (("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
        options = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        if re.search("(s|x|z|ch|sh|o)es$", word):
            options.append(word[:-2])
        if word.endswith("ves") and counts[word[:-1]] > counts[word]:
            return word[:-1]
        return max(options, key=lambda option: counts[option])
    if word.endswith("ed") and part("JJ") < 0.6:
        stem = _stem(word[:-2], tags, ("VB", "VBP"))
        return stem or (_stem(word[:-2], tags, ("NN",)) if part("VBD", "VBN") > 0.6 else None)
    if word.endswith("ing") and part("NN", "JJ") < 0.6 and counts[word + "s"] * 8 < counts[word]:
        return _stem(word[:-3], tags, ("VB", "VBP"))
    if word.endswith(("er", "est")) and part("JJR", "JJS", "RBR", "RBS") > 0.3:
        return _stem(re.sub("(er|est)$", "", word), tags, ("JJ",))
    return None


def _stem(stem: str, tags: Tags, wanted: tuple[str, ...]) -> str | None:
    """The word that this stem is most often seen as, with one of the wanted tags."""
    options = [stem + "e"]
    # A short stem with one vowel would have doubled its last letter: "cared" is not from "car".
    if not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        options.append(stem)
    if len(stem) > 3 and stem[-1] == stem[-2]:
        options.append(stem[:-1])
    if stem.endswith("i"):
        options.append(stem[:-1] + "y")
    seen = {o: sum(tags.get(o, _NO_TAGS)[tag] for tag in wanted) for o in options if len(o) > 2}
    best = max(seen, key=lambda option: seen[option], default=None)
    return best if best and seen[best] >= 2 else None
