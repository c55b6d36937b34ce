"""`twocents corpus undo`."""

import time

import click

from twocents.cli import options
from twocents.cli.corpus_output import say_if_unerased, waiting
from twocents.cli.messages import say
from twocents.library.store import library_path
from twocents.library.undo import forget_undo, undo
from twocents.sources.transport.locations import shown
from twocents.text.phrasing import counted

_MOST_SHOWN = 3


@click.command("undo")
@click.option("--dry-run", is_flag=True, help="Say what would be taken back, and change nothing.")
@click.option("--forget", is_flag=True, help="Keep the change, and erase the reviews it dropped.")
@click.option("--change", type=int, help="Only if the last is this `change` of add's JSON.")
@options.format_option
def command(dry_run: bool, forget: bool, change: int | None, output: str) -> None:
    """Take back the last add, replace or paste that changed your library."""
    if forget:
        if dry_run:
            raise click.UsageError("give either --forget or --dry-run")
        say_if_unerased(forget_undo(library_path(), waiting))
        say("The last change stays, and can no longer be undone.")
        return
    undone = undo(change=change, dry_run=dry_run, waiting=waiting)
    if output == "json":
        counts = {"removed": undone.removed, "restored": undone.restored}
        options.print_json(counts | {"sources": undone.sources, "dry_run": dry_run})
    sources = ", ".join(map(shown, undone.sources[:_MOST_SHOWN]))
    if more := undone.sources[_MOST_SHOWN:]:
        sources += f" and {len(more):,} more"
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(undone.made))
    say_if_unerased(undone.erased)
    say(
        f"{'Would take' if dry_run else 'Took'} back the change of {when}, from {sources}: "
        f"{counted(undone.removed, 'review')} removed, {undone.restored:,} restored."
    )
