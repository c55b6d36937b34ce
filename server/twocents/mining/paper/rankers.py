"""The paper's five ways to rank what the nearest reviews say."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, product
from typing import Any, TypeVar

from twocents.mining.paper.knowledge import Case
from twocents.text.nouns import Phrase

MIN_SUPPORT = 2
MIN_CONFIDENCE = 0.5
# Itemsets grow with the cube of a transaction, and a longer one is no sentence but a list.
_LONGEST_TRANSACTION = 40

_Item = TypeVar("_Item", str, Phrase)


def rank(
    name: str, cases: Sequence[Case], written: set[str], count: int, *, phrases: bool = False
) -> list[Phrase]:
    """What a strategy suggests from the nearest reviews, given the words of the draft."""
    if name == "gw-np":
        return list(islice(open_phrases(cases, written), count))
    found = Nouns(name, cases, written).ranked()
    if phrases:
        return list(islice(_as_phrases(found, open_phrases(cases, written)), count))
    return [Phrase(noun, (noun,)) for noun in islice(found, count)]


def open_phrases(cases: Sequence[Case], written: set[str]) -> Iterator[Phrase]:
    """Noun phrases by frequency times length, without those whose nouns are all in the draft."""
    counts = Counter(chain.from_iterable(case.phrases for case in cases))
    scores = {phrase: count * len(phrase.text.split()) for phrase, count in counts.items()}
    seen = set()
    for phrase in _best_first(scores, _votes(cases, lambda case: case.phrases)):
        # The same words can be tagged in two ways.
        if phrase.text not in seen and not written.issuperset(phrase.nouns):
            seen.add(phrase.text)
            yield phrase


class Nouns:
    """The nouns that a draft lacks, as one of the four strategies for nouns ranks them."""

    def __init__(self, name: str, cases: Sequence[Case], written: set[str]) -> None:
        self._votes = _votes(cases, lambda case: case.nouns)
        held = (set(case.nouns) if name.endswith("-df") else case.nouns for case in cases)
        counts = Counter(chain.from_iterable(held))
        self._frequent = [n for n in _best_first(counts, self._votes) if n not in written]
        self._rules = _rules(cases, written) if name.startswith("ra-ans-") else []

    def ranked(
        self, support: int = MIN_SUPPORT, confidence: float = MIN_CONFIDENCE
    ) -> Iterator[str]:
        """Those that a rule with this support and confidence implies, and then the frequent."""
        # The rules are in rising order, so each noun is left with its best.
        implied = {noun: (c, s) for c, s, noun in self._rules if s >= support and c >= confidence}
        yield from _best_first(implied, self._votes)
        yield from (noun for noun in self._frequent if noun not in implied)


def _rules(cases: Sequence[Case], written: set[str]) -> list[tuple[float, int, str]]:
    """The confidence, support and right side of each rule whose left side is in the draft.

    This is Apriori up to 3-itemsets, counting only what could give such a rule. A rule with two
    nouns on its right is never more confident than the two rules with one, so it adds nothing.
    """
    lefts: Counter[tuple[str, ...]] = Counter()
    rules: Counter[tuple[tuple[str, ...], str]] = Counter()
    for case in cases:
        for transaction in case.transactions:
            if len(transaction) <= _LONGEST_TRANSACTION and (held := transaction & written):
                sides = [*combinations(held, 1), *combinations(sorted(held), 2)]
                lefts.update(sides)
                rules.update(product(sides, transaction - held))
    return sorted((count / lefts[left], count, right) for (left, right), count in rules.items())


def _as_phrases(found: Iterable[str], phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """The best phrase for each noun that has one, and none twice."""
    best: dict[str, Phrase] = {}
    for phrase in phrases:
        for noun in phrase.nouns:
            best.setdefault(noun, phrase)
    return iter(dict.fromkeys(best[noun] for noun in found if noun in best))


def _votes(cases: Sequence[Case], items: Callable[[Case], list[_Item]]) -> Counter[_Item]:
    """The summed helpfulness of the reviews that hold each item, which breaks ties."""
    votes: Counter[_Item] = Counter()
    for case in cases:
        if case.helpful:
            votes.update(dict.fromkeys(items(case), case.helpful))
    return votes


def _best_first(scores: Mapping[_Item, Any], votes: Counter[_Item]) -> list[_Item]:
    # Sorting is stable, so what the votes leave tied stays in alphabetical order.
    return sorted(sorted(scores), key=lambda item: (scores[item], votes.get(item, 0)), reverse=True)
