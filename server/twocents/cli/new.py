"""`twocents new`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.choosing import ask_category
from twocents.cli.messages import no_reviews, say
from twocents.drafts.template import draft_name
from twocents.errors import TwocentsError
from twocents.output import printable
from twocents.profiles.profile import Subject
from twocents.workspace import Workspace


@click.command("new")
@click.argument("product", nargs=-1, required=True, metavar="PRODUCT")
@options.category_option
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Where to write it, or - for standard output. By default it is named for the product.",
)
def command(product: tuple[str, ...], category: str | None, output: str | None) -> None:
    """Start a draft, with a question on each of the leading topics."""
    name = " ".join(product).strip()
    if not name:
        raise click.UsageError("give the product's id or name")
    settings = options.settings_here(product=name, category=category)
    workspace = Workspace(settings)
    subject = workspace.subject(settings, strict=False)
    # A near name is no reason to refuse: this may be the first review of a sibling model.
    if subject.problem != "typo":
        subject = workspace.subject(settings)
    if not subject.category_from and sys.stdin.isatty() and sys.stderr.isatty():
        chosen = ask_category(name, subject.category_candidates, workspace.catalog)
        settings = replace(settings, category=chosen)
    elif subject.inferred:
        say(_guessed(subject))
    text = workspace.new_draft(settings)
    if output == "-":
        click.echo(text, nl=False)
        return
    path = Path(output or draft_name(name))
    write_new(path, text)
    if not subject.products:
        say(no_reviews(subject.name))
    for near in subject.candidates:
        say(f"Did you mean {near.name} ({near.id})?")
    click.echo(printable(str(path)))


def write_new(path: Path, text: str) -> None:
    """Writes a file, and never over another."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise TwocentsError(f"{path} exists already. Choose another name with -o.") from None


def _guessed(subject: Subject) -> str:
    if subject.category_from:
        return (
            f"The questions are from the {subject.guide} guide, which is a guess: see --category."
        )
    likely = ", ".join(subject.category_candidates) or "one from `twocents guide list`"
    return f"Not sure what '{subject.name}' is. For better questions give a category: {likely}."
