"""What the `corpus` commands print in common."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.errors import TwocentsError
from twocents.library.corpus import open_library
from twocents.library.matching import match_product
from twocents.library.searching import search_products
from twocents.library.store import Library
from twocents.output import printable
from twocents.review import Product
from twocents.sources.transport.locations import public, shown
from twocents.text.phrasing import counted

if TYPE_CHECKING:
    from twocents.library.earlier import Earlier
    from twocents.library.importing import Import

_WIDEST_ID = 40
_MOST_NOTES = 40
_MOST_NEAR = 5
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


def agrees(question: str) -> bool:
    """Whether the user says yes."""
    try:
        return click.confirm(printable(question), err=True)
    except click.Abort:
        click.echo(err=True)
        return False


def confirm(question: str) -> None:
    """Goes on only if the user says yes."""
    if not agrees(question):
        raise TwocentsError("nothing was changed. To go ahead without being asked, give --yes")


def waiting() -> None:
    """Explains a pause."""
    say("Waiting for another import to finish its batch…")


def say_if_unerased(erased: bool) -> None:
    """Owns up where removed words are still in a file."""
    if not erased:
        say(
            "note: the removed words are not yet erased from the disk, which is full or busy. "
            "To finish: twocents corpus undo --forget"
        )


def sources_named(name: str, held: Collection[str]) -> list[str]:
    """The sources at a path or within a folder, whether or not it still exists."""
    if public(name) in held:
        return [public(name)]
    path = PurePath(public(str(Path(name).expanduser().resolve())))
    return [place for place in held if name and PurePath(place).is_relative_to(path)]


def known_sources(names: Sequence[str], held: Collection[str]) -> list[str]:
    """The sources that some names mean. A name that means none is an error."""
    found = {name: sources_named(name, held) for name in names}
    for name in (name for name, places in found.items() if not places):
        raise TwocentsError(f"nothing was added from '{name}'. See: twocents corpus list --sources")
    return list(dict.fromkeys(place for places in found.values() for place in places))


def products_named(name: str, library: Library) -> tuple[Product, ...]:
    """The product with an id or a loose name, with its variants."""
    match = match_product(name, library)
    if not match.products:
        near = match.candidates or search_products(library, name, _MOST_NEAR)
        listed = "".join(f"\n  {product.id}  {product.name}" for product in near)
        advice = f"Did you mean:{listed}" if listed else "See: twocents corpus list"
        cause = "matches several products" if match.problem == "ambiguous" else "is not held"
        raise TwocentsError(f"'{name}' {cause}. {advice}")
    return match.products


def product_json(product: Product) -> dict[str, object]:
    """A product as scripts see it. Unlike an editor, they are given no id in place of a name."""
    from twocents.session import shapes

    return {**shapes.product_json(product), "name": product.name}


def print_products(products: Sequence[Product]) -> None:
    """Prints a table of products."""
    if not products:
        return
    rows = [("reviews", "category", "product", "name")]
    rows += [(f"{p.reviews:,}", _category(p), p.id, p.name) for p in products]
    counts, kinds, ids = (min(_WIDEST_ID, max(len(row[i]) for row in rows)) for i in range(3))
    lines = (f"{n:>{counts}}  {c:<{kinds}}  {key:<{ids}}  {name}" for n, c, key, name in rows)
    click.echo("\n".join(printable(line).rstrip() for line in lines))


def _category(product: Product) -> str:
    return product.category + "?" * product.guessed or "-"


def finish_import(job: "Import", output: str) -> None:
    """Prints what an import did, and raises if any source could not be read."""
    counts, report = job.counts, job.report
    read = counts.added + counts.held + counts.listings + counts.tip_labels
    errors = job.errors or ([] if read else ["no usable review was found"])
    notes = list(dict.fromkeys(report.notes))
    if counts.tip_labels:
        notes.append(f"the backup has {counted(counts.tip_labels, 'tip label')}")
    notes += map(_offer, job.earlier)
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
                "dropped": job.dropped,
                "notes": notes,
                "problems": report.problems,
                "errors": errors,
                "earlier": [earlier._asdict() for earlier in job.earlier],
                "change": None if job.dry_run else job.change,
                "questions": _questions(job),
            }
        )
    else:
        say(*(f"note: {note}" for note in notes))
        say(*(f"  “{sample}”" for sample in job.samples if job.dry_run))
        say(*(f"  would go: “{sample}”" for sample in job.dropped if job.dry_run))
    say(*report.problems)
    if read or report.skipped:
        say(*_summary(job))
    if errors:
        raise TwocentsError("\nerror: ".join(errors))


def newer_export(earlier: "Earlier") -> str:
    """Says that one source seems to follow another."""
    return (
        f"{shown(earlier.newer)} looks like a newer export of {shown(earlier.location)}, and lacks "
        f"{earlier.lacking:,} of its reviews, perhaps since edited, deleted or marked as spam"
    )


def _questions(job: "Import") -> list[dict[str, object]]:
    """Each question once, with all of the sources that it is about."""
    alike: dict[object, list[str]] = {}
    for location, asked in job.questions.items():
        offered = tuple(answer.option for answer in asked.answers)
        alike.setdefault((asked.text, offered), []).append(location)
    return [
        asked._asdict() | {"answers": [a._asdict() for a in asked.answers], "sources": sources}
        for sources in alike.values()
        for asked in [job.questions[sources[0]]]
    ]


def _offer(earlier: "Earlier") -> str:
    newer, older = (f'"{shown(place)}"' for place in (earlier.newer, earlier.location))
    return (
        f"{newer_export(earlier)}. They were kept. To replace the earlier export: "
        f"twocents corpus add {newer} --in-place-of {older}"
    )


def _summary(job: "Import") -> list[str]:
    counts, skipped = job.counts, job.report.skipped
    why = ", ".join(f"{count:,} {cause}" for cause, count in skipped.most_common())
    lines = [
        f"{counts.added:,} {'would be added' if job.dry_run else 'added'}, "
        f"{counts.held:,} already held, {skipped.total():,} skipped"
        + (f" ({why})" if why else "")
        + (f", {counts.removed:,} {'would be ' * job.dry_run}removed" if counts.removed else "")
        + (f"; {counted(len(counts.products), 'product')}." if counts.products else ".")
    ]
    if counts.removed and not job.dry_run:
        lines.append("Until your next change, `twocents corpus undo` brings back what was removed.")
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
