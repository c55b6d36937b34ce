"""Options that several commands share."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from twocents.output import json_text
from twocents.settings.load import load_settings
from twocents.settings.model import STRATEGIES, Settings

product_option = click.option("--product", metavar="P", help="A product's id or name.")
category_option = click.option("--category", metavar="C", help="A category, such as camera.")
strategy_option = click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    help="How to choose topics: the default, or one of the topics paper's ways.",
)
phrases_option = click.option(
    "--phrases", is_flag=True, default=None, help="Suggest noun phrases in place of topics."
)
files_argument = click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
format_option = click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="How to print the result.",
)


def settings_here(**flags: Any) -> Settings:
    """The settings of the current folder, with the flags that were given."""
    given = {name: value for name, value in flags.items() if value is not None}
    return replace(load_settings(Path.cwd()), **given)


def print_json(value: object) -> None:
    """Prints a result as JSON."""
    click.echo(json_text(value, indent=2))
