"""`twocents evaluate`."""

import click

from twocents.cli.lazy import LazyGroup

_EXPERIMENTS = {
    "topics": "The topics paper's leave-one-out ablation.",
    "sessions": "The topics paper's live study, from your writing log.",
    "tips": "The tips paper's recall at four precisions.",
    "coverage": "Precision and recall of coverage, against labelled data.",
}


@click.group("evaluate", cls=LazyGroup, summaries=_EXPERIMENTS, prefix="twocents.cli.evaluate_")
def command() -> None:
    """Run the papers' experiments, on any data."""
