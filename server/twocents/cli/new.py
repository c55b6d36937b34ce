"""`twocents new`."""

from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.drafts.draft import parse_draft
from twocents.drafts.template import draft_name, draft_template
from twocents.errors import TwocentsError
from twocents.guides.catalog import GENERAL
from twocents.lookup import leading_topics, named_subject, no_reviews
from twocents.output import printable
from twocents.workspace import Workspace

_PROMPTS = 6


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
    subject, _ = workspace.resolve(parse_draft("", None, settings), settings)
    # A near name is no reason to refuse: this may be the first review of a sibling model.
    if subject.problem != "typo":
        subject = named_subject(workspace, settings)
    # A category that was only guessed is written down too, where the writer can correct it.
    stated = subject.guide != GENERAL and (category or subject.inferred)
    profile = workspace.profiles.get(subject)
    required = [profile.topics[index] for index in profile.required.values()]
    topics = list(dict.fromkeys(required + leading_topics(workspace, subject, _PROMPTS)))
    text = draft_template(name, subject.guide if stated else None, topics)
    if output == "-":
        click.echo(text, nl=False)
        return
    path = Path(output or draft_name(name))
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise TwocentsError(f"{path} exists already. Choose another name with -o.") from None
    if not subject.products:
        say(no_reviews(subject))
    for near in subject.candidates:
        say(f"Did you mean {near.name} ({near.id})?")
    click.echo(printable(str(path)))
