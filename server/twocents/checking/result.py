"""A checked draft, as reports and the Python API give it."""

from dataclasses import dataclass

from twocents.assess.assessment import Assessment, Finding, Severity
from twocents.coverage.ranking import LEADING
from twocents.drafts.draft import Draft
from twocents.guides.topic import Topic
from twocents.session.shapes import topic_json
from twocents.settings.model import Settings
from twocents.text.lines import Lines

FAILING = ("error", "warning")


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """A finding with its place. Lines and columns start at 1, and the end is not included."""

    rule: str
    severity: Severity
    message: str
    line: int
    column: int
    end_line: int
    end_column: int
    topic: str | None = None

    @property
    def fails(self) -> bool:
        """Whether it makes `check` exit with status 1."""
        return self.severity in FAILING


@dataclass(frozen=True, slots=True)
class Report:
    """How one review stands."""

    path: str
    draft: Draft
    assessment: Assessment
    # In the order of the text, without those that a baseline accepts.
    diagnostics: tuple[Diagnostic, ...]
    # How many failing findings a baseline accepts.
    accepted: int = 0

    @classmethod
    def of(cls, path: str, draft: Draft, assessment: Assessment) -> "Report":
        """The report of an assessment, before any baseline."""
        return cls(path, draft, assessment, _located(assessment.findings, draft.text))

    @property
    def settings(self) -> Settings:
        """The settings in force, with the overrides for the category."""
        return self.assessment.settings

    @property
    def product(self) -> str | None:
        """The product's id, or else its name as it was given."""
        return self.assessment.subject.product_id

    @property
    def category(self) -> str:
        """The name of the guide in use."""
        return self.assessment.subject.guide

    @property
    def coverage(self) -> int:
        """From 0 to 100."""
        return self.assessment.coverage.score

    @property
    def minimum(self) -> int:
        """The lowest coverage that passes."""
        return self.settings.minimum(self.assessment.subject.product)

    @property
    def covered(self) -> list[Topic]:
        """The topics that the draft covers."""
        return [touched.topic for touched in self.assessment.coverage.covered]

    @property
    def suggestions(self) -> list[Topic]:
        """The best ten topics that are not yet covered, best first."""
        return list(self.assessment.coverage.suggestions[:LEADING])

    @property
    def passed(self) -> bool:
        """Whether there is no warning and no error."""
        return not any(diagnostic.fails for diagnostic in self.diagnostics)

    def as_json(self) -> dict[str, object]:
        """What `check --format json` prints for this review."""
        return {
            "path": self.path,
            "product": self.product,
            "category": self.category,
            "category_from": self.assessment.subject.category_from,
            "category_candidates": list(self.assessment.subject.category_candidates),
            "coverage": self.coverage,
            "passed": self.passed,
            "covered": [
                {**topic_json(each.topic), "spans": [list(span) for span in each.spans]}
                for each in self.assessment.coverage.covered
            ],
            "suggestions": list(map(topic_json, self.suggestions)),
            "diagnostics": [
                {name: getattr(diagnostic, name) for name in Diagnostic.__slots__}
                for diagnostic in self.diagnostics
            ],
            "accepted": self.accepted,
        }


def _located(findings: tuple[Finding, ...], text: str) -> tuple[Diagnostic, ...]:
    """The findings with their lines and columns, in the order of the text."""
    lines = Lines(text)
    return tuple(
        Diagnostic(
            finding.rule,
            finding.severity,
            finding.message,
            *lines.place(finding.span.start),
            *lines.place(finding.span.end),
            finding.topic.name if finding.topic else None,
        )
        for finding in sorted(findings, key=lambda finding: finding.span.start)
    )
