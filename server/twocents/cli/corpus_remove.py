"""`twocents corpus remove`."""

from contextlib import closing
from pathlib import Path, PurePath

import click

from twocents.cli import options
from twocents.cli.corpus_output import confirm, products_named, waiting
from twocents.cli.messages import say
from twocents.errors import TwocentsError
from twocents.library.store import Library
from twocents.library.writer import Writer
from twocents.review import Product
from twocents.sources.transport.locations import public, shown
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

    A review that another source also holds stays. No file of yours is touched.
    """
    if not (targets or products or sources):
        raise click.UsageError("name a product or a source")
    with closing(Library()) as library:
        held = library.sources()
        for target in targets:
            if not library.product(target) and _sources_named(target, held):
                sources += (target,)
            else:
                products += (target,)
        chosen = {p.id: p for name in products for p in _products(name, library, loose=not yes)}
    places = [place for name in sources for place in _sources_named(name, held) or _unknown(name)]
    lines = [f"{p.id}  {p.name} ({counted(p.reviews, 'review')})" for p in chosen.values()]
    lines += [f"{shown(place)} ({counted(held[place], 'review')})" for place in places]
    say(*(f"  {line}" for line in lines[:_MOST_SHOWN]))
    if len(lines) > _MOST_SHOWN:
        say(f"  and {len(lines) - _MOST_SHOWN:,} more")
    if not yes:
        confirm(f"Remove {'these' if lines[1:] else 'this'} from your library?")
    with Writer(library.path, waiting) as writer:
        removed = sum(map(writer.remove_product, chosen)) + sum(map(writer.remove_source, places))
    if output == "json":
        options.print_json({"removed": removed, "products": list(chosen), "sources": places})
    say(f"{counted(removed, 'review')} removed.")


def _products(name: str, library: Library, loose: bool) -> tuple[Product, ...]:
    found = products_named(name, library)
    exact = tuple(p for p in found if name.casefold() in (p.id.casefold(), p.name.casefold()))
    if not exact and not loose:
        ids = ", ".join(f"'{product.id}'" for product in found)
        raise TwocentsError(f"with --yes, give a product's id or whole name. '{name}' fits {ids}")
    return exact or found


def _sources_named(name: str, held: dict[str, int]) -> list[str]:
    """The sources at a path or within a folder, whether or not it still exists."""
    if public(name) in held:
        return [public(name)]
    path = PurePath(public(str(Path(name).expanduser().resolve())))
    return [place for place in held if name and PurePath(place).is_relative_to(path)]


def _unknown(name: str) -> list[str]:
    raise TwocentsError(f"nothing was added from '{name}'. See: twocents corpus list --sources")
