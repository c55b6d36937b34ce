"""Scores the user's own guides, which the model has never seen, by their `names` and `signs`."""

from collections.abc import Sequence

from twocents.guides.catalog import Catalog
from twocents.guides.classifier import words_in
from twocents.guides.names import Names
from twocents.text.words import lemmas_of

# In log odds. A guide starts behind the leader, so that it takes a few signs, or "this kayak".
_BEHIND = 4.0
_SIGN, _CALLED = 2.5, 10.0
_NEVER = 50.0


class OwnGuides:
    """The phrases that the user's files list."""

    def __init__(self, catalog: Catalog, shipped: Sequence[str]) -> None:
        self._catalog = catalog
        self._names = Names(catalog.own)
        self.classes = list(dict.fromkeys((*shipped, *(file.name for file in catalog.own))))
        self._phrases: dict[int, dict[str, float]] = {}
        for file in catalog.own:
            phrases = self._phrases.setdefault(self.classes.index(file.name), {})
            for phrase in (*file.signs, *file.brands, *file.names):
                phrases[_spelled(words_in(phrase))] = _SIGN
            for phrase in (f"{word} {name}" for word in ("this", "these") for name in file.names):
                phrases[_spelled(words_in(phrase))] = _CALLED

    def named(self, name: str) -> str | None:
        """The guide that the user's files give a product of this name."""
        own = self._names.match(name) if self._phrases else None
        return own if own and own == self._catalog.match_name(name) else None

    def added(self, scores: list[float], words: Sequence[str]) -> list[float]:
        """The model's scores, with one for each of `classes`."""
        if not self._phrases:
            return scores
        text, top = _spelled(words), max(scores)
        scores = scores + [top - _NEVER] * (len(self.classes) - len(scores))
        for place, phrases in self._phrases.items():
            if found := sum(weight for phrase, weight in phrases.items() if phrase in text):
                scores[place] = max(scores[place], top - _BEHIND) + found
        return scores


def _spelled(words: Sequence[str]) -> str:
    return f" {' '.join(lemmas_of(list(words)))} "
