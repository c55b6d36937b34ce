"""`twocents labels export`."""

import sys
from pathlib import Path

import click

from twocents.cli.messages import say
from twocents.labels.exchange import export, export_into
from twocents.library.store import Library
from twocents.text.phrasing import counted


@click.command("export")
@click.option(
    "--into",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Merge them into a team's export, and keep the labels of others.",
)
def command(into: Path | None) -> None:
    """Write your labels to standard output, as the table that `evaluate tips` reads."""
    if into:
        count, others = export_into(Library(), into)
        say(f"{counted(count, 'label')} exported, and {others:,} kept that your library lacks.")
        return
    count = export(Library(), sys.stdout)
    sys.stdout.flush()
    say(f"{counted(count, 'label')} exported.")
