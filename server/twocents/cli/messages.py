"""Prints lines that may quote a file. Messages go to stderr, so that stdout holds only results."""

import click

from twocents.output import inert, printable


def say(*lines: str) -> None:
    """Prints messages."""
    for line in lines:
        show(line, err=True)


def show(line: str, *, bold: bool = False, err: bool = False) -> None:
    """Prints a line of results."""
    text = inert(printable(line))
    click.echo(click.style(text, bold=True) if bold else text, err=err)


def no_reviews(name: str) -> str:
    """Says that a product has no past reviews, and how to add some."""
    return f"No reviews of '{name}' are held. Add some with: twocents corpus add FILE"
