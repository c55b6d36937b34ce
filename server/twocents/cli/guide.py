"""`twocents guide`."""

from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.messages import no_reviews, say, show
from twocents.cli.new import write_new
from twocents.errors import TwocentsError
from twocents.guides.catalog import ANYTHING, Catalog
from twocents.guides.category import REVIEWS, infer_from_reviews
from twocents.guides.files import guide_name
from twocents.guides.search import search_guides
from twocents.profiles.store import SAMPLE
from twocents.review import Product
from twocents.text.phrasing import counted
from twocents.text.words import lemmas
from twocents.workspace import Workspace

_TOPICS = 5
_FEWEST_REVIEWS = 10
_MOST_PRODUCTS = 200


@click.group("guide")
def command() -> None:
    """List the guides, or draft one of your own."""


@command.command("list")
@click.argument("words", nargs=-1)
def list_guides(words: tuple[str, ...]) -> None:
    """List every guide, or those that some WORDS may mean, with their leading topics."""
    catalog, query = Catalog(options.settings_here().guides), " ".join(words)
    if not (names := search_guides(query, catalog)):
        raise TwocentsError(f"no guide matches '{query}'. See them all: twocents guide list")
    width = max(map(len, names))
    for name in names:
        topics = ", ".join(topic.name for topic in catalog.guide(name).topics[:_TOPICS])
        show(f"{name:{width}}  {topics}")


@command.command("new")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@click.option("--product", "named", multiple=True, metavar="P", help="Use this product's reviews.")
@click.option("--extends", metavar="GUIDE", help="The guide to start from. By default, a guess.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Where to write it, or - for standard output. By default, guides/NAME.toml.",
)
def new(
    words: tuple[str, ...], named: tuple[str, ...], extends: str | None, output: str | None
) -> None:
    """Draft a guide from past reviews of products with NAME as their category or in their name."""
    from twocents.mining.topics.drafting import draft_guide

    name, settings = guide_name(" ".join(words)), options.settings_here()
    if not all(part.isalnum() for part in name.split("-")):
        raise TwocentsError("a guide's name is made of letters, digits and dashes")
    workspace = Workspace(settings)
    catalog = workspace.catalog
    products = [p for each in named for p in _named(each, workspace)] or _of_kind(name, workspace)
    # Each product gives the same number, so that the best seller does not speak for all.
    each = SAMPLE // max(1, len(products))
    reviews = [review for p in products for review in workspace.library.reviews([p.id], each)]
    if len(reviews) < _FEWEST_REVIEWS:
        raise TwocentsError(
            f"a guide needs {_FEWEST_REVIEWS} reviews, and {len(reviews)} are held for '{name}'. "
            f"Give --product, or add some: twocents corpus add FILE --category {name}"
        )
    if name in catalog.names():
        parent: str | None = name
    elif extends:
        parent = catalog.lookup(extends)
    else:
        texts = [review.text for review in reviews[:: max(1, len(reviews) // REVIEWS)]]
        parent = infer_from_reviews(" ".join(words), texts, catalog) or ANYTHING
    if parent is None:
        raise TwocentsError(f"no guide for '{extends}'. See them all: twocents guide list")
    text = draft_guide(name, parent, reviews, catalog)
    say(f"Drafted from {counted(len(reviews), 'review')} of {counted(len(products), 'product')}.")
    if output == "-":
        click.echo(text, nl=False)
        return
    path = Path(output or f"guides/{name}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_new(path, text)
    if not {path.resolve(), path.resolve().parent} & {each.resolve() for each in settings.guides}:
        say(f'To use it, put this in twocents.toml: guides = ["{path.as_posix()}"]')
    show(str(path))


def _named(name: str, workspace: Workspace) -> tuple[Product, ...]:
    if not (products := workspace.subject(options.settings_here(product=name)).products):
        raise TwocentsError(no_reviews(name))
    return products


def _of_kind(name: str, workspace: Workspace) -> list[Product]:
    wanted = set(lemmas(name))
    held = workspace.library.products()
    listed = [p for p in held if set(lemmas(p.category)) == wanted]
    return (listed or [p for p in held if wanted <= set(lemmas(p.title))])[:_MOST_PRODUCTS]
