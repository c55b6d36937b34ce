"""`twocents evaluate coverage`."""

from contextlib import closing
from dataclasses import asdict, astuple
from pathlib import Path

import click

from twocents.cli import options
from twocents.cli.messages import say, show
from twocents.cli.progress import progress
from twocents.errors import TwocentsError
from twocents.evaluation.coverage import Score, Verdict, score, verdicts
from twocents.evaluation.coverage_data import HALVES, read_labelled
from twocents.settings.model import Settings
from twocents.workspace import Workspace

_SUFFIXES = (".asp", ".xml", ".jsonl")
_COLUMNS = ("labelled", "precision", "recall", "word P", "word R")
_CELL = 11


@click.command("coverage")
@click.argument(
    "paths",
    nargs=-1,
    required=True,
    metavar="PATH...",
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--half",
    type=click.Choice(HALVES, case_sensitive=False),
    help="Use one half of the texts, split by a hash of the product or the sentence's id.",
)
@click.option("--mistakes", is_flag=True, help="Also list each text that was judged wrongly.")
@options.format_option
def command(paths: tuple[Path, ...], half: str | None, mistakes: bool, output: str) -> None:
    """Score coverage against labelled texts.

    Each PATH is an OpoSum (.asp), SemEval (.xml) or JSON Lines file, or a folder of them. A row of
    JSON Lines has a "text" and its "topics". Each text is checked as a draft that must cover every
    topic of its file. "word P" and "word R" are the baseline: the topic's own words.
    """
    judged = _judged([file for path in paths for file in _files(path)], half)
    everything = [verdict for found in judged.values() for verdict in found]
    if not everything:
        raise TwocentsError("found no text that is labelled with a topic")
    wrong = [v for v in everything if v.labelled != bool(v.words)] if mistakes else []
    if output == "json":
        files = [
            {"path": str(path), **asdict(score(found)), "topics": _as_json(_by_topic(found))}
            for path, found in judged.items()
        ]
        listed = {"mistakes": [verdict._asdict() for verdict in wrong]} if mistakes else {}
        options.print_json({**asdict(score(everything)), "files": files, **listed})
        return
    for verdict in wrong:
        what = f"wrongly covered by {', '.join(verdict.words)}" if verdict.words else "missed"
        show(f"{verdict.topic}: {what}: {verdict.text}")
    rows = []
    for path, found in judged.items():
        rows.append((path.name, score(found)))
        rows += [(f"  {topic}", result) for topic, result in _by_topic(found).items()]
    _print_table([*rows, ("all", score(everything))])


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES)


def _judged(files: list[Path], half: str | None) -> dict[Path, list[Verdict]]:
    judged = {}
    workspace = Workspace(Settings(guides=options.settings_here().guides))
    with closing(workspace), progress("Evaluating") as report:
        for done, path in enumerate(files, 1):
            texts = read_labelled(path)
            if topics := sorted({topic for text in texts for topic in text.topics}):
                chosen = (text for text in texts if half in (None, text.half))
                judged[path] = list(verdicts(chosen, topics, workspace))
            else:
                say(f"{path}: skipped, as it labels no topics")
            report(done, len(files))
    return judged


def _by_topic(judged: list[Verdict]) -> dict[str, Score]:
    grouped: dict[str, list[Verdict]] = {}
    for verdict in judged:
        grouped.setdefault(verdict.topic, []).append(verdict)
    return {topic: score(found) for topic, found in grouped.items()}


def _as_json(scores: dict[str, Score]) -> list[dict[str, object]]:
    return [{"topic": topic, **asdict(result)} for topic, result in scores.items()]


def _print_table(rows: list[tuple[str, Score]]) -> None:
    width = max(len(name) for name, _ in rows)
    click.secho(" " * width + "".join(column.rjust(_CELL) for column in _COLUMNS), bold=True)
    for name, result in rows:
        labelled, *ratios = astuple(result)
        cells = [str(labelled), *("-" if ratio is None else f"{ratio:.2f}" for ratio in ratios)]
        show(name.ljust(width) + "".join(cell.rjust(_CELL) for cell in cells))
