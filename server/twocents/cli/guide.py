"""`twocents guide`."""

import click

from twocents.cli import options
from twocents.cli.messages import show
from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.guides.search import search_guides

_TOPICS = 5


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
