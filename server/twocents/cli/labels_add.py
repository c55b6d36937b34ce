"""`twocents labels add`."""

from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.corpus_output import waiting
from twocents.cli.messages import say
from twocents.labels.exchange import add
from twocents.labels.table import read_labelled
from twocents.text.phrasing import counted


@click.command("add")
@options.files_argument
@options.format_option
def command(files: tuple[Path, ...], output: str) -> None:
    """Add labelled sentences to your library. A sentence's new label replaces its old one.

    Each of FILES is a table with the columns `sentence` and `tip` (1 or 0), and optionally `type`,
    `timing`, `standalone`, `extends`, `product`, `review_id` and `position`.
    """
    taken = add([row for file in files for row in read_labelled(file)], waiting)
    if output == "json":
        options.print_json(taken._asdict())
    say(f"{counted(taken.added, 'label')} added, {taken.changed:,} changed, {taken.held:,} held.")
    if taken.repeats:
        say(f"note: {counted(taken.repeats, 'row')} repeated a sentence. The last label counts.")
