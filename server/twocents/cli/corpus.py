"""`twocents corpus`."""

import click

from twocents.cli.lazy import LazyGroup

_COMMANDS = {
    "add": "Add reviews from files, folders, URLs or standard input.",
    "list": "List the products, or the sources.",
}


@click.group("corpus", cls=LazyGroup, summaries=_COMMANDS, prefix="twocents.cli.corpus_")
def command() -> None:
    """Add, list and remove past reviews."""
