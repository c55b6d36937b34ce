"""`twocents corpus remove`."""

from contextlib import closing

import click

from twocents.cli import options
from twocents.cli.corpus_output import (
    confirm,
    known_sources,
    products_named,
    say_if_unerased,
    sources_named,
    waiting,
)
from twocents.cli.messages import say
from twocents.errors import TwocentsError
from twocents.library.removing import remove
from twocents.library.store import Library
from twocents.review import Product
from twocents.sources.transport.locations import shown
from twocents.text.phrasing import counted

_MOST_SHOWN = 20


@click.command("remove")
@click.argument("targets", metavar="[PRODUCT|SOURCE]...", nargs=-1)
@click.option("--product", "products", metavar="P", multiple=True, help="A product's id or name.")
@click.option("--source", "sources", metavar="S", multiple=True, help="A file, folder or URL.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
@options.format_option
def command(
    targets: tuple[str, ...],
    products: tuple[str, ...],
    sources: tuple[str, ...],
    yes: bool,
    output: str,
) -> None:
    """Remove a product's reviews from your library, or those that came from a source.

    A review that another source also holds stays. The others are erased for good, from the
    library's file and the cache. No file of yours is touched.
    """
    if not (targets or products or sources):
        raise click.UsageError("name a product or a source")
    with closing(Library()) as library:
        held = library.sources()
        for target in targets:
            if not library.product(target) and sources_named(target, held):
                sources += (target,)
            else:
                products += (target,)
        chosen = {p.id: p for name in products for p in _products(name, library, loose=not yes)}
    places = known_sources(sources, held)
    lines = [f"{p.id}  {p.name} ({counted(p.reviews, 'review')})" for p in chosen.values()]
    lines += [f"{shown(place)} ({counted(held[place], 'review')})" for place in places]
    say(*(f"  {line}" for line in lines[:_MOST_SHOWN]))
    if len(lines) > _MOST_SHOWN:
        say(f"  and {len(lines) - _MOST_SHOWN:,} more")
    if not yes:
        confirm(
            f"Remove {'these' if lines[1:] else 'this'} from your library? It cannot be undone."
        )
    removed, labels, erased = remove(library.path, chosen, places, waiting)
    say_if_unerased(erased)
    if output == "json":
        options.print_json({"removed": removed, "products": list(chosen), "sources": places})
    say(
        f"{counted(removed, 'review')} removed"
        + (f", with {counted(labels, 'tip label')}." if labels else ".")
    )


def _products(name: str, library: Library, loose: bool) -> tuple[Product, ...]:
    found = products_named(name, library)
    exact = tuple(p for p in found if name.casefold() in (p.id.casefold(), p.name.casefold()))
    if not exact and not loose:
        ids = ", ".join(f"'{product.id}'" for product in found)
        raise TwocentsError(f"with --yes, give a product's id or whole name. '{name}' fits {ids}")
    return exact or found
