"""`twocents corpus export`."""

import sys
from pathlib import Path

import click

from twocents.cli.corpus_output import library_here, own_option, products_named
from twocents.cli.messages import say
from twocents.library.backing_up import back_up
from twocents.library.exporting import export
from twocents.library.own_posts import OwnPosts
from twocents.library.store import Library, library_path
from twocents.settings.load import load_settings
from twocents.text.phrasing import counted


@click.command("export")
@click.option(
    "--into",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Merge your library into a team's export, without contacts or sources.",
)
@click.option("--replace", is_flag=True, help="With --into, drop what your library lacks.")
@click.option("--dry-run", is_flag=True, help="With --into, count and write nothing.")
@click.option("--product", "products", metavar="P", multiple=True, help="Only this product.")
@click.option("--redact", is_flag=True, help="Leave out contacts, order numbers and sources.")
@own_option
def command(
    into: Path | None,
    replace: bool,
    dry_run: bool,
    products: tuple[str, ...],
    redact: bool,
    own: bool,
) -> None:
    """Write the reviews that drafts in this folder use to standard output, as JSON Lines.

    An export of your whole library is a backup, from which `corpus add` restores it.
    """
    if (replace or dry_run) and not into:
        raise click.UsageError("--replace and --dry-run need --into FILE")
    library = library_here(own or bool(into))
    ids = [product.id for name in products for product in products_named(name, library)] or None
    if into:
        _refresh(library, into, ids, replace, dry_run)
        return
    whole = library.path == library_path() and not ids and not redact
    if whole:
        count = back_up(library, sys.stdout)
    else:
        count = export(library, sys.stdout, ids, redact, OwnPosts(Path.cwd(), _site(Path.cwd())))
    sys.stdout.flush()
    say(f"{counted(count, 'review')} exported.")
    if whole and count:
        say("This is a backup, with the paths of its sources. To share reviews, give --into FILE")


def _site(place: Path) -> Path | None:
    """The folder of the settings that hold for a place."""
    file = load_settings(place).file
    return file and file.parent


def _refresh(
    library: Library, into: Path, ids: list[str] | None, replace: bool, dry_run: bool
) -> None:
    from twocents.library.sharing import refresh

    done = refresh(library, into, ids, replace=replace, dry_run=dry_run, site=_site(into))
    say(*(f"note: {note}" for note in done.notes))
    say(
        f"{into} {'would have' if dry_run else 'has'} {counted(done.total, 'review')}: "
        f"{done.added:,} added"
        + (f", {done.removed:,} removed" if replace else "")
        + (f", and {done.others:,} kept that your library lacks." if done.others else ".")
    )
