"""`twocents evaluate tips`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import show
from twocents.cli.progress import progress
from twocents.mining.tips.tip import TIMINGS

if TYPE_CHECKING:
    from twocents.evaluation.tips import Results

# Table 7 of Hirsch et al., which is on their own split.
_PAPER_BERT = (0.7047, 0.5805, 0.3605, 0.1933)


@click.command("tips")
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--draws", type=click.IntRange(1, 10_000), default=50, help="Default 50.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Seed of the draws (default 0).")
@click.option("--rules/--no-rules", default=True, help="Apply the four filter rules (default).")
@options.format_option
def command(files: tuple[Path, ...], draws: int, seed: int, rules: bool, output: str) -> None:
    """The tips paper's recall at four precisions, its n-grams, and its types and timings.

    Each of FILES is a table with the columns `sentence` and `tip` (1 or 0), and optionally `type`
    and `timing`.
    """
    from twocents.evaluation.tips import evaluate
    from twocents.labels.table import read_labelled

    rows = [row for file in files for row in read_labelled(file)]
    with progress("Classifying") as report:
        results = evaluate(rows, rules=rules, draws=draws, seed=seed, progress=report)
    if output == "json":
        options.print_json(asdict(results))
    else:
        _print(results, draws)


def _print(results: "Results", draws: int) -> None:
    counts = {f"set aside: {name}": count for name, count in results.set_aside.items()}
    counts = {"read": results.read, **counts, "scored": results.scored}
    _table(
        "Sentences",
        ["", "sentences", "tips"],
        ([name, f"{count.sentences:,}", f"{count.tips:,}"] for name, count in counts.items()),
    )
    _table(
        f"Recall, over {draws} balanced draws (Table 7)",
        ["precision", "recall", "deviation", "the paper's BERT, on its own split"],
        (
            [f"{row.precision:.0%}", *map(_percent, (row.recall, row.deviation, paper))]
            for row, paper in zip(results.recall, _PAPER_BERT, strict=True)
        ),
    )
    _table(
        "Distinctive n-grams, by KL divergence (Table 6)",
        list(results.ngrams),
        zip_longest(*results.ngrams.values(), fillvalue=""),
    )
    _table(
        "Types, and when they help (Tables 3 and 4)",
        ["type", "share", *TIMINGS],
        (
            [row.type, *map(_percent, (row.share, *map(row.timing.get, TIMINGS)))]
            for row in results.types
        ),
    )
    guessed = {"type": results.type_agreement, "timing": results.timing_agreement}
    _table(
        "The model's guesses, beside the majority class",
        ["", "tips", "accuracy", "macro-F1", "majority", "its macro-F1", "shown", "right if shown"],
        (
            [name, str(found.tips), *map(_percent, list(asdict(found).values())[1:])]
            for name, found in guessed.items()
            if found
        ),
    )


def _percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


def _table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [header, *rows]
    if len(lines) > 1:
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        click.secho(title, bold=True)
        for line in lines:
            show(("  " + "  ".join(map(str.ljust, line, widths))).rstrip())
        click.echo()
