"""`twocents topics`."""

import click

from twocents.cli import options
from twocents.cli.messages import no_reviews, say
from twocents.guides.topic import Topic
from twocents.output import printable
from twocents.session.shapes import claim_json, topic_json
from twocents.workspace import Workspace

_TERMS = 6


@click.command("topics")
@options.product_option
@options.category_option
@click.option("-n", "count", type=click.IntRange(1), default=10, help="How many (default 10).")
@options.strategy_option
@options.phrases_option
@options.format_option
def command(count: int, output: str, **flags: str | bool | None) -> None:
    """List what other reviewers cover, for a product or a category."""
    if not flags["product"] and not flags["category"]:
        raise click.UsageError("give --product or --category")
    settings = options.settings_here(**flags)
    workspace = Workspace(settings)
    subject = workspace.subject(settings)
    if subject.name and not subject.products:
        note = f"{no_reviews(subject.name)}\nThese topics are from the {subject.guide} guide."
        say(*note.split("\n"))
    if subject.category_candidates:
        say(f"The category is not sure. Try --category {', '.join(subject.category_candidates)}.")
    topics = workspace.topics_and_claims(subject, count)
    if output == "json":
        options.print_json({"topics": [_as_json(topic) for topic in topics]})
        return
    width = max((len(topic.name) for topic in topics), default=0)
    for topic in topics:
        share = "" if topic.share is None else f"{topic.share:.0%}"
        name = click.style(printable(topic.name).ljust(width), bold=True)
        click.echo(f"{share:>4}  {name}  {printable(topic.question)}".rstrip())
        for claim in topic.claims:
            click.echo(f"{'':>{width + 8}}{printable(claim.text())}")
        for fragment in topic.fragments[: 2 - len(topic.claims)]:
            click.secho(f"{'':>{width + 8}}“{printable(fragment.text)}”", dim=True)


def _as_json(topic: Topic) -> dict[str, object]:
    return {
        **topic_json(topic),
        "terms": topic.other_names()[:_TERMS],
        "pointer": topic.pointer,
        "fragments": [{"text": f.text, "tone": f.tone} for f in topic.fragments],
        "claims": [claim_json(claim) for claim in topic.claims],
    }
