"""`twocents labels export`."""

import sys

import click

from twocents.cli.messages import say
from twocents.labels.exchange import export
from twocents.library.store import Library
from twocents.text.phrasing import counted


@click.command("export")
def command() -> None:
    """Write your labels to standard output, as the table that `evaluate tips` reads."""
    count = export(Library(), sys.stdout)
    sys.stdout.flush()
    say(f"{counted(count, 'label')} exported.")
