"""What a product's name says of its kind, clue by clue. Training fits a weight to each clue."""

import re
from collections.abc import Iterator

from twocents.guides.catalog import Catalog
from twocents.guides.classifier import NONE, Classifier, words_in
from twocents.guides.known import known_in
from twocents.guides.names import head_of

AT_THE_END = "phrase at the end"
_BRACKETS = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_ARTICLES = ("the", "a")


def model_clues(name: str, model: Classifier) -> dict[str, list[float]]:
    """The model's scores for the whole name, and for the words that most often say what it is."""
    head = [word for word in words_in(head_of(name)[0]) if word.isalpha()]
    return {"whole": model.scores(words_in(name)), "ending": model.scores(head[-2:])}


def listed_clues(name: str, catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Each clue that a list gives, and the class that it speaks for."""
    words = words_in(_BRACKETS.sub(" ", name))
    first = int(bool(words) and words[0] in _ARTICLES)
    phrase = catalog.match_name(name)
    if phrase:
        head = words_in(head_of(name)[0])
        last = any(catalog.naming.exact(head[-size:]) == phrase for size in (1, 2, 3))
        yield (AT_THE_END if last else "phrase"), phrase
    if hinted := catalog.naming.exact(_plural(name, catalog)):
        phrase = hinted
        yield "singular at the end", hinted
    known = list(known_in(words))
    for start, end, guides in known:
        if start <= first and all(word.isdigit() for word in words[end:]):
            clue = "known, and nothing else"
        elif end - start > 1:
            clue = "known words"
        else:
            clue = "known first word" if start <= first else "known later word"
        yield from ((clue, guide) for guide in guides)
    if not phrase and not known:
        yield "nothing listed", NONE


def _plural(name: str, catalog: Catalog) -> list[str]:
    """Gives "socks" for "Crew Sock". A listed phrase outranks it, and an article marks a title."""
    head, naming = words_in(head_of(name)[0]), catalog.naming
    if not head or head[0] in _ARTICLES or any(naming.exact(head[-size:]) for size in (2, 3)):
        return []
    return [plural] if (plural := naming.listed_plural(head[-1])) else []
