"""`twocents labels compare`."""

from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.messages import show
from twocents.cli.tables import percent, print_table
from twocents.labels.agreement import compare
from twocents.labels.exchange import by_sentence
from twocents.labels.table import read_labelled
from twocents.library.store import Library
from twocents.library.tip_labels import labels_by_digest
from twocents.text.phrasing import counted

_MOST_SHOWN = 10


@click.command("compare")
@options.files_argument
@options.format_option
def command(files: tuple[Path, ...], output: str) -> None:
    """Measure how far the labels in FILES agree. One file is compared with your own labels."""
    people = {f"{at}: {file}": by_sentence(read_labelled(file)) for at, file in enumerate(files, 1)}
    if len(files) == 1:
        people["2: yours"] = labels_by_digest(Library())
    found = compare(list(people.values()))
    measure = "Cohen's kappa" if len(people) == 2 else "Fleiss's kappa"
    if output == "json":
        agreements = [each._asdict() for each in found.agreements]
        disputed = [{"sentence": text, "tip": verdicts} for text, verdicts in found.disputed]
        options.print_json({"measure": measure, "agreement": agreements, "disputed": disputed})
        return
    print_table(
        f"Agreement of {', '.join(people)}",
        ["", "sentences", "alike", measure],
        (
            [question, f"{count:,}", percent(alike), "-" if kappa is None else f"{kappa:.3f}"]
            for question, count, alike, kappa in found.agreements
        ),
    )
    print_table(
        "A tip to some",
        [*map(str, range(1, len(people) + 1)), "sentence"],
        (
            [*("tip" if tip else "no" for tip in verdicts), text]
            for text, verdicts in found.disputed[:_MOST_SHOWN]
        ),
    )
    if more := len(found.disputed[_MOST_SHOWN:]):
        show(f"And {counted(more, 'other')}, which --format json lists.")
