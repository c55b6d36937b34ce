"""Finds guides for someone who is choosing a category."""

from difflib import get_close_matches

from twocents.guides.catalog import ANYTHING, Catalog
from twocents.guides.category import recognizer
from twocents.guides.classifier import words_in

_LONGEST_QUERY = 200
_MISSPELLED = 0.8
_LIKELY = 0.04


def search_guides(query: str, catalog: Catalog) -> list[str]:
    """The guides that some words may mean, by spelling and then by meaning. All, for no words."""
    names = [name for name in catalog.names() if name != ANYTHING]
    query = query[:_LONGEST_QUERY]
    typed = " ".join(words_in(query))
    if not typed:
        return names
    spelled = {name.replace("-", " "): name for name in names}
    listed = {
        phrase: file.name for file in catalog.heads for phrase in (*file.aliases, *file.names)
    }
    found = [
        catalog.lookup(query),
        *(name for phrase, name in spelled.items() if phrase.startswith(typed)),
        *(
            name
            for phrase, name in (*spelled.items(), *listed.items())
            if f" {typed}" in f" {phrase}"
        ),
    ]
    if not any(found):
        phrases = listed | spelled
        found += [phrases[near] for near in get_close_matches(typed, phrases, cutoff=_MISSPELLED)]
    found += [name for name, odds in recognizer(catalog).ranked(query) if odds >= _LIKELY]
    return [name for name in dict.fromkeys(found) if name]
