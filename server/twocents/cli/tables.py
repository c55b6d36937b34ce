"""Prints figures in columns."""

from collections.abc import Iterable, Sequence

import click

from twocents.cli.messages import show


def percent(share: float | None) -> str:
    """A share as a cell."""
    return "" if share is None else f"{share:.1%}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints nothing if there are no rows."""
    lines = [header, *rows]
    if len(lines) > 1:
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        show(title, bold=True)
        for line in lines:
            show(("  " + "  ".join(map(str.ljust, line, widths))).rstrip())
        click.echo()
