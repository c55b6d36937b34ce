"""`twocents corpus fetch`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing

import click
from rich.filesize import decimal

from twocents.cli import options
from twocents.cli.corpus_output import confirm, finish_import, waiting
from twocents.cli.messages import say
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.library.importing import Import
from twocents.library.store import library_path
from twocents.review import Review
from twocents.sources import amazon
from twocents.sources.listing import Listing
from twocents.sources.report import Report
from twocents.sources.transport.download import Download
from twocents.sources.transport.locations import public


@click.command("fetch")
@click.argument("collection", type=click.Choice(["amazon"], case_sensitive=False))
@click.argument("category")
@click.option(
    "--product", "products", metavar="ID", multiple=True, help="Only this ASIN's reviews."
)
@click.option("--limit", metavar="N", type=click.IntRange(1), help="Stop after this many reviews.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
@click.option(
    "--base-url",
    metavar="URL",
    default=amazon.BASE_URL,
    envvar="TWOCENTS_AMAZON_URL",
    help="A mirror to download from.",
)
@options.format_option
def command(
    collection: str,
    category: str,
    products: tuple[str, ...],
    limit: int | None,
    yes: bool,
    base_url: str,
    output: str,
) -> None:
    """Add a category of Amazon Reviews 2023, with its products' titles."""
    name = amazon.category_named(category)
    reviews_url, titles_url = amazon.urls(name, base_url)
    say(*amazon.TERMS.split("\n"))
    say(f"{name}: {_size(reviews_url)} of reviews and {_size(titles_url)} of titles, at most.")
    if not yes and sys.stdin.isatty():
        confirm("Download?")
    report = Report()
    wanted = {product.strip().upper() for product in products}
    with closing(Import(library_path(), report, waiting=waiting)) as job:
        with progress("Reviews") as report.progress:
            reviews = amazon.reviews_at(reviews_url, wanted, limit, report)
            job.store(public(reviews_url), _until_broken(reviews, job))
        if job.counts.products and not job.errors:
            with progress("Titles") as report.progress:
                listings = amazon.listings_at(titles_url, job.counts.products, report)
                job.store(public(titles_url), _until_broken(listings, job))
    report.notes.clear()
    if wanted and not job.counts.products and not job.errors:
        job.errors.append(f"{name} has no review of {', '.join(sorted(wanted))}")
    elif wanted and (parents := job.counts.products - wanted):
        report.notes.append(
            f"a variant's reviews are under its parent: {', '.join(sorted(parents))}"
        )
    finish_import(job, output)


def _size(url: str) -> str:
    with Download(url, public(url)) as download:
        size = download.size
    return "an unknown size" if size is None else decimal(size)


def _until_broken(items: Iterable[Review | Listing], job: Import) -> Iterator[Review | Listing]:
    """What arrived before a download broke is worth storing."""
    try:
        yield from items
    except TwocentsError as error:
        job.errors.append(f"{error}. What arrived is stored; run the command again to finish")
