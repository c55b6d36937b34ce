"""`twocents evaluate topics`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.cli.plotting import plot_option
from twocents.cli.progress import progress
from twocents.cli.tables import print_table
from twocents.errors import TwocentsError
from twocents.settings.model import STRATEGIES

if TYPE_CHECKING:
    from twocents.evaluation.topics import Row
    from twocents.evaluation.topics_sets import ReviewSet

_FEWEST_REVIEWS = 10
# With fewer, the fifty nearest reviews of a product would be all of them.
_WELL_REVIEWED = 50
_WITH_RULES = ("ra-ans-n", "ra-ans-df")


@click.command("topics")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--strategy",
    "strategies",
    multiple=True,
    type=click.Choice(STRATEGIES, case_sensitive=False),
    help="Run only this strategy. May be repeated.",
)
@click.option(
    "--by",
    type=click.Choice(["product", "category"], case_sensitive=False),
    help="Suggest from a product's other reviews, or from its category's. "
    "The default is product if one has 50 reviews.",
)
@click.option("--product", metavar="P", help="The product, for a file that names none.")
@click.option("--category", metavar="C", help="The category, for a file that names none.")
@click.option("--sets", type=click.IntRange(1), default=20, help="Products at most (default 20).")
@click.option(
    "--targets", type=click.IntRange(1), default=500, help="Reviews to cut (default 500)."
)
@click.option(
    "--aspects",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Judge aspects by this file, with lines like 'price: price, cost, value'.",
)
@click.option(
    "--search",
    is_flag=True,
    help="Search the support and confidence of the association rules, as the paper did.",
)
@plot_option("the paper's Figure 5")
@options.format_option
def command(
    paths: tuple[str, ...],
    strategies: tuple[str, ...],
    by: str | None,
    product: str | None,
    category: str | None,
    sets: int,
    targets: int,
    aspects: Path | None,
    search: bool,
    plot: Path | None,
    output: str,
) -> None:
    """Run the topics paper's leave-one-out ablation on files of reviews.

    Each target review loses its last 20 to 80%, and ten suggestions for what is left are compared
    with what was removed.
    """
    from twocents.evaluation.topics import NO_TARGET, ablation
    from twocents.evaluation.topics_judge import read_judge
    from twocents.guides.catalog import Catalog

    if search and (plot or aspects or any(s not in _WITH_RULES for s in strategies)):
        raise click.UsageError(f"--search is for {' and '.join(_WITH_RULES)}, by exact nouns alone")
    judge = read_judge(aspects) if aspects else None
    chosen = _review_sets(paths, by, product, category)[: min(sets, targets)]
    if search:
        _search(chosen, list(dict.fromkeys(strategies or _WITH_RULES[:1])), targets, output)
        return
    catalog = Catalog(options.settings_here().guides)
    with progress("Evaluating") as report:
        names = list(dict.fromkeys(strategies or STRATEGIES))
        rows = ablation(chosen, names, catalog, targets=targets, judge=judge, progress=report)
    if not rows:
        raise TwocentsError(NO_TARGET)
    unit = "product" if chosen[0].product else "category"
    if output == "json":
        options.print_json({"by": unit, "sets": len(chosen), "rows": list(map(_as_json, rows))})
    else:
        click.echo(f"{rows[0].targets} target reviews, by {unit} ({len(chosen)})\n")
        _print_table(rows)
    if unjudged := rows[0].targets - rows[0].judged:
        note = f"No list of aspects fits {unjudged} of the targets. Give --category or --aspects."
        say(note)
    if plot:
        from twocents.evaluation.topics_plot import plot as draw

        draw(rows, plot)


def _search(sets: Sequence["ReviewSet"], names: Sequence[str], targets: int, output: str) -> None:
    from twocents.evaluation.topics_search import CONFIDENCES, SUPPORTS, search

    with progress("Searching") as report:
        found = {name: search(sets, name, targets, report) for name in names}
    if output == "json":
        options.print_json({name: asdict(each) for name, each in found.items()})
        return
    for name, each in found.items():
        cells = {
            (p.support, p.confidence): f"{100 * p.precision:.1f}/{100 * p.recall:.1f}{'*' * p.best}"
            for p in each.points
        }
        print_table(
            f"{name}: precision/recall in % on {each.targets} target reviews, * if Pareto-optimal",
            ["confidence", *(f"support {support}" for support in SUPPORTS)],
            ([f"{c:.1f}", *(cells[support, c] for support in SUPPORTS)] for c in CONFIDENCES),
        )
        click.echo(f"With no rules: {100 * each.plain_precision:.1f}/{100 * each.plain_recall:.1f}")


def _review_sets(
    paths: Sequence[str], by: str | None, product: str | None, category: str | None
) -> list["ReviewSet"]:
    from twocents.evaluation.topics_sets import category_sets, product_sets
    from twocents.sources.reading import read_reviews

    reviews = [r for path in paths for r in read_reviews(path, product=product, category=category)]
    found = []
    if by != "category":
        found = product_sets(reviews, _WELL_REVIEWED)
    if not found:
        found = (product_sets if by == "product" else category_sets)(reviews, _FEWEST_REVIEWS)
    if not found:
        raise TwocentsError(
            f"no {by or 'category'} has the {_FEWEST_REVIEWS} reviews that it takes"
        )
    return found


def _as_json(row: "Row") -> dict[str, object]:
    found = asdict(row)
    if row.aspects:
        found["aspects"] |= {"precision": row.aspects.precision, "recall": row.aspects.recall}
    return found


def _print_table(rows: Sequence["Row"]) -> None:
    lines = [
        ("", "", "exact nouns", "", "aspects", "", ""),
        ("strategy", "removed", "precision", "recall", "new of 10", "precision", "recall"),
    ]
    for row in rows:
        nouns, aspects = row.nouns, row.aspects
        judged = ("-", "-", "-")
        if aspects:
            judged = (f"{aspects.new:.1f}", f"{aspects.precision:.1%}", f"{aspects.recall:.1%}")
        precision = _range(nouns.precision_min, nouns.precision_max)
        recall = _range(nouns.recall_min, nouns.recall_max)
        lines.append((row.strategy, f"{row.level}%", precision, recall, *judged))
    for line in lines:
        click.echo("".join(f"{cell:<12}" for cell in line).rstrip())


def _range(least: float, most: float) -> str:
    return f"{most:.1%}" if least == most else f"{100 * least:.1f}-{most:.1%}"
