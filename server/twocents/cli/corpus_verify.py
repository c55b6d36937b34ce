"""`twocents corpus verify`."""

import click

from twocents.cli.messages import say
from twocents.library.store import Library
from twocents.text.phrasing import counted


@click.command("verify")
def command() -> None:
    """Read the whole of your library, and report any damage. It changes nothing."""
    library = Library()
    library.verify()
    reviews = sum(product.reviews for product in library.products())
    say(f"{library.path} is sound, with {counted(reviews, 'review')}.")
