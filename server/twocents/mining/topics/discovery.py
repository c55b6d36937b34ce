"""Finds what a product's reviewers pass judgement on.

A frequent noun is mostly filler ("minutes", "trip"). An aspect is a noun that people judge: "the
strap is flimsy", "a lovely courtyard".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from twocents.mining.topics.past import Past
from twocents.paths import PACKAGE
from twocents.text.language import listed
from twocents.text.lexicon import entry
from twocents.text.shape import shape
from twocents.text.words import singular

Phrase = tuple[str, ...]

FILLER = listed(PACKAGE / "mining" / "topics" / "filler.txt")

_FRAME = re.compile(
    r"""(?:^|(?<=[dxc]))[jo]?(?P<subject>[nv]{0,2}n|(?<=d)v|(?<=d)nv)(?=b(?:d?r)*[oj])  # is flimsy
      | (?:(?<=^d)|(?<=cd))(?:(?P<doer>[nv]?n|v)(?=r?o)  # the hatch leaks
                              |(?P<theme>[nv]?n|v)(?=r?[bxv]))  # the hatch has two straps
      | od?(?P<object>n{1,3})(?![nv])  # a lovely courtyard, love the rudder
      | t[jo]*(?P<kind>n{1,3})(?![nv])  # this kayak
    """,
    re.VERBOSE,
)
_RARE = 0.0007
# A part of the product has an article before it at least this often. "Dandruff" has not.
_DEFINITE = 0.2
# What is the writer's own, as "hair" is, has "my" before it this often for each "the".
_OWNED = 0.6
_INDEFINITE = ("a", "an", "this", "your")
_ENOUGH_FOR_USAGE = 300
_VOWEL = re.compile("[aeiouy]")


@dataclass(slots=True)
class Candidate:
    """A noun or a compound, and the evidence that it is an aspect."""

    # The reviews that judge it, and those among them that make it the subject of a verdict.
    judged: set[int] = field(default_factory=set)
    subject: set[int] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)
    # How often it follows "this", as the product itself does.
    itself: int = 0
    capitalised: int = 0
    # The word before it, adjectives aside, each time that it stands anywhere: "my", "the".
    determiners: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        """Its commonest spelling."""
        return min(self.spellings, key=lambda spelling: (-self.spellings[spelling], spelling))

    def question(self) -> str:
        """A question that treats it as reviewers do: as their own, as a part, or as a matter."""
        name, before = self.name, self.determiners
        definite = before["the"] + before["its"] + before["their"] + before["our"]
        if before["my"] > _OWNED * definite:
            return f"How was it for your {name}?"
        if definite + sum(map(before.__getitem__, _INDEFINITE)) < _DEFINITE * before.total():
            return f"What was your experience with {name}?"
        last = name.split()[-1]
        return f"How {'is' if singular(last) == last else 'are'} the {name}?"


def discover(
    reviews: list[Past], own_words: Collection[str], *, eager: bool
) -> dict[Phrase, Candidate]:
    """The phrases that are judged often enough, most judged first.

    `own_words` name the product; they and filler are never a topic's last word. `eager` is for
    products that little is known of, and also counts a single noun that a sentence is merely about.
    """
    found: defaultdict[Phrase, Candidate] = defaultdict(Candidate)
    for index, role, phrase, written, case_tells in _frames(reviews):
        if role == "theme" and len(phrase) == 1 and not eager:
            continue
        for start in range(len(phrase)):
            candidate = found[phrase[start:]]
            if role == "kind":
                candidate.itself += 1
                continue
            candidate.judged.add(index)
            if role != "object":
                candidate.subject.add(index)
            candidate.spellings[" ".join(written[start:]).lower().replace("’", "'")] += 1
            candidate.capitalised += case_tells and _is_name(written[-1], phrase[-1])

    least = max(2 + (len(reviews) > 40), round(len(reviews) / 100))
    itself = {p[-1] for p, c in found.items() if c.itself >= least and 2 * c.itself > len(c.judged)}
    own = itself | set(own_words)
    kept = [
        (phrase, candidate)
        for phrase, candidate in found.items()
        if len(candidate.judged) >= least and candidate.subject and _fit(phrase, candidate, own)
    ]
    _count_determiners(reviews, dict(kept))
    return dict(sorted(kept, key=lambda pair: (-len(pair[1].judged), pair[0])))


def _count_determiners(reviews: list[Past], found: dict[Phrase, Candidate]) -> None:
    firsts = {phrase[0] for phrase in found}
    for past in reviews[:_ENOUGH_FOR_USAGE]:
        for _, _, words in past.sentences:
            for start in [at for at, word in enumerate(words) if word in firsts]:
                skipped = start > 1 and entry(words[start - 1]).part == "adjective"
                for end in range(start + 1, min(start + 3, len(words)) + 1):
                    if candidate := found.get(tuple(words[start:end])):
                        candidate.determiners[words[start - 1 - skipped] if start else ""] += 1


def _frames(reviews: list[Past]) -> Iterator[tuple[int, str, Phrase, list[str], bool]]:
    for index, past in enumerate(reviews):
        for text, written, words in past.sentences:
            for frame in _FRAME.finditer(shape(words)):
                role = frame.lastgroup or ""
                start, end = frame.span(role)
                yield (
                    index,
                    role,
                    tuple(words[start:end]),
                    written[start:end],
                    end > 1 and not text.isupper(),
                )


def _is_name(token: str, lemma: str) -> bool:
    if token.isupper():
        return entry(lemma).background < _RARE
    return token.istitle()


def _fit(phrase: Phrase, candidate: Candidate, own: set[str]) -> bool:
    if (
        phrase[0] in own
        or phrase[-1] in own
        or any(entry(lemma).part == "name" for lemma in phrase)
    ):
        return False
    if 3 * candidate.capitalised > candidate.spellings.total() or "'" in candidate.name:
        return False
    # Model numbers and trim levels.
    if any(
        entry(lemma).background < _RARE and not (lemma.isalpha() and _VOWEL.search(lemma))
        for lemma in phrase
    ):
        return False
    # Filler can end a compound ("panorama feature"), but is nothing alone.
    return not FILLER.issuperset(phrase)
