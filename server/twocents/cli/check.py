"""`twocents check`."""

import gc
import os
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import click

from twocents.checking.collect import Collector
from twocents.checking.result import Report
from twocents.checking.run import check_documents, cores
from twocents.checking.unmatched import unmatched
from twocents.cli import options
from twocents.cli.messages import say
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.paths import STDIN

FORMATS = ("full", "concise", "json", "github", "gitlab", "sarif", "junit", "html")
# The formats that show which words cover a topic.
_WITH_SPANS = ("json", "html")
_WIDEST = 120
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("check")
@click.argument(
    "paths", nargs=-1, type=click.Path(allow_dash=True, readable=False), metavar="[PATH]..."
)
@click.option(
    "--format",
    "output",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="full",
    help="How to print the result.",
)
@click.option(
    "--min-coverage", type=click.IntRange(0, 100), metavar="N", help="The lowest score that passes."
)
@options.product_option
@options.category_option
@options.strategy_option
@options.phrases_option
@click.option("--stdin-filename", metavar="NAME", help="The file that standard input stands for.")
@click.option("--only-reviews", is_flag=True, help="Skip named files that are not reviews.")
@click.option("--baseline", type=_FILE, help="The file of accepted findings.")
@click.option("--write-baseline", is_flag=True, help="Accept every finding as it stands now.")
@click.option("--no-baseline", is_flag=True, help="Report the accepted findings too.")
def command(
    paths: tuple[str, ...],
    output: str,
    product: str | None,
    category: str | None,
    stdin_filename: str | None,
    only_reviews: bool,
    baseline: Path | None,
    write_baseline: bool,
    no_baseline: bool,
    **flags: object,
) -> None:
    """Check reviews for the topics that they leave out.

    A PATH is a file, a folder (by default this one), or - for standard input. The exit status is
    1 for a warning or an error, and 2 if the check could not run.
    """
    if baseline and not write_baseline and not baseline.exists():
        raise TwocentsError(f"{baseline}: no such baseline. Write it with --write-baseline.")
    # The encoder reads this.
    os.environ.setdefault("OMP_NUM_THREADS", str(cores()))
    flags["baseline"] = baseline and str(baseline.resolve())
    overrides = {name.replace("_", "-"): value for name, value in flags.items()}
    collector = Collector(overrides, product, category, only_reviews=only_reviews)
    paths = paths or (STDIN if stdin_filename else ".",)
    _collect(collector, paths, stdin_filename)
    slips = [slip for config in collector.configs for slip in unmatched(config)]
    folders = [path for path in paths if Path(path).is_dir()] if not collector.reviews else []
    if folders and not collector.errors:
        say(*(slip.message for slip in slips))
        raise TwocentsError(
            f"no review in {', '.join(folders)}\nA review is named *.review.md, has 'product:' in "
            "its front matter, or matches 'include' in twocents.toml. Try: twocents init"
        )
    with progress("Reading past reviews") as advance:
        documents, every_span = collector.reviews.values(), output in _WITH_SPANS
        reports = check_documents(documents, say, advance, remember=True, every_span=every_span)
    if write_baseline or not no_baseline:
        reports = _with_baselines(reports, write=write_baseline)
    if not (write_baseline and output == "full") and (reports or not collector.errors):
        _print(reports, output)
    say(*(slip.message for slip in slips))
    if collector.errors:
        raise TwocentsError("\n".join(collector.errors))
    # Python would otherwise search all of it for cycles on the way out.
    gc.freeze()
    passed = all(report.passed for report in reports) and not any(slip.fails for slip in slips)
    sys.exit(0 if passed else 1)


def _collect(collector: Collector, paths: tuple[str, ...], stdin_filename: str | None) -> None:
    if STDIN in paths:
        collector.add_stream(sys.stdin.buffer, stdin_filename)
    collector.add_paths(path for path in paths if path != STDIN)
    if skipped := collector.skipped:
        more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        say(f"Skipped {skipped[0]}{more}: not a review, by the settings or the front matter.")


def _with_baselines(reports: list[Report], *, write: bool) -> list[Report]:
    by_file: dict[Path | None, list[Report]] = {}
    for report in reports:
        by_file.setdefault(report.settings.baseline, []).append(report)
    files = [file for file in by_file if file and (write or file.exists())]
    if not files:
        return reports
    from twocents.checking.baseline import Baseline

    for file in files if write else ():
        Baseline(file).write(by_file[file])
        accepted = sum(found.fails for report in by_file[file] for found in report.diagnostics)
        say(f"Wrote {file}. Reviews: {len(by_file[file])}. Accepted findings: {accepted}.")
    read = cache(Baseline)
    return [
        read(r.settings.baseline).applied(r) if r.settings.baseline in files else r for r in reports
    ]


def _print(reports: list[Report], output: str) -> None:
    module = import_module(f"twocents.checking.reports.{output}")
    if output == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(module.job_summary(reports))
    extra = [module.Terminal(_width(), _has_colour())] if output == "full" else []
    try:
        click.echo(module.render(reports, *extra), nl=False, color=True)
    except BrokenPipeError:
        # The reader has seen enough, and the exit status still has to tell the result.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _has_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    watched = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return watched or bool(os.environ.get("FORCE_COLOR"))


def _width() -> int:
    columns = os.environ.get("COLUMNS", "")
    width = int(columns) if columns.isdecimal() else 0
    if not width and sys.stdout.isatty():
        width = os.get_terminal_size().columns
    return max(20, min(width or 100, _WIDEST))
