"""What is known of a draft: the plain data that editors and reports render."""

from typing import Literal, NamedTuple

from twocents.guides.topic import Topic
from twocents.profiles.profile import Subject
from twocents.settings.model import Settings
from twocents.text.span import Span

Severity = Literal["error", "warning", "info", "hint"]


class Finding(NamedTuple):
    """One rule's remark. `topic` is set where it is about one."""

    rule: str
    severity: Severity
    message: str
    span: Span
    topic: Topic | None = None


class Touched(NamedTuple):
    """A topic and the words that touch it. A `must-cover` topic is named as it was given."""

    topic: Topic
    spans: tuple[Span, ...]


class Coverage(NamedTuple):
    """How a draft stands against its topics."""

    # 0 to 100: see `coverage.ranking.score`.
    score: int
    # The ten topics that a full score takes, covered or not.
    leading: tuple[Topic, ...]
    covered: tuple[Touched, ...]
    # Topics that are named with nothing said of them, and covered nowhere else.
    bare: tuple[Touched, ...]
    # The covered topics that are only called good or bad.
    verdicts: tuple[Touched, ...]
    # Every topic not yet covered, best first.
    suggestions: tuple[Topic, ...]
    # The `must-cover` topics not yet covered.
    missing: tuple[Topic, ...]


class Assessment(NamedTuple):
    """The result of `assess`."""

    subject: Subject
    coverage: Coverage
    findings: tuple[Finding, ...]
    # With the overrides for the subject's category.
    settings: Settings
