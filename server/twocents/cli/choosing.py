"""Asks which category a product is of."""

from collections.abc import Sequence

import click

from twocents.cli.messages import say
from twocents.guides.catalog import Catalog
from twocents.guides.search import search_guides

_SHOWN = 8


def ask_category(name: str, candidates: Sequence[str], catalog: Catalog) -> str | None:
    """The guide that the user picks from the candidates or from a search, or None to leave it."""
    say(f"What kind of thing is '{name}'?")
    while True:
        say(*(f"  {number}  {guide}" for number, guide in enumerate(candidates, 1)))
        asked = "A number, or words to search for" if candidates else "Words to search for"
        answer = click.prompt(f"{asked} (Enter to skip)", "", show_default=False, err=True).strip()
        numbered = {str(number): guide for number, guide in enumerate(candidates, 1)}
        if not answer or (chosen := numbered.get(answer) or catalog.lookup(answer)):
            return chosen if answer else None
        if found := search_guides(answer, catalog)[:_SHOWN]:
            candidates = found
        else:
            say(f"No guide matches '{answer}'.")
