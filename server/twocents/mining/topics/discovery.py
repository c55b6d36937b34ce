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

    @property
    def name(self) -> str:
        """Its commonest spelling."""
        return min(self.spellings, key=lambda spelling: (-self.spellings[spelling], spelling))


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
    return dict(sorted(kept, key=lambda pair: (-len(pair[1].judged), pair[0])))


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
