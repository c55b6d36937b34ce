"""`twocents tips`."""

import textwrap

import click

from twocents.cli import options
from twocents.cli.messages import no_reviews, say, show
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.mining.tips.tip import TYPES, Tip, plain_name
from twocents.output import printable
from twocents.session.shapes import tip_json
from twocents.workspace import Workspace

_WIDTH = 88


def _type(context: click.Context, option: click.Parameter, given: str | None) -> str | None:
    """A type from its name or the start of it, whatever joins its words."""
    if given is None:
        return None
    matches = [name for name in TYPES if name.startswith(plain_name(given))]
    if len(matches) != 1:
        raise click.BadParameter(f"'{printable(given)}' is not one of: {', '.join(TYPES)}")
    return matches[0]


@click.command("tips")
@options.product_option
@options.category_option
@click.option("-n", "count", type=click.IntRange(1), default=5, help="At most (default 5).")
@click.option("--topic", metavar="T", help="Only tips about this, such as battery.")
@click.option("--type", "kind", metavar="T", callback=_type, help=f"One of: {', '.join(TYPES)}.")
@click.option(
    "--when",
    type=click.Choice(["before", "after"], case_sensitive=False),
    help="Only tips that help before, or after, buying.",
)
@options.format_option
def command(
    count: int,
    topic: str | None,
    kind: str | None,
    when: str | None,
    output: str,
    **flags: str | None,
) -> None:
    """Show practical tips from the past reviews of a product, or of a category."""
    if not flags["product"] and not flags["category"]:
        raise click.UsageError("give --product or --category")
    if topic is not None and not topic.strip():
        raise TwocentsError("--topic is empty. Give a word, such as battery")
    settings = options.settings_here(**flags)
    workspace = Workspace(settings)
    subject = workspace.subject(settings)
    products = subject.products if flags["product"] else workspace.peers(subject)
    with progress("Mining tips") as report:
        mined = workspace.tips.get(products, report, borrowed=not flags["product"])
    tips = [
        tip
        for tip in mined
        if kind in (None, tip.type) and (not when or tip.timing in (when, "both"))
    ]
    if topic and tips:
        tips = workspace.tips_about(topic, tips, subject)

    if not products:
        say(no_reviews(subject.name))
    elif not tips:
        reviews = sum(product.reviews for product in products)
        none = "None holds a clear one" if flags["product"] else "None holds one for any product"
        cause = f"None of its {len(mined)} tips fits." if mined else f"{none}."
        say(f"No tips to show from {reviews} reviews. {cause}")
    if output == "json":
        options.print_json({"tips": [tip_json(tip) for tip in tips[:count]]})
    else:
        for number, tip in enumerate(tips[:count], 1):
            _print(number, tip)


def _print(number: int, tip: Tip) -> None:
    indent = " " * len(f"{number}. ")
    for line in textwrap.wrap(f"{number}. {printable(tip.text)}", _WIDTH, subsequent_indent=indent):
        show(line)
    click.secho(indent + " · ".join(tip.labels()), dim=True)
