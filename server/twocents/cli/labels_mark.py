"""`twocents labels mark`."""

import sys

import click

from twocents.cli.corpus_output import library_here, own_option, products_named, waiting
from twocents.cli.messages import say
from twocents.cli.options import settings_here
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.labels.refit import refit_in_force
from twocents.library.store import Library
from twocents.library.tip_labels import labels_by_digest
from twocents.library.writer import Writer
from twocents.text.phrasing import counted

# Far more than a sitting takes. The next one starts from those that are left.
_OFFERED = 1_000


@click.command("mark")
@click.option("--product", metavar="P", required=True, help="A product's id or name.")
@click.option("--random", is_flag=True, help="In a fixed random order, for a fair sample.")
@own_option
def command(product: str, random: bool, own: bool) -> None:
    """Mark the tips in a product's reviews, those that the model doubts most first.

    Each key is saved at once. Quit at any time, and it goes on from there.
    """
    from twocents.cli.marking_screen import MarkingScreen
    from twocents.labels.marking import Marking
    from twocents.labels.sheets import doubtful_first, unfinished

    held, library = library_here(own), Library()
    products = products_named(product, held)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TwocentsError("marking needs a terminal. To label from a file: twocents labels add")
    labelled = labels_by_digest(library)
    marked = len({label.review for label in labelled.values()})
    reviews = held.reviews([each.id for each in products], marked + _OFFERED)
    sheets, begun = unfinished(reviews, labelled)
    if not sheets:
        say(f"No English review of '{products[0].title}' is left to mark.")
        return
    if not random:
        refit = refit_in_force(settings_here().labels)
        with progress("Looking for doubtful sentences") as report:
            sheets[begun:] = doubtful_first(sheets[begun:], labelled, refit, report)
    with Writer(library.path, waiting) as writer:
        marking = Marking(sheets, library, writer)
        MarkingScreen(marking, products[0].title).run()
    made = marking.made()
    tips = counted(sum(label.tip for label in made), "tip")
    say(f"{counted(len(made), 'sentence')} marked, with {tips}.")
    if made:
        say("To refit the model to your labels: twocents labels train")
