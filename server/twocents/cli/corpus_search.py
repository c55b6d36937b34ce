"""`twocents corpus search`."""

import click

from twocents.cli import options
from twocents.cli.corpus_output import (
    library_here,
    own_option,
    print_products,
    product_json,
    products_named,
)
from twocents.cli.messages import say, show
from twocents.library.searching import Found, search_products, search_reviews


@click.command("search")
@click.argument("words", nargs=-1, required=True)
@options.product_option
@click.option("--products", "names_only", is_flag=True, help="Look only at products' names.")
@click.option("-n", "count", type=click.IntRange(1), default=10, help="How many (default 10).")
@own_option
@options.format_option
def command(
    words: tuple[str, ...],
    product: str | None,
    names_only: bool,
    count: int,
    own: bool,
    output: str,
) -> None:
    """Find products by a loose name, and reviews that hold every word or "quoted phrase"."""
    library = library_here(own)
    query = " ".join(words)
    within = [p.id for p in products_named(product, library)] if product else None
    products = [] if product else search_products(library, query, count)
    found = [] if names_only else search_reviews(library, query, count, within)
    if output == "json":
        reviews = list(map(_as_json, found))
        options.print_json({"products": list(map(product_json, products)), "reviews": reviews})
        return
    print_products(products)
    for review, excerpt in found:
        click.echo()
        show(f"{review.product}  {review.product_name}".strip(), bold=True)
        show(f"  {excerpt}")
    if not products and not found:
        say(f"Nothing matches '{query}'.")


def _as_json(found: Found) -> dict[str, object]:
    review = found.review
    return {
        "product": review.product,
        "name": review.product_name,
        "title": review.title,
        "text": review.text,
        "rating": review.rating,
        "excerpt": found.excerpt,
    }
