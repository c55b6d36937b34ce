"""`twocents corpus export`."""

import sys

import click

from twocents.cli.corpus_output import library_here, own_option, products_named
from twocents.cli.messages import say
from twocents.library.exporting import export
from twocents.text.phrasing import counted


@click.command("export")
@click.option("--product", "products", metavar="P", multiple=True, help="Only this product.")
@click.option("--redact", is_flag=True, help="Replace phone numbers and order numbers with marks.")
@own_option
def command(products: tuple[str, ...], redact: bool, own: bool) -> None:
    """Write the reviews that drafts in this folder use to standard output, as JSON Lines."""
    library = library_here(own)
    ids = [product.id for name in products for product in products_named(name, library)]
    count = export(library, sys.stdout, ids or None, redact)
    sys.stdout.flush()
    say(f"{counted(count, 'review')} exported.")
