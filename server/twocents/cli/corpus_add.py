"""`twocents corpus add`."""

import click

from twocents.cli import options
from twocents.index.library import library_path
from twocents.index.writer import Added, Writer
from twocents.settings.model import CorpusEntry
from twocents.sources.locations import files_at
from twocents.sources.reading import read_source
from twocents.sources.report import Report


@click.command("add")
@click.argument("paths", nargs=-1, required=True)
@options.product_option
@options.category_option
def command(paths: tuple[str, ...], product: str | None, category: str | None) -> None:
    """Add reviews to your library."""
    counts, report = Added(), Report()
    with Writer(library_path()) as writer:
        for path in paths:
            for location in files_at(path):
                entry = CorpusEntry(path, (), product, category)
                writer.add(location, read_source(location, entry, report), counts)
    click.echo(f"{counts.added} added, {counts.held} already held", err=True)
