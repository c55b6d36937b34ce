"""`twocents corpus add`."""

import sys
from contextlib import closing
from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.corpus_output import agrees, finish_import, known_sources, newer_export, waiting
from twocents.cli.messages import say
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.library.importing import Import, product_id_for
from twocents.library.store import Library, library_path
from twocents.paths import STDIN
from twocents.sources.report import Report
from twocents.sources.request import ROLES, SPLITS, Request
from twocents.sources.transport.locations import files_at, is_url, shown


def _columns(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> object:
    pairs = [pair.partition("=") for pair in given]
    columns = [(role.strip().lower().replace("-", "_"), name) for role, sign, name in pairs if sign]
    if len(columns) < len(given) or any(role not in ROLES for role, _ in columns):
        raise click.BadParameter(f"give ROLE=NAME, where ROLE is one of {', '.join(ROLES)}")
    return tuple(columns)


@click.command("add")
@click.argument("sources", metavar="PATH|URL|-...", nargs=-1, required=True)
@click.option("--product", metavar="P", help="The product that all of the reviews are of.")
@options.category_option
@click.option(
    "--column",
    "columns",
    metavar="ROLE=NAME",
    multiple=True,
    callback=_columns,
    help=f"Say which column holds a role: {', '.join(ROLES)}.",
)
@click.option("--split", type=click.Choice(SPLITS), help="What makes one review in plain text.")
@click.option("--replace", is_flag=True, help="Drop the reviews that a file no longer holds.")
@click.option(
    "--in-place-of",
    "earlier",
    metavar="SOURCE",
    multiple=True,
    help="Replace an earlier export that had another name.",
)
@click.option("--dry-run", is_flag=True, help="Count what would come and go, and store nothing.")
@options.format_option
def command(
    sources: tuple[str, ...],
    product: str | None,
    category: str | None,
    columns: tuple[tuple[str, str], ...],
    split: str | None,
    replace: bool,
    earlier: tuple[str, ...],
    dry_run: bool,
    output: str,
) -> None:
    """Add reviews to your library from files, folders, globs, URLs or standard input (-).

    It reads JSON, JSON Lines, CSV, TSV, Excel, Parquet, text, Markdown and saved web pages, also
    gzipped or zipped, and text that you copied from a review page.
    """
    if replace and STDIN in sources:
        raise click.UsageError("--replace would drop every earlier paste; use it with files")
    locations = _locations(sources)
    if earlier and (len(locations) > 1 or STDIN in sources):
        raise click.UsageError("--in-place-of needs the one file or URL that is newer")
    report = Report()
    with closing(Library()) as library:
        product = product and product_id_for(product, library, report)
        in_place_of = known_sources(earlier, library.sources()) if earlier else []
    request = Request(columns, product, category, split)
    with closing(Import(library_path(), report, dry_run, waiting)) as job:
        for location, named in locations.items():
            if location == STDIN and sys.stdin.isatty():
                end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
                say(f"Paste the reviews, then press Enter and {end}.")
            with progress(shown(location)) as report.progress:
                job.add(location, request, replace=replace, named=named, in_place_of=in_place_of)
        if sys.stdin.isatty() and sys.stderr.isatty() and output != "json" and not dry_run:
            _offer_replacing(job)
    finish_import(job, output)


def _offer_replacing(job: Import) -> None:
    for earlier in list(job.earlier):
        if earlier in job.earlier and agrees(f"{newer_export(earlier)}. Drop them?"):
            job.drop(earlier.location)


def _locations(sources: tuple[str, ...]) -> dict[str, bool]:
    """Each place to read, and whether it was named by itself. A slip stops all before any work."""
    locations: dict[str, bool] = {}
    for source in sources:
        found = (
            [source] if source == STDIN or is_url(source) else files_at(source) if source else []
        )
        if not found:
            cause = "the folder has no review file" if Path(source).is_dir() else "no such file"
            raise TwocentsError(f"{source}: {cause}")
        locations |= dict.fromkeys(found, len(found) == 1)
    return locations
