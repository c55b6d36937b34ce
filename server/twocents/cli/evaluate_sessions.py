"""`twocents evaluate sessions`."""

from dataclasses import asdict
from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.messages import say, show
from twocents.cli.plotting import plot_option
from twocents.cli.tables import percent, print_table
from twocents.errors import TwocentsError
from twocents.evaluation.sessions import Relevance, Study, read_log, study
from twocents.paths import own_settings
from twocents.session.writing_log import log_folder
from twocents.settings.load import wants_writing_log


@click.command("sessions")
@click.argument("logs", nargs=-1, type=click.Path(exists=True, path_type=Path))
@plot_option("the paper's Figures 6 and 7")
@options.format_option
def command(logs: tuple[Path, ...], plot: Path | None, output: str) -> None:
    """How far suggestions were taken up, by review length, and the time on nouns and phrases.

    It reads your own writing log, or LOGS: copies of people's `writing-log` folders.
    """
    records = read_log(logs or filter(Path.is_dir, [log_folder()]))
    if not records and logs:
        raise TwocentsError("no sitting is logged there")
    if not records:
        say(
            "The writing log is on, and empty. Write a review in an editor or the browser."
            if wants_writing_log()
            else f"The writing log is off. Put 'writing-log = true' in {own_settings()}"
        )
    found = study(records)
    if output == "json":
        options.print_json(asdict(found))
    elif records:
        _print(found)
    if plot and records:
        from twocents.evaluation.sessions_plot import plot as draw

        draw(found, plot)


def _print(found: Study) -> None:
    if found.simulated:
        show(f"A simulation: {found.simulated} of {found.overall.reviews} reviews were replayed.")
    print_table(
        "Suggestions that were written about (Figure 6)",
        ["words", "reviews", "noun precision", "noun recall", "topic precision", "topic recall"],
        (
            [band.words, str(band.reviews), *_cells(band.nouns), *_cells(band.topics)]
            for band in (*found.by_length, found.overall)
        ),
    )
    print_table(
        "Mean seconds of writing (Figure 7)",
        ["", "reviews", "nouns", "phrases", "nouns again"],
        (
            [t.group, str(t.reviews), *(f"{s:.0f}" for s in (t.nouns, t.phrases, t.nouns_after))]
            for t in found.times
        ),
    )


def _cells(relevance: Relevance | None) -> list[str]:
    return [percent(relevance.precision), percent(relevance.recall)] if relevance else ["-", "-"]
