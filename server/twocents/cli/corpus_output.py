"""What the `corpus` commands print in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.errors import TwocentsError
from twocents.library.corpus import open_library
from twocents.library.matching import match_product
from twocents.library.store import Library
from twocents.output import printable
from twocents.review import Product
from twocents.text.phrasing import counted

if TYPE_CHECKING:
    from twocents.library.importing import Import

_WIDEST_ID = 40
_MOST_NOTES = 40
_UNUSED = (
    "the settings here have a `corpus`, so drafts in this folder use only those files and not "
    "your library. To use these reviews here, add their file to `corpus`"
)

own_option = click.option(
    "--library", "own", is_flag=True, help="Use your library, even if the settings have a corpus."
)


def library_here(own: bool) -> Library:
    """The reviews that drafts in this folder use, unless the user asks for their `own`."""
    corpus = () if own else options.settings_here().corpus
    if corpus:
        say("note: these are from the settings' `corpus`. For your library, give --library")
    return open_library(corpus)


def confirm(question: str) -> None:
    """Goes on only if the user says yes."""
    try:
        agreed = click.confirm(printable(question), err=True)
    except click.Abort:
        click.echo(err=True)
        agreed = False
    if not agreed:
        raise TwocentsError("nothing was changed. To go ahead without being asked, give --yes")


def waiting() -> None:
    """Explains a pause."""
    say("Waiting for another import to finish its batch…")


def products_named(name: str, library: Library) -> tuple[Product, ...]:
    """The product with an id or a loose name, with its variants."""
    match = match_product(name, library)
    if not match.products:
        listed = "".join(f"\n  {product.id}  {product.name}" for product in match.candidates)
        advice = f"Did you mean:{listed}" if listed else "See: twocents corpus list"
        cause = "matches several products" if match.problem == "ambiguous" else "is not held"
        raise TwocentsError(f"'{name}' {cause}. {advice}")
    return match.products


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


def finish_import(job: "Import", output: str) -> None:
    """Prints what an import did, and raises if any source could not be read."""
    counts, report = job.counts, job.report
    read = counts.added + counts.held + counts.listings
    errors = job.errors or ([] if read else ["no usable review was found"])
    notes = list(dict.fromkeys(report.notes))
    if len(notes) > _MOST_NOTES and output != "json":
        notes[_MOST_NOTES:] = [f"and {len(notes) - _MOST_NOTES:,} more notes"]
    if read and _has_corpus():
        notes.append(_UNUSED)
    if output == "json":
        options.print_json(
            {
                "added": counts.added,
                "held": counts.held,
                "removed": counts.removed,
                "skipped": dict(report.skipped),
                "products": len(counts.products),
                "named": counts.named,
                "dry_run": job.dry_run,
                "samples": job.samples,
                "notes": notes,
                "problems": report.problems,
                "errors": errors,
            }
        )
    else:
        say(*(f"note: {note}" for note in notes))
        say(*(f"  “{sample}”" for sample in job.samples if job.dry_run))
    say(*report.problems)
    if read or report.skipped:
        say(*_summary(job))
    if errors:
        raise TwocentsError("\nerror: ".join(errors))


def _summary(job: "Import") -> list[str]:
    counts, skipped = job.counts, job.report.skipped
    why = ", ".join(f"{count:,} {cause}" for cause, count in skipped.most_common())
    lines = [
        f"{counts.added:,} {'would be added' if job.dry_run else 'added'}, "
        f"{counts.held:,} already held, {skipped.total():,} skipped"
        + (f" ({why})" if why else "")
        + (f", {counts.removed:,} removed" if counts.removed else "")
        + (f"; {counted(len(counts.products), 'product')}." if counts.products else ".")
    ]
    if counts.listings:
        names = counted(counts.listings, "product name")
        lines.append(f"{names} read; {counts.named:,} of those products have reviews so far.")
    return lines


def _has_corpus() -> bool:
    # Broken settings are for the commands that use them to report.
    try:
        return bool(options.settings_here().corpus)
    except TwocentsError:
        return False
