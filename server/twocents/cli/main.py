"""The `twocents` command. A subcommand's module is imported only when it runs."""

import gc
import io
import os
import sys

import click

from twocents.cli.lazy import LazyGroup
from twocents.cli.messages import say
from twocents.errors import TwocentsError

COULD_NOT_RUN = 2

_MINING = ("check", "topics", "tips", "new", "guide")
_COMMANDS = {
    "check": "Check reviews for the topics that they leave out.",
    "topics": "List what other reviewers cover.",
    "tips": "Show practical tips from past reviews.",
    "new": "Start a draft.",
    "text": "Print a review as plain text, ready to post.",
    "corpus": "Add, list and remove past reviews.",
    "guide": "List the guides, or draft one of your own.",
    "init": "Write a settings file for this folder.",
    "rule": "Explain a rule.",
    "serve": "Run the language server over stdio.",
    "browser": "Connect the browser extension to twocents.",
    "classify": "Score sentences with the tip classifier.",
    "labels": "Mark what is a tip, and refit the model to that.",
    "evaluate": "Run the papers' experiments.",
}


@click.group(
    cls=LazyGroup,
    summaries=_COMMANDS,
    prefix="twocents.cli.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="twocents", prog_name="twocents")
@click.pass_context
def command(context: click.Context) -> None:
    """Helps you write better reviews: topics to cover, and tips from other reviewers."""
    if context.invoked_subcommand in _MINING:
        # Nearly all that is made lives to the end, so frequent collections only cost time.
        gc.set_threshold(500_000)


def main() -> None:
    """Runs the command line, and turns what went wrong into a message."""
    # numpy reads this on import. The matrices are small, and idle threads spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream on Windows has a code page that cannot hold review text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        command(prog_name="twocents")
    except (TwocentsError, OSError) as error:
        say(*f"error: {error}".split("\n"))
        sys.exit(COULD_NOT_RUN)
