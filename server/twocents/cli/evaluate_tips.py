"""`twocents evaluate tips`."""

from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.cli.progress import progress
from twocents.cli.tables import percent, print_table
from twocents.mining.tips.tip import TIMINGS

if TYPE_CHECKING:
    from twocents.evaluation.tips import Results

# Table 7 of Hirsch et al., which is on their own split.
_PAPER_BERT = (0.7047, 0.5805, 0.3605, 0.1933)


@click.command("tips")
@options.files_argument
@click.option("--draws", type=click.IntRange(1, 10_000), default=50, help="Default 50.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Seed of the draws (default 0).")
@click.option("--rules/--no-rules", default=True, help="Apply the four filter rules (default).")
@click.option(
    "--reviews", metavar="PATH", multiple=True, help="The labelled reviews, for their votes."
)
@options.format_option
def command(
    files: tuple[Path, ...],
    draws: int,
    seed: int,
    rules: bool,
    reviews: tuple[str, ...],
    output: str,
) -> None:
    """The tips paper's recall at four precisions, its n-grams, and its types and timings.

    Each of FILES is a table with the columns `sentence` and `tip` (1 or 0), and optionally `type`,
    `timing`, `review_id`, `product`, `position` and `helpful`.
    """
    from twocents.evaluation.tips import evaluate
    from twocents.evaluation.tips_places import with_votes
    from twocents.labels.refit import refit_in_force
    from twocents.labels.table import read_labelled
    from twocents.sources.reading import read_reviews

    rows = [row for file in files for row in read_labelled(file)]
    if reviews:
        rows = with_votes(rows, (review for path in reviews for review in read_reviews(path)))
    if refit := refit_in_force(options.settings_here().labels):
        say("note: the model is refitted to labels, and will look too good on those same labels")
    with progress("Classifying") as report:
        results = evaluate(rows, rules=rules, draws=draws, seed=seed, progress=report, refit=refit)
    if output == "json":
        options.print_json(asdict(results))
    else:
        _print(results, draws)


def _print(results: "Results", draws: int) -> None:
    counts = {f"set aside: {name}": count for name, count in results.set_aside.items()}
    counts = {"read": results.read, **counts, "scored": results.scored}
    print_table(
        "Sentences",
        ["", "sentences", "tips"],
        ([name, f"{count.sentences:,}", f"{count.tips:,}"] for name, count in counts.items()),
    )
    print_table(
        f"Recall, over {draws} balanced draws (Table 7)",
        ["precision", "recall", "deviation", "the paper's BERT, on its own split"],
        (
            [f"{row.precision:.0%}", *map(percent, (row.recall, row.deviation, paper))]
            for row, paper in zip(results.recall, _PAPER_BERT, strict=True)
        ),
    )
    print_table(
        "Distinctive n-grams, by KL divergence (Table 6)",
        list(results.ngrams),
        zip_longest(*results.ngrams.values(), fillvalue=""),
    )
    print_table(
        "Types, and when they help (Tables 3 and 4)",
        ["type", "share", *TIMINGS],
        (
            [row.type, *map(percent, (row.share, *map(row.timing.get, TIMINGS)))]
            for row in results.types
        ),
    )
    for name, bins in results.characteristics.items():
        print_table(
            f"Tips by {name} (Table 5)",
            ["", *(each.name for each in bins)],
            [
                ["sentences", *(f"{each.sentences:,}" for each in bins)],
                ["of all tips", *(percent(each.share) for each in bins)],
                ["that are tips", *(percent(each.rate) for each in bins)],
            ],
        )
    guessed = {"type": results.type_agreement, "timing": results.timing_agreement}
    print_table(
        "The model's guesses, beside the majority class",
        ["", "tips", "accuracy", "macro-F1", "majority", "its macro-F1", "shown", "right if shown"],
        (
            [name, str(found.tips), *map(percent, list(asdict(found).values())[1:])]
            for name, found in guessed.items()
            if found
        ),
    )
