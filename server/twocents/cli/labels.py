"""`twocents labels`."""

import click

from twocents.cli.lazy import LazyGroup

_COMMANDS = {
    "mark": "Mark the tips in a product's reviews, from the keyboard.",
    "add": "Add labelled sentences from a table.",
    "export": "Write your labels as a table.",
    "compare": "Measure how far people's labels agree.",
    "train": "Refit the tip model to your labels.",
    "reset": "Go back to the shipped tip model.",
}


@click.group("labels", cls=LazyGroup, summaries=_COMMANDS, prefix="twocents.cli.labels_")
def command() -> None:
    """Say what is a tip. Your labels are kept in your library."""
