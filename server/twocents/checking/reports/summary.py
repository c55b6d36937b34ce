"""What several formats say in the same way."""

from collections.abc import Sequence

from twocents.checking.result import Report
from twocents.guides.topic import Topic
from twocents.text.phrasing import counted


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
    category = subject.guide + (" (inferred)" if subject.inferred else "")
    if not subject.category_from:
        likely = ", ".join(subject.category_candidates)
        category = "category unknown" + (likely and f" ({likely}?)")
    basis = counted(subject.product.reviews, "past review") if subject.product else "guide only"
    return " · ".join(filter(None, (subject.title, category, basis)))


def missing(report: Report) -> list[Topic]:
    """The required topics that are not covered, and then the leading ones."""
    coverage = report.assessment.coverage
    covered = {topic.name for topic in report.covered}
    topics = {t.name: t for t in (*coverage.missing, *coverage.leading) if t.name not in covered}
    return list(topics.values())
