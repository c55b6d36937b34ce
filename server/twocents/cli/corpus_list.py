"""`twocents corpus list`."""

import click

from twocents.cli import options
from twocents.cli.corpus_output import library_here, own_option, print_products, product_json
from twocents.cli.messages import say
from twocents.guides.catalog import Catalog
from twocents.output import printable


@click.command("list")
@options.category_option
@click.option("--sources", is_flag=True, help="List where the reviews came from.")
@own_option
@options.format_option
def command(category: str | None, sources: bool, own: bool, output: str) -> None:
    """List the products that drafts in this folder are compared with, most reviewed first."""
    library = library_here(own)
    if sources:
        counted = library.sources()
        if output == "json":
            options.print_json(
                {"sources": [{"source": s, "reviews": n} for s, n in counted.items()]}
            )
        else:
            for source, count in counted.items():
                click.echo(f"{count:>8,}  {printable(source)}")
        return
    products = library.products(category and (Catalog().lookup(category) or category))
    if output == "json":
        options.print_json({"products": list(map(product_json, products))})
    else:
        print_products(products)
    if library.is_empty():
        say("No reviews yet. Add some with: twocents corpus add FILE")
