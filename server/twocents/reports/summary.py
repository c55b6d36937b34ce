"""What several formats say in the same words."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from twocents.checking.result import Diagnostic, Report
from twocents.text.plural import counted
from twocents.topics.topic import Topic


def verdict(reports: Sequence[Report]) -> str:
    """How the whole run went, in a sentence or two."""
    failed = sum(not report.passed for report in reports)
    outcome = f"{failed:,} failed" if failed else "all passed" if len(reports) > 1 else "it passed"
    text = f"Checked {counted(len(reports), 'review')}" + (f": {outcome}." if reports else ".")
    if accepted := sum(report.accepted for report in reports):
        text += f" The baseline accepts {counted(accepted, 'finding')}."
    return text


def subject_line(report: Report) -> str:
    """What a review is about, and what it was compared with."""
    subject = report.assessment.subject
    product = subject.product
    name = (product.name or product.id) if product else subject.name
    category = subject.guide + (" (inferred)" if subject.inferred else "")
    basis = counted(product.reviews, "past review") if product else "guide only"
    return " · ".join(filter(None, (name, category, basis)))


def missing(report: Report) -> list[Topic]:
    """The required topics that are not covered, and then the leading ones."""
    coverage = report.assessment.coverage
    covered = {topic.name for topic in report.covered}
    topics = {t.name: t for t in (*coverage.missing, *coverage.leading) if t.name not in covered}
    return list(topics.values())


def repository_path(report: Report, variable: str) -> str:
    """A review's path from the top of the checkout, which CI names in this variable."""
    top, path = os.environ.get(variable), report.draft.path
    if top and path and path.is_relative_to(root := Path(top).resolve()):
        return path.relative_to(root).as_posix()
    return report.path


def fingerprinted(report: Report, path: str) -> Iterator[tuple[Diagnostic, str]]:
    """Each finding, with a name of its own that lasts while lines move and shares change."""
    seen: Counter[tuple[str, str | None]] = Counter()
    for found in report.diagnostics:
        seen[kind := (found.rule, found.topic)] += 1
        name = ascii((path, kind, seen[kind])).encode()
        yield found, hashlib.blake2b(name, digest_size=16).hexdigest()
