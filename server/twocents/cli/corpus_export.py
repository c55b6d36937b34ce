"""`twocents corpus export`."""

import sys

import click

from twocents.cli import options
from twocents.cli.corpus_output import counted, products_named, say
from twocents.index.exporting import export
from twocents.index.library import open_library


@click.command("export")
@click.option("--product", "products", metavar="P", multiple=True, help="Only this product.")
@click.option("--redact", is_flag=True, help="Replace phone numbers and order numbers with marks.")
@click.option("--library", "own", is_flag=True, help="Your library, even where there is a corpus.")
def command(products: tuple[str, ...], redact: bool, own: bool) -> None:
    """Write the reviews that drafts in this folder use to standard output, as JSON Lines."""
    library = open_library(() if own else options.settings_here().corpus)
    ids = [product.id for name in products for product in products_named(name, library)]
    count = export(library, sys.stdout, ids or None, redact)
    sys.stdout.flush()
    say([f"{counted(count, 'review')} exported."])
