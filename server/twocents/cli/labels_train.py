"""`twocents labels train`."""

from typing import TYPE_CHECKING

import click

from twocents.cli import options
from twocents.cli.messages import say
from twocents.cli.progress import progress
from twocents.cli.tables import percent, print_table
from twocents.errors import TwocentsError
from twocents.labels.exchange import by_sentence
from twocents.labels.refit import keep, own_file
from twocents.labels.table import read_labelled
from twocents.library.store import Library
from twocents.library.tip_labels import tip_labels
from twocents.text.phrasing import counted

if TYPE_CHECKING:
    from twocents.labels.training import Training


@click.command("train")
@options.format_option
def command(output: str) -> None:
    """Refit the tip model's output layer to your labels, and keep the result if it is better.

    Where the settings name `labels`, it shows what those give, which is in force without this.
    """
    from twocents.labels.training import FOLDS, train

    team = options.settings_here().labels
    labels = list(by_sentence(read_labelled(team)).values()) if team else tip_labels(Library())
    with progress("Reading the sentences") as report:
        done = train(labels, report)
    sizes = f"{counted(done.tips, 'tip')} and {counted(done.others, 'other sentence')}"
    if not done.trials:
        raise TwocentsError(
            f"{sizes} are too few: each must come from {FOLDS} reviews or more. "
            "Label more with: twocents labels mark --product P"
        )
    if done.refit and not team:
        keep(done.refit)
    if output == "json":
        options.print_json(_as_json(done))
    else:
        part = f", of {len(labels):,} labels" if done.tips + done.others < len(labels) else ""
        _print(f"{sizes}{part}, in {FOLDS} folds by review", done)
    if team:
        used = "the refit" if done.refit else "the shipped model"
        say(f"These are the settings' labels, {team}. Everyone in this folder gets {used}.")
    elif done.refit:
        say("Kept. To go back: twocents labels reset")
    else:
        staying = "Your earlier refit" if own_file().exists() else "The shipped model"
        say(f"Not kept: it is not clearly better. {staying} stays.")


def _as_json(done: "Training") -> dict[str, object]:
    outputs = {
        trial.output: {
            "before": trial.before._asdict(),
            "after": trial.after._asdict(),
            "wins": trial.wins,
            "kept": trial.kept,
        }
        for trial in done.trials
    }
    return {"tips": done.tips, "others": done.others, "kept": bool(done.refit), "outputs": outputs}


def _print(title: str, done: "Training") -> None:
    print_table(
        f"Cross-validated before and after: {title}",
        ["output", "average precision", "AUC", "better in", "kept"],
        (
            [
                trial.output,
                *(
                    f"{percent(before)} to {percent(after)}"
                    for before, after in zip(trial.before, trial.after, strict=True)
                ),
                f"{trial.wins:.0%} of samples",
                "yes" if trial.kept else "no",
            ]
            for trial in done.trials
        ),
    )
