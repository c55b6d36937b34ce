"""Messages, which go to stderr so that stdout holds only results."""

import click

from twocents.text.terminal import inert, printable


def say(*lines: str) -> None:
    """Prints lines that may quote a file."""
    for line in lines:
        click.echo(inert(printable(line)), err=True)
