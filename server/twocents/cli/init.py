"""`twocents init`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median_low

import click

from twocents.checking.collect import Collector
from twocents.checking.result import Report
from twocents.checking.run import check_documents
from twocents.checking.survey import find_layout, propose_minimum
from twocents.cli.messages import say, show
from twocents.cli.progress import progress
from twocents.drafts.fields import post_name
from twocents.errors import TwocentsError
from twocents.library.store import Library
from twocents.settings.load import FILE, load_settings
from twocents.settings.starter import starter
from twocents.text.phrasing import counted
from twocents.workspace import Workspace

_EXPORT = "twocents-reviews.jsonl"
_REFRESH = f"twocents corpus export --into {_EXPORT}"
_LISTED = 20


@click.command("init")
@click.option(
    "--export/--no-export",
    default=None,
    help=f"Copy your library to {_EXPORT}, without customers' details, for CI to use.",
)
def command(export: bool | None) -> None:
    """Write a commented twocents.toml that suits the reviews in this folder.

    Where there are settings already, they are left as they are, and the reviews are only surveyed.
    """
    root = Path.cwd()
    settings = load_settings(root)
    # Files are not merged, so a new one would hide the settings of a folder above.
    existing = settings.file
    copy = (existing.parent if existing else root) / _EXPORT
    if export and copy.exists():
        raise TwocentsError(f"{copy} exists already. To refresh it: {_REFRESH}")
    values: dict[str, object] = {}
    if copy.exists() and not existing:
        values["corpus"] = [_EXPORT]
        settings = load_settings(root, values)
    workspace = Workspace(settings)
    if export and workspace.library.is_empty():
        raise TwocentsError(
            "there are no past reviews to export. "
            "Leave out --export, or add some with: twocents corpus add FILE"
        )
    if not existing:
        values |= find_layout(root, settings, workspace).as_settings()
    collector = Collector(values)
    collector.add_paths([str(root)])
    with progress("Reading past reviews") as advance:
        reports = check_documents(collector.reviews.values(), say, advance)
    for error in collector.errors:
        say(error)
    minimum = propose_minimum(reports)
    values["min-coverage"] = minimum if reports else None
    _say_scores(reports, minimum)
    unmatched = [report for report in reports if not report.assessment.subject.products]
    _say_unmatched(unmatched, workspace.library)
    if export is None and not settings.corpus and not copy.exists():
        export = _offer_export(workspace.library)
    if export:
        _export(workspace.library, copy)
        values["corpus"] = [_EXPORT]
    if existing:
        show(f"{existing} has settings already, and is unchanged.")
        if export or (copy.exists() and not settings.corpus):
            show(f'To use the export, set above its first [table]: corpus = ["{_EXPORT}"]')
        return
    names = [report.product or post_name(report.draft.path) for report in unmatched]
    _write_new(root / FILE, starter(values, names))
    show(f"Wrote {FILE}. Next: twocents check")
    if any(r.coverage < minimum or _fails_otherwise(r) for r in reports):
        show("To accept the findings in today's reviews: twocents check --write-baseline")


def _fails_otherwise(report: Report) -> bool:
    return any(found.fails and found.rule != "low-coverage" for found in report.diagnostics)


def _say_scores(reports: Sequence[Report], minimum: int) -> None:
    if not reports:
        show("Found no reviews. Name them *.review.md, or set 'include' in the settings.")
        return
    scores = [report.coverage for report in reports]
    spread = f"from {min(scores)}% to {max(scores)}%, with a median of {median_low(scores)}%"
    show(f"Found {counted(len(reports), 'review')}. Coverage runs {spread}.")
    passing = sum(score >= minimum for score in scores)
    show(f"Proposed min-coverage = {minimum}, which {passing} of them reach.")


def _say_unmatched(unmatched: Sequence[Report], library: Library) -> None:
    if library.is_empty():
        show("There are no past reviews, so topics come from the guides alone.")
        show("Add some with: twocents corpus add FILE")
    elif unmatched:
        show(f"No product matches {counted(len(unmatched), 'review')}.")
        show("Map them in [aliases], or list those that are not reviews in 'exclude':")
        for report in unmatched[:_LISTED]:
            ids = ", ".join(product.id for product in report.assessment.subject.candidates)
            show(f"  {report.path}" + (ids and f" (perhaps {ids})"))
        if len(unmatched) > _LISTED:
            show(f"  and {len(unmatched) - _LISTED} more")


def _offer_export(library: Library) -> bool:
    """Whether an export is wanted. Only a person at a terminal is asked."""
    if library.is_empty():
        return False
    held = counted(sum(product.reviews for product in library.products()), "past review")
    show(f"CI cannot see your library, so its {held} need a copy in the repository.")
    if sys.stdin.isatty():
        return click.confirm(f"Export them to {_EXPORT}, without customers' details?")
    show("To export them without customers' details: twocents init --export")
    return False


def _export(library: Library, copy: Path) -> None:
    from twocents.library.sharing import refresh

    written = counted(refresh(library, copy, site=copy.parent).total, "review")
    show(f"Wrote {written} to {_EXPORT}, without the contacts and signatures that were found.")
    show("A name in the middle of a sentence stays, so look it over before you commit it.")


def _write_new(path: Path, text: str) -> None:
    """Half a settings file would keep the next `init` from writing a whole one."""
    file = path.open("x", encoding="utf-8", errors="replace", newline="\n")
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink()
        raise TwocentsError(f"{path}: {error.strerror}") from None
