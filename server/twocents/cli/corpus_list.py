"""`twocents corpus list`."""

from collections.abc import Sequence

import click

from twocents.cli import options
from twocents.guides.catalog import Catalog
from twocents.index.library import open_library
from twocents.review import Product
from twocents.text.terminal import printable

_WIDEST_ID = 40


@click.command("list")
@options.category_option
@click.option("--sources", is_flag=True, help="List where the reviews came from.")
@options.format_option
def command(category: str | None, sources: bool, output: str) -> None:
    """List the products that drafts in this folder are compared with, most reviewed first."""
    library = open_library(options.settings_here().corpus)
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
        click.echo("No reviews yet. Add some with: twocents corpus add FILE", err=True)


def product_json(product: Product) -> dict[str, object]:
    """A product as scripts see it."""
    return {
        "product": product.id,
        "name": product.name,
        "category": product.category,
        "reviews": product.reviews,
    }


def print_products(products: Sequence[Product]) -> None:
    """Prints a table of products."""
    if not products:
        return
    rows = [("reviews", "category", "product", "name")]
    rows += [(f"{p.reviews:,}", p.category or "-", p.id, p.name) for p in products]
    counts, kinds, ids = (min(_WIDEST_ID, max(len(row[i]) for row in rows)) for i in range(3))
    lines = (f"{n:>{counts}}  {c:<{kinds}}  {key:<{ids}}  {name}" for n, c, key, name in rows)
    click.echo("\n".join(printable(line).rstrip() for line in lines))
