"""`twocents corpus`."""

import click

from twocents.cli.lazy import LazyGroup

_COMMANDS = {
    "add": "Add reviews from files, folders, URLs or standard input.",
    "list": "List the products, or the sources.",
    "search": "Find reviews by their words, and products by name.",
    "remove": "Remove a product or a source from your library.",
    "undo": "Take back the last add, replace or paste.",
    "fetch": "Download a public collection of reviews.",
    "export": "Back up the library, or refresh a team's export.",
    "verify": "Check the whole library for damage.",
}


@click.group("corpus", cls=LazyGroup, summaries=_COMMANDS, prefix="twocents.cli.corpus_")
def command() -> None:
    """Add, list, search and remove past reviews."""
